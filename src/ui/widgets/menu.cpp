#include "ui/widgets/menu.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;

constexpr int prose_width = 58;
constexpr int widest = 76;
constexpr int gutter = 2;
constexpr int fewest_rows = 4;
constexpr int page = 10;

int count_of(const auto& range) {
    return static_cast<int>(range.size());
}

bool is_sideways(Key pressed) {
    return pressed == key::left || pressed == key::right;
}

/// Lines after the first are indented, so that it is plain where each entry begins.
std::vector<std::string> wrap_hanging(const std::string& label, int width) {
    if (width_of(label) <= width) {
        return {label};
    }
    std::vector<std::string> lines = wrap(label, std::max(1, width - gutter));
    for (std::size_t index = 1; index < lines.size(); ++index) {
        lines[index].insert(0, gutter, ' ');
    }
    return lines;
}

/// How a menu fits a screen of one size. It does not depend on what is chosen or typed, so the
/// box keeps still.
struct MenuLayout {
    Pos screen;
    int key_width = 0;
    int aside_width = 0;
    int figure_width = 0; ///< With the gap before it.
    int width = 0;        ///< Of one column.
    int columns = 1;
    int rows = 0;
    int detail_rows = 0;
    std::vector<Line> introduction;
    std::vector<std::vector<std::string>> labels; ///< Wrapped.

    /// Returns how many rows the whole list needs.
    int wrap_to(const Menu& menu, int new_width) {
        width = new_width;
        introduction = wrap(menu.introduction, width);
        if (!menu.preamble.empty()) {
            for (std::string& text : wrap(menu.preamble, width)) {
                introduction.push_back({std::move(text)});
            }
        }
        if (!introduction.empty()) {
            introduction.emplace_back();
        }
        labels.clear();
        detail_rows = 0;
        int list_rows = 0;
        for (const MenuEntry& entry : menu.entries) {
            labels.push_back(
                wrap_hanging(entry.label, width - key_width - aside_width - figure_width));
            list_rows += count_of(labels.back());
            if (!entry.detail.empty()) {
                detail_rows = std::max(detail_rows, count_of(wrap(entry.detail, width)) + 1);
            }
        }
        return std::max({1, list_rows, figure_width > 0 ? menu.figure_size.y : 0});
    }
};

MenuLayout layout_of(const Menu& menu, Pos screen, bool may_split) {
    MenuLayout layout{screen};
    int label_width = 0;
    bool has_prose = !menu.preamble.empty() || !menu.introduction.empty() || menu.searchable;
    for (const MenuEntry& entry : menu.entries) {
        if (entry.hotkey != 0) {
            layout.key_width = std::max(layout.key_width, width_of(key_name(entry.hotkey)) + 2);
        }
        if (!entry.aside.empty()) {
            layout.aside_width = std::max(layout.aside_width, width_of(entry.aside) + gutter);
        }
        label_width = std::max(label_width, width_of(entry.label));
        has_prose = has_prose || !entry.detail.empty();
    }
    const int room = screen.y - 2 - (menu.searchable ? 2 : 0);
    const int most = std::min(widest, screen.x - 4);
    const bool has_figure = menu.figure && may_split && most == widest;
    layout.figure_width = has_figure ? menu.figure_size.x + gutter : 0;
    const int natural = has_figure ? most : layout.key_width + label_width + layout.aside_width;
    int wanted =
        layout.wrap_to(menu, std::min(most, std::max(natural, has_prose ? prose_width : 0)));
    if (has_prose && wanted + count_of(layout.introduction) + layout.detail_rows > room) {
        wanted = layout.wrap_to(menu, most);
    } else if (may_split && !has_prose && wanted > room && natural * 2 + gutter <= most) {
        layout.columns = 2;
        wanted = (wanted + 1) / 2;
    }
    const int spare = room - std::min(wanted, has_figure ? menu.figure_size.y : fewest_rows);
    layout.introduction.resize(std::min(count_of(layout.introduction), spare));
    layout.detail_rows = std::min(layout.detail_rows, spare - count_of(layout.introduction));
    layout.rows = std::min(wanted, room - count_of(layout.introduction) - layout.detail_rows);
    return layout;
}

