// The help: every command with the keys it has now, and the rules with the numbers they have now.
#pragma once

#include "ui/widgets/console.hpp"

namespace andon::ui {

void show_help(Console& console, const content::Content& content);

} // namespace andon::ui
