#include "render/encoder.hpp"

#include "base/hash.hpp"

#include <fmt/core.h>

#include <climits>
#include <cwchar>
#include <utility>

namespace andon::render {

namespace {

/// Up to so many cells take fewer bytes to write again than to pass over or to erase.
constexpr int short_run = 3;

constexpr int text_codes = 30;
constexpr int background_codes = 40;

/// The parameters that select a colour, with a semicolon after them.
std::string colour_code(Ink ink, int first_code) {
    constexpr int basic = 8;
    constexpr int bright_offset = 60;
    const int extended = first_code + basic;
    if (ink == own_colour) {
        return fmt::format("{};", extended + 1);
    }
    if (ink < 2 * basic) {
        return fmt::format("{};", first_code + ink % basic + ink / basic * bright_offset);
    }
    if (ink < palette_size) {
        return fmt::format("{};5;{};", extended, ink);
    }
    const Rgb colour = rgb_of(ink);
    return fmt::format("{};2;{};{};{};", extended, colour.red, colour.green, colour.blue);
}

void append_glyph(std::string& bytes, char32_t glyph) {
    if (glyph < 0x80) {
        bytes += static_cast<char>(glyph);
        return;
    }
    std::array<char, MB_LEN_MAX> encoded{};
    std::mbstate_t state{};
    const std::size_t size = std::wcrtomb(encoded.data(), static_cast<wchar_t>(glyph), &state);
    bytes += size <= encoded.size() ? std::string_view{encoded.data(), size} : "?";
}

bool is_blank_from(const Frame& frame, Pos pos) {
    while (pos.x < frame.area().width && frame[pos] == Cell{}) {
        ++pos.x;
    }
    return pos.x == frame.area().width;
}

} // namespace

void Encoder::clear() {
    bytes_ += "\x1b[m\x1b[H\x1b[2J";
    pen_ = {};
    cursor_ = Pos{};
}

void Encoder::draw(const Frame& frame, std::span<const Pos> changed) {
    std::vector<int> erased_from(frame.area().height, frame.area().width);
    for (const Pos pos : in_order_of_writing(frame, changed)) {
        if (pos.x >= erased_from[pos.y]) {
            continue;
        }
        move(frame, pos);
        if (!suits_pen(frame[pos])) {
            set_pen(as_shown(frame[pos].style));
        }
        if (pos.x + short_run < frame.area().width && is_blank_from(frame, pos)) {
            bytes_ += "\x1b[K";
            erased_from[pos.y] = pos.x;
        } else {
            write(frame, pos);
        }
    }
    set_pen({});
    move(frame, frame.area().nearest_to(frame.cursor));
}

std::string Encoder::take_bytes() {
    return std::exchange(bytes_, {});
}

std::vector<Pos> Encoder::in_order_of_writing(const Frame& frame,
                                              std::span<const Pos> changed) const {
    using Rank = std::pair<Ink, Ink>;
    std::vector<std::pair<Rank, Pos>> ranked;
    ranked.reserve(changed.size());
    for (const Pos pos : changed) {
        // A blank has no colour, so it goes with whatever is written before it. Plain text comes
        // last, where the pen must end.
        Rank rank;
        if (!keeps_reading_order) {
            const bool joins_previous = frame[pos] == Cell{} && !ranked.empty();
            const Style style = as_shown(frame[pos].style);
            rank = {-style.background, -style.colour};
            if (joins_previous && ranked.back().first.first == rank.first) {
                rank = ranked.back().first;
            }
        }
        ranked.emplace_back(rank, pos);
    }
    std::ranges::sort(ranked);
    std::vector<Pos> order;
    order.reserve(ranked.size());
    for (const auto& entry : ranked) {
        order.push_back(entry.second);
    }
    return order;
}

Ink Encoder::as_shown(Ink ink) const {
    Conversion& known = conversions_[mix(0, ink) % conversions_.size()];
    if (known.wanted != ink) {
        known = {ink, shown_with(colours_, ink)};
    }
    return known.shown;
}

Style Encoder::as_shown(Style style) const {
    style.colour = as_shown(style.colour);
    style.background = as_shown(style.background);
    return style;
}

bool Encoder::suits_pen(const Cell& cell) const {
    if (cell.glyph == U' ' && !cell.style.reverse) {
        return !pen_.reverse && !pen_.underline &&
               pen_.background == as_shown(cell.style.background);
    }
    return as_shown(cell.style) == pen_;
}

void Encoder::set_pen(Style style) {
    if (style == pen_) {
        return;
    }
    std::string codes;
    if (style == Style{} || (pen_.bold && !style.bold) || (pen_.faint && !style.faint) ||
        (pen_.reverse && !style.reverse) || (pen_.underline && !style.underline)) {
        codes = style == Style{} ? ";" : "0;";
        pen_ = {};
    }
    const auto add = [&](bool Style::*attribute, std::string_view code) {
        if (style.*attribute && !(pen_.*attribute)) {
            codes += code;
        }
    };
    add(&Style::faint, "2;");
    add(&Style::bold, "1;");
    add(&Style::reverse, "7;");
    add(&Style::underline, "4;");
    if (style.colour != pen_.colour) {
        codes += colour_code(style.colour, text_codes);
    }
    if (style.background != pen_.background) {
        codes += colour_code(style.background, background_codes);
    }
    codes.back() = 'm';
    bytes_ += "\x1b[" + codes;
    pen_ = style;
}

void Encoder::move(const Frame& frame, Pos to) {
    const int gap = cursor_ && cursor_->y == to.y ? to.x - cursor_->x : -1;
    bool rewrites = gap >= 0 && gap <= short_run;
    for (Pos pos = to; rewrites && pos.x-- > to.x - gap;) {
        rewrites = frame[pos].glyph != 0 && frame[pos].glyph < 0x80 && frame[pos].marks[0] == 0 &&
                   suits_pen(frame[pos]);
    }
    if (rewrites) {
        for (const Pos pos : Rect{to.x - gap, to.y, gap, 1}) {
            append_glyph(bytes_, frame[pos].glyph);
        }
    } else if (gap > 0) {
        bytes_ += fmt::format("\x1b[{}C", gap);
    } else if (cursor_ && Rect{cursor_->x - 2, cursor_->y + 1, 3, 1}.contains(to)) {
        // The edge of a light or of the view, which is most of what a step changes. Not a line
        // feed, which a spectator's terminal may take for more.
        bytes_ += "\x1b[B";
        bytes_.append(cursor_->x - to.x, '\b');
    } else {
        bytes_ += fmt::format("\x1b[{};{}H", to.y + 1, to.x + 1);
    }
    cursor_ = to;
}

void Encoder::write(const Frame& frame, Pos pos) {
    append_glyph(bytes_, frame[pos].glyph);
    for (const char32_t mark : frame[pos].marks) {
        if (mark != 0) {
            append_glyph(bytes_, mark);
        }
    }
    const Pos next = pos + Direction::east;
    // Terminals differ on where the last column leaves the cursor, and on the width of characters.
    const bool is_known = frame.area().contains(next) && frame[next].glyph != 0;
    cursor_ = is_known ? std::optional{next} : std::nullopt;
}

} // namespace andon::render
