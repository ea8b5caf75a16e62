// Colours as a terminal takes them, and the arithmetic of mixing and comparing them.
#pragma once

#include <cstdint>

namespace andon::render {

inline constexpr int palette_size = 256;
inline constexpr int direct_colours = 1 << 24;

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// A palette number, a packed Rgb, or `own_colour`.
using Ink = std::int32_t;
/// Whatever the terminal shows when it is told nothing.
inline constexpr Ink own_colour = -1;

Ink ink_of(Rgb colour);
/// By xterm's palette. The terminal's own text is taken for light grey.
Rgb rgb_of(Ink ink);
/// The first sixteen are never chosen, since every terminal sets them otherwise.
Ink nearest_in_palette(Ink ink);
/// What a terminal of so many colours is sent for it.
Ink shown_with(int colours, Ink ink);

Rgb mixed(Rgb from, Rgb to, int percent);
Rgb scaled(Rgb colour, int percent);
/// As WCAG defines it: from 1 for equals to 21 for black and white.
double contrast(Rgb one, Rgb other);
/// The same ink, or as little changed as will stand out from the background, in any palette.
Ink legible_on(Ink background, Ink ink);

} // namespace andon::render