class Chooser {
public:
    Chooser(Console& console, const Menu& menu) : console_(console), menu_(menu) {
        apply_search();
        chosen_ = std::clamp(static_cast<int>(menu.start), 0, std::max(0, count_of(listed_) - 1));
    }

    std::optional<std::size_t> run(const Painter& backdrop) {
        for (;;) {
            std::string pasted;
            const Key pressed = console_.ask(
                [&](Frame& frame) {
                    backdrop(frame);
                    draw(frame);
                },
                &pasted);
            const bool outside =
                pressed == key::click && !box_.grown(2).contains(console_.pointer());
            if (is_cancel(pressed) || pressed == key::right_click || outside) {
                return std::nullopt;
            }
            if (const auto answer = answer_to(pressed)) {
                return answer;
            }
            if (menu_.searchable && edit_text(typed_, pressed, pasted)) {
                apply_search();
            } else if (!listed_.empty()) {
                move(pressed);
            }
        }
    }

private:
    /// Names that match come before descriptions that do.
    void apply_search() {
        const std::string wanted = lower_case(encode_utf8(typed_));
        const auto holds = [&](const std::string& text) {
            return lower_case(text).find(wanted) != std::string::npos;
        };
        listed_.clear();
        for (const bool by_name : {true, false}) {
            for (std::size_t index = 0; index < menu_.entries.size(); ++index) {
                const MenuEntry& entry = menu_.entries[index];
                if (holds(entry.label.substr(0, entry.label.find(':'))) == by_name &&
                    (by_name || holds(entry.label) || holds(entry.detail) || holds(entry.aside))) {
                    listed_.push_back(index);
                }
            }
        }
        chosen_ = 0;
    }

    std::optional<std::size_t> answer_to(Key pressed) const {
        if (pressed == key::enter && !listed_.empty()) {
            return listed_[chosen_];
        }
        for (const auto& [area, index] : targets_) {
            if (pressed == key::click && area.contains(console_.pointer())) {
                return index;
            }
        }
        if (pressed != 0 && pressed == menu_.shortcut) {
            return menu_.entries.size();
        }
        // Once the choice has been moved, these are for moving it further.
        if (is_sideways(pressed) && chosen_ != 0) {
            return std::nullopt;
        }
        const auto keyed = std::ranges::find(menu_.entries, pressed, &MenuEntry::hotkey);
        return pressed != 0 && keyed != menu_.entries.end()
                   ? std::optional<std::size_t>{keyed - menu_.entries.begin()}
                   : std::nullopt;
    }

    void move(Key pressed) {
        const int count = count_of(listed_);
        int scroll = scroll_for(console_, pressed, page);
        if (is_sideways(pressed)) {
            const int leaf = count > page ? page : 0;
            const int stride = layout_.columns == 2 ? (count + 1) / 2 : leaf;
            scroll = pressed == key::right ? stride : -stride;
        }
        const bool wraps = magnitude(scroll) == 1 && pressed < key::click;
        chosen_ =
            wraps ? (chosen_ + scroll + count) % count : std::clamp(chosen_ + scroll, 0, count - 1);
    }

