// The two ways of drawing on a terminal that ncurses has set up.
#pragma once

#include "render/frame.hpp"

#include <memory>
#include <span>

namespace andon::render {

class Output {
public:
    virtual ~Output() = default;

    virtual int colours() const = 0;
    virtual void clear() = 0;
    virtual void draw(const Frame& frame, std::span<const Pos> changed, bool in_reading_order) = 0;
};

/// Through a curses window, so that ncurses deals with each terminal's quirks. It is the reference.
std::unique_ptr<Output> make_curses_output();

/// Through the Encoder, which is faster and sends less, but knows no terminal other than xterm.
std::unique_ptr<Output> make_direct_output();
/// Whether terminfo describes a terminal on which that is safe.
bool is_like_xterm();

/// A terminal that has gone is noticed on reading from it.
void send(std::string_view bytes);

} // namespace andon::render
