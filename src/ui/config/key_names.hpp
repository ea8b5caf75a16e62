// The names by which the config file and the screen call keys.
#pragma once

#include "render/input.hpp"

#include <optional>
#include <string_view>

namespace andon::ui {

/// "k", "Tab", "Ctrl-P", "Shift-Up".
std::string key_name(render::Key key);
/// The reverse, in any letter case unless it is one character. "^P" and "C-p" are understood.
std::optional<render::Key> key_named(std::string_view name);

} // namespace andon::ui
