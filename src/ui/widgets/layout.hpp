// Fitting text to the screen: wrapping, boxes and bars.
#pragma once

#include "ui/widgets/console.hpp"

namespace andon::ui {

struct Line {
    std::string text;
    Style style;
};

/// Breaks at spaces where it can, and keeps any indent. Empty text is one empty line.
std::vector<std::string> wrap(std::string_view text, int width);
std::vector<Line> wrap(std::span<const Line> paragraphs, int width);
std::vector<Line> plain_lines(std::span<const std::string> texts);

/// Clears and frames a box in the middle of the screen, and returns its inside.
Rect draw_box(Frame& frame, const Theme& theme, Pos inside_size, std::string_view title,
              std::string_view footer);
void write_centred(Frame& frame, int y, std::string_view text, Style style = {});
/// "====--"
std::string bar(const Theme& theme, int value, int most, int width);
/// Cut short with dots if it is wider than this.
std::string shortened(std::string_view text, int width);
/// "here", or "7 north-east".
std::string bearing(Pos from, Pos to);

/// Lines under headings, for a page or a menu's introduction.
struct Page {
    const Theme& theme;
    std::vector<Line> lines;

    /// An empty line, unless it would be the first.
    void add_gap();
    void heading(std::string_view text, Colour colour = Colour::yellow);
    /// Empty text is left out.
    void add(std::string text, Style style = {});
    /// A line for each of these words of the glossary.
    void add_terms(const content::Content& content, std::span<const content::TermRef> terms);
};

} // namespace andon::ui
