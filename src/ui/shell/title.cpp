#include "ui/shell/title.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "ui/shell/book_screen.hpp"
#include "ui/shell/help.hpp"
#include "ui/shell/options_screen.hpp"

namespace andon::ui {

namespace {

using content::Shade;

constexpr auto lamp =
    names(R"(   .-----.   )", R"(  _|_____|_  )", R"( |    .    | )", R"( |   ( )   | )",
          R"( |   `-'   | )", R"( |_________| )", R"(  ||     ||  )", R"( _||_____||_ )");
constexpr int lamp_rows = static_cast<int>(lamp.size());
constexpr int title_rows = lamp_rows + 16;

int top_of(const Frame& frame) {
    return std::max(0, (frame.area().height - title_rows) / 2);
}

Shade shade_at(int cells_from_flame) {
    if (cells_from_flame < 5) {
        return Shade::warm_bright;
    }
    return cells_from_flame < 8 ? Shade::warm_dim : Shade::remembered;
}

void paint_pool(Frame& frame, const Theme& theme, Pos flame) {
    constexpr int reach = 46;
    constexpr int steps = 10;
    const render::Rgb hue = render::rgb_of(theme.shade(Shade::warm_bright).colour);
    for (const Pos pos : frame.area()) {
        // A cell is twice as tall as it is wide, and the pool lies flat.
        const int away = distance({}, {pos.x - flame.x, (pos.y - flame.y) * 7 / 2});
        if (const int near = steps - away * steps / reach; near > 1) {
            frame.put(pos, U' ', {.background = theme.tint(hue, near * near / 2)});
        }
    }
}

/// A lamp in its pool of light, drawn as the game draws one.
void draw_lamp(Frame& frame, const Theme& theme) {
    const Pos flame{frame.area().width / 2, top_of(frame) + lamp_rows / 2};
    if (theme.is_painted()) {
        paint_pool(frame, theme, flame);
    }
    for (const Pos pos : Rect{0, 0, frame.area().width, top_of(frame) + lamp_rows + 1}) {
        const int away = distance({}, {(pos.x - flame.x) / 3, pos.y - flame.y});
        if (!theme.is_painted() && away < 13 &&
            mix(0, pos) % 100 < static_cast<std::uint64_t>(110 - 8 * away)) {
            frame.put_over(pos, U'.', theme.shade(shade_at(away)));
        }
    }
    for (int row = 0; row < lamp_rows; ++row) {
        const bool paper = row >= 2 && row <= 4;
        write_centred(frame, top_of(frame) + row, lamp[row],
                      theme.strong(paper ? Colour::yellow : Colour::orange));
    }
    if (theme.is_painted()) {
        constexpr int glowing = 100;
        for (const Pos pos : Rect{flame.x - 5, top_of(frame) + 2, 9, 4}) {
            frame.put(pos, frame[pos].glyph,
                      {.colour = theme.tint(Colour::orange, 60),
                       .background = theme.tint(
                           render::rgb_of(theme.shade(Shade::warm_bright).colour), glowing)});
        }
    }
}

Painter backdrop(const Theme& theme) {
    return [&theme](Frame& frame) { draw_lamp(frame, theme); };
}

/// Returns the area of the entries, one to a row.
Rect draw_title(Frame& frame, const Theme& theme, const std::vector<MenuEntry>& entries,
                int chosen) {
    const int count = static_cast<int>(entries.size());
    if (theme.lettering() != Lettering::spoken) {
        draw_lamp(frame, theme);
    }
    // On the smallest screen, the words come up over the foot of the lamp.
    const int y = std::min(top_of(frame) + lamp_rows + 2, frame.area().height - count - 4);
    for (const Pos pos : Rect{0, y, frame.area().width, 2}) {
        frame.put_over(pos, U' ', {});
    }
    write_centred(frame, y, "A N D O N", theme.strong(Colour::yellow));
    write_centred(frame, y + 1, "The Hundred Lanterns", theme.colour(Colour::tan));
    const Rect list{frame.area().width / 2 - 7, y + 3, frame.area().width / 2, count};
    for (int index = 0; index < count; ++index) {
        frame.write({list.x, list.y + index}, key_name(entries[index].hotkey),
                    theme.colour(Colour::yellow));
        frame.write({list.x + 3, list.y + index}, shortened(entries[index].label, list.width),
                    index == chosen ? theme.highlighted({}) : Style{});
    }
    write_centred(frame, frame.area().bottom(), "Arrows and Enter choose, Esc leaves",
                  theme.quiet());
    frame.cursor = {list.x + 3, list.y + chosen};
    return list;
}

std::optional<std::size_t> choose_on_title(Console& console,
                                           const std::vector<MenuEntry>& entries) {
    const int count = static_cast<int>(entries.size());
    for (int chosen = 0;;) {
        Rect list;
        const Key pressed = console.ask(
            [&](Frame& frame) { list = draw_title(frame, console.theme, entries, chosen); });
        const auto keyed = std::ranges::find(entries, pressed, &MenuEntry::hotkey);
        if (is_cancel(pressed)) {
            return std::nullopt;
        }
        if (pressed == key::enter || keyed != entries.end()) {
            return pressed == key::enter ? chosen : keyed - entries.begin();
        }
        if (pressed == key::click && list.contains(console.pointer())) {
            return console.pointer().y - list.y;
        }
        chosen = (chosen + sign(scroll_for(console, pressed, 1)) + count) % count;
    }
}

std::optional<std::size_t> choose_lettered(Console& console, Menu menu) {
    assign_hotkeys(menu);
    return choose(console, backdrop(console.theme), menu);
}

/// The first is the one to recommend: the tutorial to a new player, and after that a short game.
std::vector<MenuEntry> title_entries(const content::Content& content, const view::Book& book) {
    const content::CampaignRef night = content.tuning.start.short_campaign;
    const bool is_new =
        content.tutorial && !book.has_a_game() && !book.has(view::Chapter::lessons, "tutorial");
    std::vector<MenuEntry> entries;
    const auto offer = [&](bool applies, std::string label, Key key) {
        if (applies) {
            entries.push_back({std::move(label), key});
        }
    };
    offer(content.tutorial && is_new, "Tutorial: start here", U't');
    offer(bool{night}, night ? content[night].name + ": 45 minutes" : "", U'1');
    offer(true, night ? "New game: the long road" : "New game", U'n');
    offer(night && book.has_a_game(), "The daily night", U'd');
    offer(content.tutorial && !is_new, "Tutorial", U't');
    offer(!content.puzzles.empty(), "Puzzles", U'p');
    offer(!is_new, "The book of tales", U'b');
    entries.insert(entries.end(), {{"Scores", U's'},
                                   {"Replays", U'r'},
                                   {"Options", U'o'},
                                   {"How to play", U'?'},
                                   {"Quit", U'q'}});
    return entries;
}

} // namespace

TitleChoice show_title(Console& console, const content::Content& content, const view::Book& book,
                       std::span<const std::string> saved_games) {
    std::vector<MenuEntry> entries = title_entries(content, book);
    Menu saves{"Continue"};
    for (const std::string& name : saved_games) {
        saves.entries.push_back({name});
    }
    if (!saved_games.empty()) {
        entries.insert(entries.begin(),
                       {saved_games.size() == 1 ? "Continue " + saved_games[0] : "Continue", U'c'});
    }
    for (;;) {
        const auto chosen = choose_on_title(console, entries);
        switch (chosen ? entries[*chosen].hotkey : U'q') {
        case U'c':
            if (const auto save = saved_games.size() == 1 ? 0 : choose_lettered(console, saves)) {
                return title::Continue{*save};
            }
            break;
        case U'n':
            return title::NewGame{};
        case U'1':
            return title::Night{};
        case U'd':
            return title::Contest{};
        case U'b':
            show_book(console, content, book);
            break;
        case U't':
            return title::Tutorial{};
        case U'p':
            return title::Puzzles{};
        case U'r':
            return title::Replays{};
        case U'o':
            show_options(console, backdrop(console.theme), content);
            break;
        case U's':
            return title::Scores{};
        case U'?':
            show_help(console, content);
            break;
        default:
            return title::Quit{};
        }
    }
}

std::optional<std::string> ask_name(Console& console, const std::string& suggested,
                                    const NameCheck& find_fault) {
    return ask_text(console, backdrop(console.theme),
                    {"Your name", "Type a name, or take this one.", suggested, find_fault});
}

std::optional<content::ClassRef> ask_class(Console& console, const content::Content& content) {
    // The sturdiest first, since that is the best to learn with.
    std::vector<content::ClassRef> roles = content.all<content::ClassDef>();
    std::ranges::stable_sort(roles, std::greater{}, [&](content::ClassRef role) {
        return content[content[role].body].hp;
    });
    Menu menu{"Your class"};
    for (const content::ClassRef role : roles) {
        const content::Look& look = content[content[role].body].look;
        menu.entries.push_back(
            {capitalised(look.name), 0, look.description + " " + content[role].vows});
    }
    menu.entries.front().aside = "best to learn with";
    const auto chosen = choose_lettered(console, menu);
    return chosen ? std::optional{roles[*chosen]} : std::nullopt;
}

} // namespace andon::ui
