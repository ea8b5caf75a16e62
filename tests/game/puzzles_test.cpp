#include "base/text.hpp"
#include "sim/bot_game.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"
#include "support/surroundings.hpp"

#include <array>
#include <sstream>

namespace andon::test {
namespace {

/// One for each file in maps/puzzles. A bare word is steps by the keys `hjklyubn`, with `.` to
/// wait. After a colon comes a direction or a cell.
constexpr std::array solutions{
    "shutter lllllllllllllljj",
    "k leap:k llllllll leap:l lllljjj",
    "leap:l work:n llllllll leap:l",
    "lljjl shutter leap:l lllllll",
    "lnulnl chokehold:8,2 nl leap:l",
    "l leap:l llj",
    "shutter njjllkklln work:h llllll",
    "uunnl leap:l",
    "throw:10,5 llll.lhbullllllll leap:l",
    "ljkl leap:l ljjjjhhhhhh leap:h",
    "lj leap:j lluluulllll leap:l",
    "k work:k j leap:j lllllkklll leap:l",
    "u leap:l j.nulllll leap:l",
    "llllljkllljjjjhhhhhhhh",
    "nnu drop llllllllllllll leap:l",
    "k leap:k llllll work:l h leap:h hhhjjjll leap:l llllllll leap:l",
    "ll.............jjjllllllhkk..jjlll leap:l",
    "lnulll work:n l leap:l lllllll",
    "l leap:l lllll aim:k lll leap:l l",
    "ljllllllllll shutter drop lll leap:l",
};

Direction way_of(char key) {
    return static_cast<Direction>(std::string_view{"kulnjbhy"}.find(key));
}

view::Action action_of(const std::string& verb, const std::string& detail) {
    // A puzzle's kit is one thing.
    constexpr char kit = 'a';
    if (verb == "shutter") {
        return action::Shutter{};
    }
    if (verb == "drop") {
        return action::Drop{{kit}};
    }
    if (verb == "aim") {
        return action::AimBeam{{way_of(detail.at(0))}};
    }
    if (verb == "leap") {
        return action::Leap{{way_of(detail.at(0))}};
    }
    if (verb == "work") {
        return action::Operate{{way_of(detail.at(0))}};
    }
    const Pos cell{std::stoi(detail), std::stoi(detail.substr(detail.find(',') + 1))};
    if (verb == "throw") {
        return action::Throw{kit, cell};
    }
    return action::Cast{game_content()->find<content::SpellDef>(verb), cell};
}

std::vector<view::Action> actions_of(const std::string& solution) {
    std::vector<view::Action> actions;
    std::istringstream words{solution};
    for (std::string word; words >> word;) {
        if (word.find_first_not_of("hjklyubn.") != std::string::npos) {
            const std::size_t colon = word.find(':');
            actions.push_back(action_of(word.substr(0, colon), word.substr(colon + 1)));
            continue;
        }
        for (const char key : word) {
            actions.push_back(key == '.' ? view::Action{action::Wait{}}
                                         : action::Step{{way_of(key)}});
        }
    }
    return actions;
}

std::optional<view::Fate> fate_after(const content::VaultDef& map, const std::string& moves) {
    const game::Setup setup{"Jiro", game_content()->key(map.puzzle.value().role)};
    game::Game game{game_content(), game::begin_scenario(*game_content(), setup, map).world};
    for (const view::Action& action : actions_of(moves)) {
        game.submit({action, true});
    }
    const auto& ending = game.world().ending;
    return ending ? std::optional{ending->fate} : std::nullopt;
}

TEST_CASE("every puzzle has a solution", "[game][puzzles]") {
    const std::vector<content::VaultDef>& puzzles = game_content()->puzzles;
    REQUIRE(puzzles.size() == solutions.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        INFO(puzzles[index].puzzle.value().title);
        CHECK(fate_after(puzzles[index], solutions.at(index)) == view::Fate::won);
    }
}

TEST_CASE("a puzzle is lost by breaking its terms", "[game][puzzles]") {
    CHECK(fate_after(game_content()->puzzles.at(0), "lllllllllllllljj") == view::Fate::quit);
    CHECK(fate_after(game_content()->puzzles.at(3), "lljjllllllllll") == view::Fate::quit);
}

TEST_CASE("the standing answer fails at least sixteen puzzles with every class",
          "[game][puzzles]") {
    const content::SharedContent& content = game_content();
    const auto is_failed = [&](const content::VaultDef& map) {
        return std::ranges::none_of(content->all<content::ClassDef>(), [&](content::ClassRef role) {
            return sim::play_bot_game({content, 1}, {"Bot", content->key(role)},
                                      {.style = bot::PlayStyle::switcher, .scenario = map})
                .won();
        });
    };
    CHECK(std::ranges::count_if(content->puzzles, is_failed) >= 16);
}

} // namespace
} // namespace andon::test
