// Starts and runs a game: a character's, a scenario or the tutorial.
#pragma once

#include "app/venture.hpp"

namespace andon::app {

/// Resumes the character, or begins one. Sets the exit message if the game is left
/// saved.
void play_character(Stage& stage, const std::string& name, const Venture& venture);
void play_scenario(Stage& stage, const content::VaultDef& map);
/// On a server the name says whose book they go in.
void play_puzzles(Stage& stage, std::string_view name);
void play_tutorial(Stage& stage, std::string_view name);

} // namespace andon::app