    void draw(Frame& frame) {
        const Theme& theme = console_.theme;
        if (const Pos screen{frame.area().width, frame.area().height}; layout_.screen != screen) {
            layout_ = layout_of(menu_, screen, theme.lettering() != Lettering::spoken);
        }
        // Each row of the list: whose it is, and which line of the label.
        std::vector<std::pair<int, int>> rows;
        int chosen_row = 0;
        for (int place = 0; place < count_of(listed_); ++place) {
            if (place == chosen_) {
                chosen_row = count_of(rows);
            }
            for (int line = 0; line < count_of(layout_.labels[listed_[place]]); ++line) {
                rows.emplace_back(place, line);
            }
        }
        const int height = std::max(1, (count_of(rows) + layout_.columns - 1) / layout_.columns);
        const std::string place = fmt::format("{} of {}. ", chosen_ + 1, listed_.size());
        box_ = draw_box(frame, theme,
                        {(layout_.width + gutter) * layout_.columns - gutter,
                         count_of(layout_.introduction) + (menu_.searchable ? 2 : 0) +
                             layout_.rows + layout_.detail_rows},
                        menu_.title,
                        (height > layout_.rows ? place : "") + "Enter chooses, Esc leaves");
        const int top = draw_heading(frame);
        const int first = std::clamp(chosen_row % height - layout_.rows / 2, 0,
                                     std::max(0, height - layout_.rows));
        targets_.clear();
        for (int row = 0; row < count_of(rows); ++row) {
            if (const int y = row % height - first; y >= 0 && y < layout_.rows) {
                draw_row(frame,
                         {box_.x + row / height * (layout_.width + gutter), top + y,
                          layout_.columns == 1 ? box_.width - layout_.figure_width : layout_.width,
                          1},
                         rows[row].first, rows[row].second);
            }
        }
        if (listed_.empty()) {
            frame.write({box_.x, top}, typed_.empty() ? "Nothing." : "Nothing matches.");
            frame.cursor = {box_.x, top};
            return;
        }
        if (layout_.figure_width > 0) {
            menu_.figure(frame, {box_.right() + 1 - menu_.figure_size.x, top}, listed_[chosen_]);
        }
        const auto detail = wrap(menu_.entries[listed_[chosen_]].detail, layout_.width);
        for (int row = 0; row < std::min(count_of(detail), layout_.detail_rows - 1); ++row) {
            frame.write({box_.x, top + layout_.rows + 1 + row}, detail[row],
                        theme.colour(Colour::grey));
        }
    }

    /// Returns the row at which the list begins.
    int draw_heading(Frame& frame) const {
        int y = box_.y;
        for (const Line& line : layout_.introduction) {
            frame.write({box_.x, y++}, line.text, line.style);
        }
        if (menu_.searchable) {
            const int x = frame.write({box_.x, y}, "Type to search: ", console_.theme.quiet());
            frame.write({x, y}, encode_utf8(typed_), console_.theme.strong(Colour::plain),
                        box_.right() - x);
            y += 2;
        }
        return y;
    }

    void draw_row(Frame& frame, Rect area, int place, int line) {
        const MenuEntry& entry = menu_.entries[listed_[place]];
        const Pos label{area.x + layout_.key_width, area.y};
        const Style style =
            place == chosen_ ? console_.theme.highlighted(entry.style) : entry.style;
        frame.write(label, layout_.labels[listed_[place]][line], style);
        targets_.emplace_back(area, listed_[place]);
        if (line == 0) {
            frame.write(area.origin(), entry.hotkey != 0 ? key_name(entry.hotkey) : "",
                        console_.theme.colour(Colour::yellow));
            frame.write({area.right() + 1 - width_of(entry.aside), area.y}, entry.aside,
                        console_.theme.colour(Colour::tan));
            if (place == chosen_) {
                frame.cursor = label;
            }
        }
    }

    Console& console_;
    const Menu& menu_;
    MenuLayout layout_;
    std::u32string typed_;
    std::vector<std::size_t> listed_; ///< The entries that match what is typed.
    int chosen_ = 0;                  ///< Among those.
    Rect box_;
    std::vector<std::pair<Rect, std::size_t>> targets_; ///< For the mouse.
};

} // namespace

Key nth_hotkey(std::size_t index) {
    // j and k are left to move up and down with.
    constexpr std::u32string_view letters = U"abcdefghilmnopqrstuvwxyzABCDEFGHILMNOPQRSTUVWXYZ";
    return index < letters.size() ? letters[index] : 0;
}

void assign_hotkeys(Menu& menu) {
    std::size_t index = 0;
    for (MenuEntry& entry : menu.entries) {
        entry.hotkey = nth_hotkey(index++);
    }
}

std::optional<std::size_t> choose(Console& console, const Painter& backdrop, const Menu& menu) {
    return Chooser{console, menu}.run(backdrop);
}

void ActionMenu::add(MenuEntry entry, std::function<void()> handler) {
    menu.entries.push_back(std::move(entry));
    handlers.push_back(std::move(handler));
}

bool ActionMenu::run(Console& console, const Painter& backdrop) {
    const auto chosen = choose(console, backdrop, menu);
    if (chosen) {
        menu.start = *chosen;
        handlers[*chosen]();
    }
    return chosen.has_value();
}

} // namespace andon::ui
