// Text that is longer than the screen: pages to look things up in, and stories.
#include "base/text.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;

constexpr int story_width = 64;
constexpr int page_width = 76;

class Pager {
public:
    Pager(Console& console, const std::string& title, std::span<const Line> paragraphs, int top)
        : console_(console), title_(title), paragraphs_(paragraphs), top_(top) {}

    void run() {
        for (;;) {
            std::string pasted;
            const Key pressed = console_.ask([&](Frame& frame) { draw(frame); }, &pasted);
            const bool turns_page = pressed == key::enter || pressed == key::click;
            if (is_cancel(pressed) || pressed == key::right_click) {
                return;
            }
            const bool search_changed =
                search_ ? edit_text(*search_, pressed, pasted) : pressed == U'/';
            if (search_changed) {
                search_ = search_.value_or(U"");
                top_ = 0;
                width_ = 0;
                narrowed_ = true;
            } else if (search_ && pressed == key::backspace) {
                search_.reset();
            } else if (search_ && pressed == key::enter) {
                find_next();
            } else if (is_dismissal(pressed) && top_ + rows_ >= std::ssize(lines_)) {
                return;
            } else {
                top_ += scroll_for(console_, turns_page ? U' ' : pressed, rows_);
            }
        }
    }

private:
    std::string search_text() const { return lower_case(encode_utf8(search_.value_or(U""))); }

    bool matches(const Line& line) const {
        return lower_case(line.text).find(search_text()) != std::string::npos;
    }

    /// Shows the whole text again, at one match after another.
    void find_next() {
        if (std::ranges::none_of(paragraphs_, [&](const Line& line) { return matches(line); })) {
            return;
        }
        std::size_t next = std::exchange(narrowed_, false) ? 0 : found_ + 1;
        while (!matches(paragraphs_[next % paragraphs_.size()])) {
            ++next;
        }
        found_ = next % paragraphs_.size();
        lay_out(width_);
        top_ = static_cast<int>(wrap(paragraphs_.first(found_), width_).size());
    }

    void lay_out(int width) {
        width_ = width;
        full_length_ = static_cast<int>(wrap(paragraphs_, width).size());
        std::vector<Line> matching;
        std::ranges::copy_if(paragraphs_, std::back_inserter(matching),
                             [&](const Line& line) { return !narrowed_ || matches(line); });
        lines_ = wrap(matching, width);
        if (lines_.empty()) {
            lines_.push_back({search_ ? "Nothing matches." : "Nothing yet."});
        }
    }

    void draw(Frame& frame) {
        if (const int width = std::min(page_width, frame.area().width - 4); width != width_) {
            lay_out(width);
        }
        const int count = static_cast<int>(lines_.size());
        rows_ = std::clamp(full_length_, 1, frame.area().height - 2);
        top_ = std::clamp(top_, 0, std::max(0, count - rows_));
        const std::string place =
            fmt::format("{}-{} of {}. Arrows scroll, ", top_ + 1, top_ + rows_, count);
        const bool offers_search = !search_ && count > rows_;
        const Rect inside =
            draw_box(frame, console_.theme, {width_, rows_},
                     search_ ? "Search: " + encode_utf8(*search_) + "_" : title_,
                     (count > rows_ ? place : "") + (offers_search ? "/ searches, " : "") +
                         (search_ ? "Enter finds, " : "") + "Esc leaves");
        for (int row = 0; row < std::min(rows_, count); ++row) {
            const Line& line = lines_[top_ + row];
            frame.write({inside.x, inside.y + row}, line.text, line.style);
            if (const std::size_t at = lower_case(line.text).find(search_text());
                search_ && at != std::string::npos) {
                frame.write({inside.x + width_of(line.text.substr(0, at)), inside.y + row},
                            line.text.substr(at, search_text().size()), {.reverse = true});
            }
        }
        frame.cursor = inside.origin();
    }

    Console& console_;
    const std::string& title_;
    std::span<const Line> paragraphs_;
    std::optional<std::u32string> search_;
    bool narrowed_ = false;   ///< To the paragraphs that match.
    std::size_t found_ = 0;   ///< Among all the paragraphs.
    std::vector<Line> lines_; ///< Those that are shown, wrapped to `width_`.
    int width_ = 0;
    int full_length_ = 0;
    int rows_ = 0;
    int top_;
};

} // namespace

void show_pages(Console& console, const std::string& title, std::span<const Line> paragraphs,
                Opening opening) {
    Pager{console, title, paragraphs, opening == Opening::at_end ? all_the_way : 0}.run();
}

void show_story(Console& console, const view::Passage& story) {
    std::vector<Line> paragraphs{{story.title, console.theme.strong(Colour::yellow)}};
    for (const std::string& paragraph : story.paragraphs) {
        paragraphs.insert(paragraphs.end(), {{}, {console.theme.as_read(paragraph)}});
    }
    std::size_t top = 0;
    std::size_t shown = 0;
    bool last_page = false;
    const auto paint = [&](Frame& frame) {
        const int width = std::min(story_width, frame.area().width - 4);
        const std::vector<Line> lines = wrap(paragraphs, width);
        top = std::min(top, lines.size() - 1);
        shown = std::min<std::size_t>(lines.size() - top, frame.area().height - 4);
        last_page = top + shown == lines.size();
        Pos pen{(frame.area().width - width) / 2,
                (frame.area().height - static_cast<int>(shown) - 2) / 2};
        for (const Line& line : std::span{lines}.subspan(top, shown)) {
            frame.write({pen.x, pen.y++}, line.text, line.style);
        }
        ++pen.y;
        frame.cursor = {frame.write(pen, "--more--", console.theme.colour(Colour::yellow)), pen.y};
        frame.write(frame.cursor, "  (Space, Enter or Esc)", console.theme.quiet());
    };
    for (;;) {
        const Key pressed = console.ask(paint);
        if (is_cancel(pressed) || (is_dismissal(pressed) && last_page)) {
            return;
        }
        if (is_dismissal(pressed)) {
            top += shown;
        }
    }
}

} // namespace andon::ui
