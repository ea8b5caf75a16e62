// The tutorial: a drawn map played under the ordinary rules, with a lesson shown below it that
// moves on as the player does what it says.
#pragma once

#include "content/tutorial.hpp"
#include "ui/widgets/console.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// True if the hero died, and the player would like to begin again. Throws HungUp.
bool play_tutorial(Console& console, view::Session& session, const content::Tutorial& tutorial);

} // namespace andon::ui
