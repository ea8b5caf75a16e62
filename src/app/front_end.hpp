// Wires the screens to saved games, from the title to the score table.
#pragma once

#include "app/launch.hpp"
#include "render/renderer.hpp"

namespace andon::app {

/// What to tell the player after an internal error.
std::string advice_after_fault(const Launch& launch);

/// Returns a line to print once the terminal is restored, if there is anything to say. An internal
/// error comes out as a Failure with that advice, and nothing is saved after it.
std::string run_front_end(render::Renderer& renderer, const Launch& launch);

} // namespace andon::app
