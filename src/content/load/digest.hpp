// One number for all the content that bears on play. Prose and looks are left out, and so is any
// key at its default, so that the schema can grow without disturbing it.
#pragma once

#include "content/content.hpp"

namespace andon::content {

std::uint64_t digest_of(Content content);

} // namespace andon::content
