// Turns the changes to a screen into few bytes, for an xterm. A change of colour is the longest
// sequence, so it writes all the cells of one colour before the next, where curses goes row by row.
#pragma once

#include "render/frame.hpp"

#include <optional>
#include <span>

namespace andon::render {

class Encoder {
public:
    /// With `direct_colours`, any Rgb is sent as it is.
    explicit Encoder(int colours) : colours_(colours) {}

    bool keeps_reading_order = false;

    int colours() const { return colours_; }

    void clear();
    /// Leaves the terminal writing plain text, with the cursor where the frame has it.
    void draw(const Frame& frame, std::span<const Pos> changed);
    /// What is to be sent, since the last call.
    std::string take_bytes();

private:
    std::vector<Pos> in_order_of_writing(const Frame& frame, std::span<const Pos> changed) const;
    Ink as_shown(Ink ink) const;
    Style as_shown(Style style) const;
    bool suits_pen(const Cell& cell) const;
    void set_pen(Style style);
    void move(const Frame& frame, Pos to);
    void write(const Frame& frame, Pos pos);

    struct Conversion {
        Ink wanted = own_colour;
        Ink shown = own_colour;
    };
    /// A screen has few colours, and finding each in the palette is most of the cost of sending it.
    mutable std::array<Conversion, 256> conversions_{};
    int colours_;
    std::string bytes_;
    Style pen_;
    std::optional<Pos> cursor_;
};

} // namespace andon::render
