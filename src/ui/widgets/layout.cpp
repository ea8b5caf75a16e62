#include "ui/widgets/layout.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::ui {

using render::width_of;

namespace {

constexpr int narrowest_backdrop = 23;

/// 0 at the first end, 2 at the last, and 1 between them.
int third_of(int place, int first, int last) {
    if (place == first) {
        return 0;
    }
    return place == last ? 2 : 1;
}

void draw_border(Frame& frame, const Theme& theme, Rect border) {
    // In reading order, three by three.
    const std::u32string_view pieces = theme.lettering() == Lettering::unicode
                                           ? U"\u250c\u2500\u2510\u2502 \u2502\u2514\u2500\u2518"
                                           : U"+-+| |+-+";
    for (const Pos pos : border) {
        const int column = third_of(pos.x, border.x, border.right());
        const int row = third_of(pos.y, border.y, border.bottom());
        frame.put_over(pos, pieces[row * 3 + column], theme.colour(Colour::brown));
    }
}

/// The first row inside a box. A small box leaves the middle of the screen if it would hide the
/// cursor's surroundings, which are what it asks about.
int top_of_box(const Frame& frame, int height) {
    constexpr int clearance = 4;
    const int rows = frame.area().height;
    // A tall box sits low if it can, since the messages above it often say why it has opened.
    constexpr int below_messages = 4;
    const int centred = std::max((rows - height) / 2, std::min(below_messages, rows - height - 2));
    const bool is_small = (height + 2) * 5 <= rows * 2;
    const int subject = frame.cursor.y;
    if (!is_small || subject < centred - clearance || subject >= centred + height + clearance) {
        return centred;
    }
    return subject >= rows / 2 ? 1 : rows - height - 1;
}

} // namespace

std::vector<std::string> wrap(std::string_view text, int width) {
    if (width_of(text) <= width) {
        return {std::string{text}};
    }
    if (const std::size_t indent = text.find_first_not_of(' ');
        indent > 0 && std::cmp_less(indent, width / 2)) {
        std::vector<std::string> lines =
            wrap(text.substr(indent), width - static_cast<int>(indent));
        for (std::string& line : lines) {
            line.insert(0, indent, ' ');
        }
        return lines;
    }
    std::vector<std::string> lines(1);
    int used = 0;
    for (const std::string_view word : split(text, ' ')) {
        if (used > 0 && used + 1 + width_of(word) > width) {
            lines.emplace_back();
            used = 0;
        }
        // Character by character, so that a word longer than a line, such as a path, is broken too.
        for (const char32_t character :
             decode_utf8(std::string{used > 0 ? " " : ""}.append(word))) {
            const std::string piece = encode_utf8({&character, 1});
            if (used > 0 && used + width_of(piece) > width) {
                lines.emplace_back();
                used = 0;
            }
            lines.back() += piece;
            used += width_of(piece);
        }
    }
    return lines;
}

std::vector<Line> wrap(std::span<const Line> paragraphs, int width) {
    std::vector<Line> lines;
    for (const Line& paragraph : paragraphs) {
        for (std::string& text : wrap(paragraph.text, width)) {
            lines.push_back({std::move(text), paragraph.style});
        }
    }
    return lines;
}

std::vector<Line> plain_lines(std::span<const std::string> texts) {
    std::vector<Line> lines;
    for (const std::string& text : texts) {
        lines.push_back({text});
    }
    return lines;
}

Rect draw_box(Frame& frame, const Theme& theme, Pos inside_size, std::string_view title,
              std::string_view footer) {
    const Rect screen = frame.area();
    const int width = std::min(
        screen.width - 4, std::max({inside_size.x, width_of(title) + 2, width_of(footer) + 2}));
    const int height = std::min(screen.height - 2, inside_size.y);
    const Rect inside{(screen.width - width) / 2, top_of_box(frame, height), width, height};
    const Rect border{inside.x - 2, inside.y - 1, width + 4, height + 2};
    if (theme.lettering() == Lettering::spoken) {
        frame.clear(screen);
    } else {
        // Slivers of the map and the panel, left on either side, would only be noise.
        const int margin = border.x < narrowest_backdrop ? border.x + 1 : 1;
        frame.clear({border.x - margin, border.y, border.width + 2 * margin, border.height});
        frame.clear(border, theme.panel());
        draw_border(frame, theme, border);
    }
    frame.write({inside.x, border.y}, " " + std::string{title} + " ", theme.strong(Colour::yellow),
                width);
    frame.write({std::max(inside.x, inside.right() - width_of(footer) - 1), border.bottom()},
                " " + std::string{footer} + " ", theme.quiet(), width);
    return inside;
}

void write_centred(Frame& frame, int y, std::string_view text, Style style) {
    frame.write({std::max(0, (frame.area().width - width_of(text)) / 2), y}, text, style);
}

std::string bar(const Theme& theme, int value, int most, int width) {
    if (theme.lettering() == Lettering::spoken || most <= 0 || width <= 0) {
        return "";
    }
    const bool fancy = theme.lettering() == Lettering::unicode;
    const int full = std::clamp((value * width + most - 1) / most, 0, width);
    return encode_utf8(std::u32string(full, fancy ? U'\u25a0' : U'=') +
                       std::u32string(width - full, fancy ? U'\u00b7' : U'-'));
}

std::string shortened(std::string_view text, int width) {
    if (width_of(text) <= width) {
        return std::string{text};
    }
    const std::string ellipsis = "...";
    std::u32string kept = decode_utf8(text);
    char32_t next = 0;
    while (!kept.empty() && width_of(encode_utf8(kept) + ellipsis) > width) {
        next = kept.back();
        kept.pop_back();
    }
    // Only a first word that is too long by itself is ever broken.
    if (const std::size_t gap = kept.rfind(U' '); next != U' ' && gap != std::u32string::npos) {
        kept.resize(gap);
    }
    while (!kept.empty() && (kept.back() == U' ' || kept.back() == U',')) {
        kept.pop_back();
    }
    return kept.empty() ? "" : encode_utf8(kept) + ellipsis;
}

std::string bearing(Pos from, Pos to) {
    return from == to ? "here"
                      : fmt::format("{} {}", steps_between(from, to),
                                    name_of(direction_towards(from, to)));
}

void Page::add_gap() {
    if (!lines.empty()) {
        lines.emplace_back();
    }
}

void Page::heading(std::string_view text, Colour colour) {
    add_gap();
    lines.push_back({std::string{text}, theme.strong(colour)});
}

void Page::add(std::string text, Style style) {
    if (!text.empty()) {
        lines.push_back({std::move(text), style});
    }
}

void Page::add_terms(const content::Content& content, std::span<const content::TermRef> terms) {
    for (const content::TermRef term : terms) {
        add(capitalised(content[term].word) + ": " + content[term].meaning,
            theme.colour(Colour::tan));
    }
}

} // namespace andon::ui
