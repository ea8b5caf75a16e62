// Colours as a terminal takes them, and the arithmetic of mixing and comparing them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace andon::render {

inline constexpr int palette_size = 256;
inline constexpr int direct_colours = 1 << 24;

// xterm's palette: sixteen colours, a cube, and a ramp of greys.
inline constexpr int cube_start = 16;
inline constexpr std::array cube_levels{0, 95, 135, 175, 215, 255};
inline constexpr int cube_side = static_cast<int>(cube_levels.size());
inline constexpr int greys_start = 232;
inline constexpr int darkest_grey = 8;
inline constexpr int grey_step = 10;

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// A palette number, a packed Rgb, or `own_colour`.
using Ink = std::int32_t;
/// Whatever the terminal shows when it is told nothing.
inline constexpr Ink own_colour = -1;

constexpr Ink ink_of(Rgb colour) {
    return direct_colours | colour.red << 16 | colour.green << 8 | colour.blue;
}
/// By xterm's palette. The terminal's own text is taken for light grey.
constexpr Rgb rgb_of(Ink ink) {
    if (ink >= direct_colours) {
        return {ink >> 16 & 0xff, ink >> 8 & 0xff, ink & 0xff};
    }
    if (ink >= greys_start) {
        const int grey = darkest_grey + grey_step * (ink - greys_start);
        return {grey, grey, grey};
    }
    if (ink >= cube_start) {
        const int index = ink - cube_start;
        return {cube_levels[index / cube_side / cube_side],
                cube_levels[index / cube_side % cube_side], cube_levels[index % cube_side]};
    }
    if (ink == own_colour) {
        return {208, 208, 208};
    }
    const int level = ink < 8 ? 205 : 255;
    return {(ink & 1) * level, (ink >> 1 & 1) * level, (ink >> 2 & 1) * level};
}
/// The first sixteen are never chosen, since every terminal sets them otherwise.
Ink nearest_in_palette(Ink ink);
/// What a terminal of so many colours is sent for it.
Ink shown_with(int colours, Ink ink);

/// Inline, like `rgb_of`, since every painted cell calls it several times.
constexpr Rgb mixed(Rgb from, Rgb to, int percent) {
    const auto between = [&](int one, int other) {
        return std::clamp(one + (other - one) * percent / 100, 0, 255);
    };
    return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue)};
}
Rgb scaled(Rgb colour, int percent);
/// As WCAG defines it: from 1 for equals to 21 for black and white.
double contrast(Rgb one, Rgb other);
/// The same ink, or as little changed as will stand out from the background, in any palette.
Ink legible_on(Ink background, Ink ink);

} // namespace andon::render
