// A drawn map, played through game::Game: commands go in, and knowledge and facts come out.
//
// A letter that no legend explains marks a cell of floor. Any glyph that is drawn once names its
// cell, and whoever began there. `*` is a lit lamp and `(` a lit torch, both from tests/data.
#pragma once

#include "base/failure.hpp"
#include "game/game.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace andon::test {

namespace action = view::action;
namespace fact = view::fact;
using Code = view::Refusal::Code;
using content::Cue;
using view::Awareness;
using view::Brightness;

/// The game's content with tests/data beside it, loaded once. The figures of sight, noise and
/// combat are fixed, so that a drawn map keeps its meaning when the game is tuned.
const content::SharedContent& test_content();

/// A definition of the test content.
template <class Def>
content::Ref<Def> keyed(std::string_view key) {
    const auto ref = test_content()->find<Def>(key);
    if (!ref) {
        throw Failure(std::string{"the test content lacks "}.append(key));
    }
    return ref;
}

/// Lines of a legend, to be joined with `+`.
std::string creature(char glyph, std::string_view key, Direction facing = Direction::west);
std::string sleeper(char glyph, std::string_view key);
std::string thing(char glyph, std::string_view key, int count = 1);
std::string ground(char glyph, std::string_view key);

struct Staging {
    std::string legend; ///< TOML, as under a drawn map's [legend].
    bool dark = false;
    std::string role = "tester"; ///< Silent, hard to kill, and carrying a shuttered lantern.
    std::uint64_t seed = 1;
    std::string below;          ///< A second level, whose `<` is joined to the first one's `>`.
    std::string place = "cave"; ///< What the two levels are part of, if there are two.
    view::Terms terms;
};

/// The world that a drawing begins as. The drawing may be indented; debug commands are allowed.
world::World stage(std::string_view drawing, const Staging& staging = {});

class Scene {
public:
    explicit Scene(std::string_view drawing, const Staging& staging = {});
    /// Plays on from any world made with `test_content()`.
    explicit Scene(world::World world);

    /// References into these, and to actors, last until the next `edit` or `reload`.
    game::Game& game() const { return *game_; }
    const world::World& world() const { return game_->world(); }
    const world::Level& level() const { return world().levels.at(world().here); }
    const view::Knowledge& knowledge() const { return game_->knowledge(); }

    Pos at(char glyph) const;
    bool names_a_creature(char glyph) const { return cast_.contains(glyph); }
    world::ActorId id(char glyph) const;
    /// Null once it is dead or on another level.
    const world::Actor* find(char glyph) const;
    const world::Actor& actor(char glyph) const;
    const world::Actor& hero() const;
    Awareness awareness(char glyph) const { return actor(glyph).mind.awareness; }
    int steps_apart(char one, char other) const;
    Brightness brightness(char glyph) const;
    bool is_lit(char glyph) const { return brightness(glyph) != Brightness::dark; }
    const std::string& terrain(char glyph) const;
    /// How many items of a kind lie at a cell, or are in someone's pack.
    int lying(Pos pos, std::string_view key) const;
    int carried(char glyph, std::string_view key) const;
    char letter_of(std::string_view key) const;

    view::Reply submit(const view::Action& action, bool confirmed = false);
    /// Throws unless the command is accepted.
    void play(const view::Action& action, bool confirmed = false);
    /// Steps by the keys `hjklyubn`; `.` waits.
    void walk(std::string_view keys);
    /// Works without a hero too.
    void wait(int count = 1);
    /// Waits until something holds. False if it still does not after so many turns.
    bool wait_until(const std::function<bool()>& holds, int most_turns);
    /// Submits it. Nothing if it is accepted or questioned.
    std::optional<Code> refusal(const view::Action& action);
    /// Throws unless it is met with this kind of question.
    template <class Kind>
    Kind question(const view::Action& action) {
        return std::get<Kind>(std::get<view::NeedsConfirming>(submit(action)).why);
    }
    bool is_questioned(const view::Action& action);
    /// Moves the hero in no time.
    void teleport(char glyph) { play(action::DebugTeleport{{at(glyph)}}); }

    /// What has truly happened since the start or `forget`, with each creature's kind filled in.
    template <class Kind>
    std::vector<Kind> facts() const {
        return only<Kind>(*facts_);
    }
    template <class Kind>
    int count() const {
        return static_cast<int>(facts<Kind>().size());
    }
    template <class Kind, std::predicate<Kind> Test>
    int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(facts<Kind>(), test));
    }
    /// Of those whose `who` began at a glyph.
    template <class Kind>
    int count(char glyph) const {
        return count<Kind>([who = id(glyph)](const Kind& each) { return each.who.id == who; });
    }
    /// Hit or miss, in melee or by a missile.
    int attacks_on(char glyph) const;
    int times_spoken(Cue cue) const;

    /// What the hero made of it all.
    const std::vector<view::Fact>& perceived() const { return perceived_; }
    template <class Kind>
    std::vector<Kind> perceived() const {
        return only<Kind>(perceived_);
    }
    /// The same in words, one message to a line. For tests of the narration and the screen.
    const std::string& told() const { return told_; }
    void forget();

    /// Changes the world from outside the rules, and plays on from the result.
    void edit(const std::function<void(rules::RuleContext&)>& change);
    void edit(char glyph, const std::function<void(world::Actor&)>& change);
    /// Into the hero's pack. Returns its letter.
    char give(std::string_view key, int count = 1, const content::Make& make = {});
    void douse(Pos pos);
    /// Goes through a snapshot's bytes and back.
    void reload();
    std::uint64_t hash() const;

private:
    template <class Kind>
    static std::vector<Kind> only(const std::vector<view::Fact>& all) {
        std::vector<Kind> found;
        for (const view::Fact& each : all) {
            if (const Kind* wanted = each.as<Kind>()) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    rules::Observer fact_recorder() const;
    void record(const view::Accepted& report);
    void resume(world::World world);

    std::unique_ptr<game::Game> game_;
    std::multimap<char, Pos> cells_;
    std::map<char, world::ActorId> cast_;
    /// Shared with the game's observer, which must not point into a scene that may be moved.
    std::shared_ptr<std::vector<view::Fact>> facts_ = std::make_shared<std::vector<view::Fact>>();
    std::vector<view::Fact> perceived_;
    std::string told_;
};

} // namespace andon::test
