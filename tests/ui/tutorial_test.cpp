#include "ui/shell/tutorial.hpp"

#include "base/paths.hpp"
#include "base/search.hpp"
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
            note_lesson();
            return "Enter";
        }
        if (wanted_.empty() && std::exchange(aiming_, false)) {
            return "Right";
        }
        if (shows("Esc leaves")) {
            return choose(shows("Are you sure?"));
        }
        return act_on(note_lesson(), words);
    }

private:
    static constexpr Rect map{0, 3, 58, 14};

    /// Its title, if one is up.
    std::string note_lesson() {
        const std::string row = terminal_.screen().row(map.bottom() + 1).substr(0, map.width);
        if (row.find(" of ") == std::string::npos || row.find(':') == std::string::npos) {
            return "";
        }
        const std::size_t start = row.find(':') + 1;
        std::string title{trimmed(row.substr(start, row.find("--") - start))};
        if (!contains(lessons_seen, title)) {
            lessons_seen.push_back(title);
        }
        return title;
    }

    std::string choose(bool is_a_question) {
        if (is_a_question) {
            wanted_ = {"Yes"};
        }
        if (wanted_.empty()) {
            return "Esc";
        }
        if (!text_at_cursor(terminal_).starts_with(wanted_.front())) {
            return "Down";
        }
        wanted_.erase(wanted_.begin());
        return "Enter";
    }

    std::string from_menu(std::vector<std::string> labels) {
        wanted_ = std::move(labels);
        return "Enter";
    }

    std::string aim_east() {
        aiming_ = true;
        return from_menu({"Aim the lantern"});
    }

    std::string act_on(const std::string& title, const std::string& words) {
        const auto shows = [&](std::string_view text) {
            return words.find(text) != std::string::npos;
        };
        const std::map<std::string, std::vector<std::string>> by_menu{
            {"The pack", {"Inventory", "% a rice ball", "Eat"}},
            {"Light", {"Open or shutter"}},
            {"Darkness", {"Open or shutter"}},
            {"Spirits", {"Open or shutter"}},
            {"Ki", {"Use an art", "Healing prayer"}}};
        if (const auto* labels = find_in(by_menu, title)) {
            return from_menu(*labels);
        }
        if (shows("A blow is coming here")) {
            return step_aside();
        }
        if (title == "Doors and things") {
            return shows("Here: a rice ball") ? from_menu({"Pick up"}) : "Right";
        }
        if (title == "Lamps") {
            return steps_to(U'*') == 1 ? from_menu({"Douse"}) : step_to(U'*');
        }
        if (title == "The beam" || (title == "Dazzling" && steps_to(U'b') <= 2)) {
            return aim_east();
        }
        if (title == "Rest") {
            return steps_to(U'*') <= 2 ? from_menu({"Rest until healed"}) : step_to(U'*');
        }
        if (title == "Honour") {
            return steps_to(U'b') == 1 ? from_menu({"Spare"}) : step_to(U'b');
        }
        if (title == "Stairs") {
            return std::exchange(by_the_stairs_, steps_to(U'>') == 1) ? from_menu({"Go down"})
                                                                      : step_to(U'>');
        }
        if (title == "A fight" || title == "The living" || title == "Dazzling") {
            return shows(" hit ") && shows("%") ? from_menu({"Attack or approach"}) : step_to(0);
        }
        return step_to(U'X');
    }

    std::string step_aside() const {
        const render::Frame& screen = terminal_.screen();
        return screen[screen.cursor + Direction::north].glyph == U'.' ? "Up" : "Down";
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
    std::vector<std::string> wanted_; ///< From one menu after another.
    bool aiming_ = false;
    bool by_the_stairs_ = false;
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
    CHECK(pupil.lessons_seen.size() == tutorial.plan.lessons.size());
    CHECK(knowledge.statistics.kills == 1);
    CHECK(knowledge.statistics.spared == 1);
    CHECK(knowledge.hero.honour > content.tuning.honour.start);
}

TEST_CASE("no lesson is walked past without a question", "[ui]") {
    const content::Content& content = *game_content();
    const content::Tutorial& tutorial = content.tutorial.value();
    game::UnsavedSession session{
        game_content(),
        game::begin_scenario(content, {"Jiro", content.key(tutorial.plan.role)}, tutorial.map)
            .world};
    render::MemoryRenderer terminal;
    ui::Console console{terminal, content, {}};
    queue_keys(terminal, "Enter j l l l l l l l l l l l l l l l l l l l l l l l l");
    CHECK_THROWS_AS(ui::play_tutorial(console, session, tutorial), ui::HungUp);
    CHECK_THAT(words_on(terminal), says("2 of 19: Doors and things") && says("Skip it?"));
}

} // namespace andon::test
