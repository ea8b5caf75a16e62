// Changing options and keys in the game. Each change takes effect at once and is written to the
// config file.
#pragma once

#include "ui/widgets/console.hpp"

namespace andon::ui {

void show_options(Console& console, const Painter& backdrop, const content::Content& content);

} // namespace andon::ui
