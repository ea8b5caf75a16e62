// The real terminal, through ncurses.
#pragma once

#include "render/renderer.hpp"

#include <memory>

namespace andon::render {

/// Throws Failure if there is no usable terminal. Destroying it restores the terminal.
std::unique_ptr<Renderer> open_terminal();

} // namespace andon::render
