// Starts and runs a game: a character's, a scenario or the tutorial.
#pragma once

#include "app/stage.hpp"

namespace andon::app {

/// Resumes the character, or begins one in this mode. Sets the exit message if the game is left
/// saved.
void play_character(Stage& stage, const std::string& name, store::Mode mode);
void play_scenario(Stage& stage, const content::VaultDef& map);
void play_puzzles(Stage& stage);
void play_tutorial(Stage& stage);

} // namespace andon::app
