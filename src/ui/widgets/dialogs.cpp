#include "ui/widgets/dialogs.hpp"

#include "base/text.hpp"

namespace andon::ui {

namespace {

using render::width_of;

constexpr int prose_width = 54;

constexpr std::size_t longest_answer = 60;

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
    console.wait_for_release();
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

} // namespace andon::ui
