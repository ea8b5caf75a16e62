// Where each page is, from the top of the site. Whatever a name holds, its path is plain.
#pragma once

#include <string>

namespace andon::app::site {

/// Case-blind, as names on a server are.
std::string page_path(std::string_view folder, std::string_view name);
std::string game_path(std::string_view run, std::string_view extension);

} // namespace andon::app::site
