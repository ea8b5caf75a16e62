#include "ui/widgets/dialogs.hpp"

#include "base/text.hpp"
#include "ui/config/key_map.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;

constexpr int prose_width = 54;
constexpr int story_width = 64;
constexpr int page_width = 76;
constexpr std::size_t longest_answer = 60;

/// Further than any list is long.
constexpr int all_the_way = 100'000;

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
            if (sought_ ? edit_text(*sought_, pressed, pasted) : pressed == U'/') {
                sought_ = sought_.value_or(U"");
                top_ = 0;
                width_ = 0;
            } else if (sought_ && pressed == key::backspace) {
                sought_.reset();
            } else if (is_dismissal(pressed) && top_ + rows_ >= std::ssize(lines_)) {
                return;
            } else {
                top_ += scroll_for(console_, turns_page ? U' ' : pressed, rows_);
            }
        }
    }

private:
    std::string wanted() const { return lower_case(encode_utf8(sought_.value_or(U""))); }

    void lay_out(int width) {
        width_ = width;
        full_length_ = static_cast<int>(wrap(paragraphs_, width).size());
        std::vector<Line> matching;
        std::ranges::copy_if(paragraphs_, std::back_inserter(matching), [&](const Line& line) {
            return lower_case(line.text).find(wanted()) != std::string::npos;
        });
        lines_ = wrap(matching, width);
        if (lines_.empty()) {
            lines_.push_back({sought_ ? "Nothing matches." : "Nothing yet."});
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
        const bool offers_search = !sought_ && count > rows_;
        const Rect inside = draw_box(frame, console_.theme, {width_, rows_},
                                     sought_ ? "Search: " + encode_utf8(*sought_) + "_" : title_,
                                     (count > rows_ ? place : "") +
                                         (offers_search ? "/ searches, " : "") + "Esc leaves");
        for (int row = 0; row < std::min(rows_, count); ++row) {
            const Line& line = lines_[top_ + row];
            frame.write({inside.x, inside.y + row}, line.text, line.style);
            if (const std::size_t at = lower_case(line.text).find(wanted());
                sought_ && at != std::string::npos) {
                frame.write({inside.x + width_of(line.text.substr(0, at)), inside.y + row},
                            line.text.substr(at, wanted().size()), {.reverse = true});
            }
        }
        frame.cursor = inside.origin();
    }

    Console& console_;
    const std::string& title_;
    std::span<const Line> paragraphs_;
    std::optional<std::u32string> sought_;
    std::vector<Line> lines_; ///< The paragraphs that match, wrapped to `width_`.
    int width_ = 0;
    int full_length_ = 0;
    int rows_ = 0;
    int top_;
};

} // namespace

int scroll_for(const Console& console, Key pressed, int page) {
    const int notch = page > 10 ? 3 : 1;
    switch (pressed) {
    case key::page_down:
    case U' ':
        return page;
    case key::page_up:
        return -page;
    case key::wheel_down:
        return notch;
    case key::wheel_up:
        return -notch;
    case key::end:
        return all_the_way;
    case key::home:
        return -all_the_way;
    default:
        const auto heading = console.keys().heading_for(pressed);
        return heading && offset(heading->way).x == 0 ? offset(heading->way).y : 0;
    }
}

bool edit_text(std::u32string& typed, Key pressed, std::string_view pasted) {
    const std::size_t before = typed.size();
    if (pressed == key::backspace && !typed.empty()) {
        typed.pop_back();
    } else if (pressed == key::control('U')) {
        typed.clear();
    }
    for (const char32_t character : decode_utf8(pasted) + pressed) {
        if (character < key::up && is_printable(character) && typed.size() < longest_answer) {
            typed += character;
        }
    }
    return typed.size() != before;
}

bool is_cancel(Key pressed) {
    return pressed == key::escape || pressed == key::control('C');
}

bool is_dismissal(Key pressed) {
    return pressed == U' ' || pressed == key::enter || pressed == key::click || is_cancel(pressed);
}

bool confirm(Console& console, const Painter& backdrop, const std::string& question) {
    return choose(console, backdrop, {"Are you sure?", {{"No", U'N'}, {"Yes", U'Y'}}, question}) ==
           1U;
}

std::optional<std::string> ask_text(Console& console, const Painter& backdrop,
                                    const TextQuestion& question) {
    std::u32string typed;
    std::string fault;
    const auto paint = [&](Frame& frame) {
        backdrop(frame);
        const std::vector<Line> prompt =
            wrap(std::array{Line{question.prompt}, Line{fault, console.theme.colour(Colour::red)}},
                 prose_width);
        const Rect inside =
            draw_box(frame, console.theme, {prose_width, static_cast<int>(prompt.size()) + 1},
                     question.title, "Enter accepts, Esc leaves");
        Pos pen = inside.origin();
        for (const Line& line : prompt) {
            frame.write({pen.x, pen.y++}, line.text, line.style);
        }
        pen.x = frame.write(pen, "> ");
        frame.write(pen, typed.empty() ? question.placeholder : "", console.theme.quiet());
        // A long answer scrolls, so that its end stays in view.
        std::u32string_view tail = typed;
        while (width_of(encode_utf8(tail)) > inside.width - 3) {
            tail.remove_prefix(1);
        }
        frame.cursor = {frame.write(pen, encode_utf8(tail), console.theme.strong(Colour::plain)),
                        pen.y};
    };
    for (;;) {
        std::string pasted;
        const Key pressed = console.ask(paint, &pasted);
        if (is_cancel(pressed)) {
            return std::nullopt;
        }
        if (pressed == key::enter) {
            std::string answer =
                typed.empty() ? question.placeholder : std::string{trimmed(encode_utf8(typed))};
            const auto found = question.find_fault ? question.find_fault(answer) : std::nullopt;
            if (!found) {
                return answer;
            }
            fault = capitalised(*found) + ".";
        }
        edit_text(typed, pressed, pasted);
    }
}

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
        top += is_dismissal(pressed) ? shown : 0;
    }
}

} // namespace andon::ui
