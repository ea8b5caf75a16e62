// What can come from the player's terminal.
#pragma once

#include "base/geometry.hpp"

#include <string>
#include <variant>

namespace andon::render {

/// A character, a control code, or one of the named keys below.
using Key = char32_t;

namespace key {

constexpr Key control(char letter) {
    return static_cast<Key>(letter) & 0x1fU;
}

inline constexpr Key tab = U'\t';
inline constexpr Key enter = U'\r';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;

// Past the end of Unicode, so that they are never text.
inline constexpr Key up = 0x110000;
inline constexpr Key down = up + 1;
inline constexpr Key right = up + 2;
inline constexpr Key left = up + 3;
inline constexpr Key centre = up + 4;
inline constexpr Key end = up + 5;
inline constexpr Key home = up + 6;
inline constexpr Key page_up = up + 7;
inline constexpr Key page_down = up + 8;

// What a mouse does, so that a screen can treat it as one more key.
inline constexpr Key click = up + 0x200;
inline constexpr Key right_click = click + 1;
inline constexpr Key wheel_up = click + 2;
inline constexpr Key wheel_down = click + 3;

constexpr Key shifted(Key named) {
    return named + 0x100;
}

} // namespace key

struct Mouse {
    Key button = key::click;
    Pos pos;
};
struct Paste {
    std::string text;
};
struct Resize {};
struct Timeout {};
/// The terminal has gone, or the process has been asked to end.
struct HangUp {};

using Input = std::variant<Key, Mouse, Paste, Resize, Timeout, HangUp>;

} // namespace andon::render
