#include "render/output.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

#include <algorithm>

namespace andon::render {

namespace {

/// A direct-colour terminal takes smaller numbers than this for its palette, and not for blues.
constexpr int basic_colours = 8;
/// The bits of terminfo's `ncv`: the attributes that cannot be shown together with a colour.
constexpr unsigned spoils_underline = 2;
constexpr unsigned spoils_reverse = 4;

class CursesOutput final : public Output {
public:
    CursesOutput() {
        if (has_colors() && start_color() == OK) {
            use_default_colors();
            colours_ = COLORS > palette_size ? direct_colours : COLORS;
        }
    }

    int colours() const override { return colours_; }

    void clear() override {
        werase(stdscr);
        clearok(curscr, true);
    }

    void draw(const Frame& frame, std::span<const Pos> changed,
              bool /*in_reading_order*/) override {
        for (const Pos pos : changed) {
            put(pos, frame[pos]);
        }
        const Pos cursor = frame.area().nearest_to(frame.cursor);
        wmove(stdscr, cursor.y, cursor.x);
        wnoutrefresh(stdscr);
        doupdate();
    }

private:
    int number_of(Ink ink) const {
        if (colours_ == direct_colours && ink >= basic_colours) {
            return std::max(basic_colours, ink_of(rgb_of(ink)) - direct_colours);
        }
        return shown_with(colours_, ink);
    }

    int pair_for(Style style) const {
        // An underline carries meaning, so it is the colour that gives way.
        if (style.underline && (no_colour_video_ & spoils_underline) != 0) {
            return 0;
        }
        const int text = number_of(style.colour);
        int background = number_of(style.background);
        if (text == own_colour && background == own_colour) {
            return 0;
        }
        // ncurses then swaps the two colours, and needs a real one for the text.
        if (style.reverse && (no_colour_video_ & spoils_reverse) != 0) {
            background = std::max(background, 0);
        }
        return std::max(0, alloc_pair(text, background));
    }

    void put(Pos pos, const Cell& cell) const {
        const Style style = cell.style;
        const attr_t attributes = (style.bold ? A_BOLD : 0) | (style.faint ? A_DIM : 0) |
                                  (style.reverse ? A_REVERSE : 0) |
                                  (style.underline ? A_UNDERLINE : 0);
        const std::u32string text = cell.text();
        int pair = pair_for(style);
        cchar_t character{};
        setcchar(&character, std::wstring{text.begin(), text.end()}.c_str(), attributes, 0, &pair);
        mvwadd_wch(stdscr, pos.y, pos.x, &character);
    }

    int colours_ = 0;
    unsigned no_colour_video_ = static_cast<unsigned>(std::max(0, tigetnum("ncv")));
};

} // namespace

std::unique_ptr<Output> make_curses_output() {
    return std::make_unique<CursesOutput>();
}

} // namespace andon::render
