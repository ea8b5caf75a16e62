// Where the map was centred when a game was left, so that it resumes looking the same. That is only
// a comfort, so a file that cannot be read or written is passed over.
#pragma once

#include "base/geometry.hpp"
#include "store/save/slot.hpp"

namespace andon::store {

std::string view_path(const SavePaths& paths);
std::optional<Pos> last_view(const SavePaths& paths);
void keep_view(const SavePaths& paths, Pos centre);

} // namespace andon::store
