#include "render/encoder.hpp"

#include <fmt/core.h>

#include <climits>
#include <cwchar>
#include <utility>

namespace andon::render {

namespace {

/// Up to so many cells take fewer bytes to write again than to pass over or to erase.
constexpr int short_run = 3;

const std::string& cached(std::vector<std::string>& known, int number,
                          const std::function<std::string(int)>& look_up) {
    known.resize(std::max<std::size_t>(known.size(), number + 1));
    if (known[number].empty()) {
        known[number] = look_up(number);
    }
    return known[number];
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

std::string direct_colour(Ink ink, Layer layer) {
    const Rgb colour = rgb_of(ink);
    return fmt::format("\x1b[{};2;{};{};{}m", layer == Layer::text ? 38 : 48, colour.red,
                       colour.green, colour.blue);
}

Encoder::Encoder(ControlSequences sequences) : sequences_(std::move(sequences)) {}

void Encoder::clear() {
    bytes_ += sequences_.plain + sequences_.clear_screen;
    pen_ = {};
    cursor_ = Pos{};
}

void Encoder::draw(const Frame& frame, std::span<const Pos> changed) {
    std::vector<int> erased_from(frame.area().height, frame.area().width);
    for (const Pos pos : in_order_of_writing(frame, changed)) {
        if (pos.x >= erased_from[pos.y] ||
            (sequences_.last_cell_scrolls &&
             pos == Pos{frame.area().right(), frame.area().bottom()})) {
            continue;
        }
        move(frame, pos);
        if (!suits_pen(frame[pos])) {
            set_pen(as_shown(frame[pos].style));
        }
        if (!sequences_.clear_rest_of_row.empty() && pos.x + short_run < frame.area().width &&
            is_blank_from(frame, pos)) {
            bytes_ += sequences_.clear_rest_of_row;
            erased_from[pos.y] = pos.x;
        } else {
            write(frame, pos);
        }
    }
    set_pen({});
    move(frame, frame.area().nearest_to(frame.cursor));
}

void Encoder::go_home() {
    bytes_ += sequences_.move_to({});
    cursor_.reset();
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
    if (sequences_.colours == direct_colours) {
        return ink;
    }
    const Ink nearest = nearest_in_palette(ink);
    return nearest < sequences_.colours ? nearest : own_colour;
}

Style Encoder::as_shown(Style style) const {
    style.colour = as_shown(style.colour);
    style.background = as_shown(style.background);
    if (style.colour == own_colour) {
        return style;
    }
    const Style& spoils = sequences_.spoils_colour;
    return {.colour = style.colour,
            .bold = style.bold && !spoils.bold,
            .faint = style.faint && !spoils.faint,
            .reverse = style.reverse && !spoils.reverse,
            .underline = style.underline && !spoils.underline,
            .background = style.background};
}

bool Encoder::suits_pen(const Cell& cell) const {
    if (cell.glyph == U' ' && !cell.style.reverse) {
        return !pen_.reverse && !pen_.underline &&
               pen_.background == as_shown(cell.style.background);
    }
    return as_shown(cell.style) == pen_;
}

void Encoder::set_pen(Style style) {
    if ((pen_.colour >= 0 && style.colour < 0) || (pen_.background >= 0 && style.background < 0) ||
        (pen_.bold && !style.bold) || (pen_.faint && !style.faint) ||
        (pen_.reverse && !style.reverse) || (pen_.underline && !style.underline)) {
        bytes_ += sequences_.plain;
        pen_ = {};
    }
    const auto add = [&](bool Style::*attribute, const std::string& sequence) {
        if (style.*attribute && !(pen_.*attribute)) {
            bytes_ += sequence;
        }
    };
    add(&Style::bold, sequences_.bold);
    add(&Style::faint, sequences_.faint);
    add(&Style::reverse, sequences_.reverse);
    add(&Style::underline, sequences_.underline);
    set_colours(style);
    pen_ = style;
}

void Encoder::set_colours(Style style) {
    if (style.colour != pen_.colour) {
        bytes_ += style.colour >= direct_colours
                      ? direct_colour(style.colour, Layer::text)
                      : cached(colours_, style.colour, sequences_.colour);
    }
    if (style.background != pen_.background) {
        bytes_ += style.background >= direct_colours
                      ? direct_colour(style.background, Layer::background)
                      : cached(backgrounds_, style.background, sequences_.background);
    }
}

void Encoder::move(const Frame& frame, Pos to) {
    const int gap = cursor_ && cursor_->y == to.y ? to.x - cursor_->x : -1;
    bool rewrites = gap >= 0 && gap <= short_run;
    for (Pos pos = to; rewrites && pos.x-- > to.x - gap;) {
        rewrites = frame[pos].glyph != 0 && frame[pos].glyph < 0x80 && suits_pen(frame[pos]);
    }
    if (rewrites) {
        for (const Pos pos : Rect{to.x - gap, to.y, gap, 1}) {
            append_glyph(bytes_, frame[pos].glyph);
        }
    } else if (gap > 0 && !cached(moves_right_, gap, sequences_.move_right).empty()) {
        bytes_ += moves_right_[gap];
    } else if (cursor_ && !sequences_.one_down.empty() && !sequences_.one_left.empty() &&
               Rect{cursor_->x - 2, cursor_->y + 1, 3, 1}.contains(to)) {
        // The edge of a light or of the view, which is most of what a step changes.
        bytes_ += sequences_.one_down;
        for (int x = cursor_->x; x > to.x; --x) {
            bytes_ += sequences_.one_left;
        }
    } else {
        bytes_ += sequences_.move_to(to);
    }
    cursor_ = to;
}

void Encoder::write(const Frame& frame, Pos pos) {
    append_glyph(bytes_, frame[pos].glyph);
    const Pos next = pos + Direction::east;
    // Terminals differ on where the last column leaves the cursor, and on the width of characters.
    const bool is_known = frame.area().contains(next) && frame[next].glyph != 0;
    cursor_ = is_known ? std::optional{next} : std::nullopt;
}

} // namespace andon::render
