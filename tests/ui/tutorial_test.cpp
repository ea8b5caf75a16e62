#include "ui/shell/tutorial.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

/// Does as each lesson says, going by the screen alone, with the arrows, Enter and Esc.
class Pupil {
public:
    explicit Pupil(render::MemoryRenderer& terminal) : terminal_(terminal) {}

    std::vector<std::string> lessons_seen;

    std::string next_key() {
        const std::string words = words_on(terminal_);
        const auto shows = [&](std::string_view text) {
            return words.find(text) != std::string::npos;
        };
        if (shows("--more--")) {
            return "Enter";
        }
        if (shows("Esc leaves")) {
            wanted_ = shows("Are you sure?") ? "Yes" : wanted_;
            if (wanted_.empty()) {
                return "Esc";
            }
            const bool found = text_at_cursor(terminal_).starts_with(wanted_);
            wanted_ = found ? "" : wanted_;
            return found ? "Enter" : "Down";
        }
        const std::string title = lesson();
        if (title == "Light" || title == "Darkness" || title == "Spirits") {
            return from_menu("Open or shutter");
        }
        if (title == "Doors and things") {
            return shows("Here: a rice ball") ? from_menu("Pick up") : "Right";
        }
        if (title == "Rest") {
            return from_menu("Rest until healed");
        }
        if (title == "Honour") {
            return steps_to(U'b') == 1 ? from_menu("Spare") : step_to(U'b');
        }
        if (title == "A fight" || title == "The living") {
            return shows(" hit ") && shows("%") ? from_menu("Attack or approach") : step_to(0);
        }
        return step_to(U'X');
    }

private:
    static constexpr Rect map{0, 3, 58, 14};

    std::string lesson() {
        const std::string row = terminal_.screen().row(map.bottom() + 1).substr(0, map.width);
        const std::string title{trimmed(row.substr(row.find(':') + 1))};
        if (lessons_seen.empty() || lessons_seen.back() != title) {
            lessons_seen.push_back(title);
        }
        return title;
    }

    std::string from_menu(const std::string& label) {
        wanted_ = label;
        return "Enter";
    }

    /// Without the glyph in sight, the east edge of the map.
    Pos find(char32_t glyph) const {
        for (const Pos pos : map) {
            if (terminal_.screen()[pos].glyph == glyph) {
                return pos;
            }
        }
        return {map.right(), terminal_.screen().cursor.y};
    }

    int steps_to(char32_t glyph) const {
        return steps_between(terminal_.screen().cursor, find(glyph));
    }

    std::string step_to(char32_t glyph) const {
        const render::Frame& screen = terminal_.screen();
        const auto footing = [&](Pos pos) {
            const bool open = std::u32string_view{U" .+'X@%$"}.find(screen[pos].glyph) !=
                              std::u32string_view::npos;
            const bool watched = screen[pos].glyph == U'.' && screen[pos].style.colour == red_;
            return open ? Footing::open(watched                     ? 50
                                        : screen[pos].glyph == U' ' ? 1
                                                                    : 0)
                        : Footing::wall();
        };
        const auto path =
            find_path({map, footing, 1, 1, Diagonals::none}, screen.cursor, find(glyph));
        const Pos step = path.value().back() - screen.cursor;
        return step.x > 0 ? "Right" : step.x < 0 ? "Left" : step.y > 0 ? "Down" : "Up";
    }

    render::MemoryRenderer& terminal_;
    std::string wanted_;
    int red_ = ui::Theme{*game_content(), {}, {256}}.colour(ui::Colour::red).colour;
};

} // namespace

TEST_CASE("the tutorial can be finished with the arrows, Enter and Esc alone", "[ui]") {
    const content::Content& content = *game_content();
    const content::Tutorial& tutorial = content.tutorial.value();
    const std::uint64_t seed = GENERATE(0, 1, 2);
    game::UnsavedSession session{
        game_content(),
        game::begin_scenario(content, {"Jiro", content.key(tutorial.plan.role), seed}, tutorial.map)
            .world};
    render::MemoryRenderer terminal;
    ui::Console console{terminal, content, {}};
    Pupil pupil{terminal};
    int keys = 0;
    terminal.when_waiting = [&] {
        if (++keys == 1500) {
            FAIL(terminal.text());
        }
        queue_keys(terminal, pupil.next_key());
    };
    CHECK_FALSE(ui::play_tutorial(console, session, tutorial));

    const view::Knowledge& knowledge = session.queries().knowledge();
    CHECK_THAT(words_on(terminal), says("The tutorial is done"));
    // Rest is passed over if the fight left no wound.
    CHECK(pupil.lessons_seen.size() + 1 >= tutorial.plan.lessons.size());
    CHECK(knowledge.statistics.kills == 1);
    CHECK(knowledge.statistics.spared == 1);
    CHECK(knowledge.hero.honour > content.tuning.honour.start);
}

} // namespace andon::test
