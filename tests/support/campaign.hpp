// A whole campaign, played through game::Game, with short cuts past the walking and the fighting.
//
// Everything is named by its key. A short cut that finds nobody or nothing to act on throws.
#pragma once

#include "support/scene.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace andon::test {

class Campaign : public Scene {
public:
    explicit Campaign(const std::string& role = "tester", std::uint64_t seed = 1,
                      std::string_view campaign = "first_edition");
    /// The short cuts need `debug`.
    explicit Campaign(const game::Setup& setup);
    /// On the road, from the first seed whose plan has drawn all of these flags and side quests.
    static Campaign on_the_road(const std::vector<std::string>& drawn = {},
                                const std::string& role = "tester");

    void visit(const std::string& place, int depth = 1);
    /// As `visit`, but leaves nobody there except unique creatures and the quests' targets.
    void visit_emptied(const std::string& place, int depth = 1);
    /// To a site of the province, from anywhere.
    void go_to_site(std::string_view vault);

    /// On this level. Null if there is none.
    const world::Actor* someone(std::string_view monster) const;
    /// Puts the hero next to them, and wakes them. Returns their cell.
    Pos approach(std::string_view monster);
    /// By the hero's hand.
    void kill(std::string_view monster);
    void make_yield(std::string_view monster);
    /// Takes them off the level as if they had never been there.
    void remove(std::string_view monster);
    /// Goes to where it lies or is buried on this level, and picks it up.
    void fetch(std::string_view item);

    void talk_to(std::string_view monster);
    /// The answer on offer whose text has these words in it, or null.
    const view::AnswerOption* answer(std::string_view words) const;
    void say(std::string_view words);

    void start(std::string_view quest);
    void advance(std::string_view quest, const std::string& stage);
    /// Empty if it has not begun.
    std::string stage(std::string_view quest) const;
    /// Lets the quests take notice of an `edit`, in no time.
    void settle();

    int honour() const { return world().player.standing.honour; }
    int money() const { return world().player.money; }
    void set_honour(int honour);
    void set_money(int mon);

private:
    const world::Actor& the(std::string_view monster) const;
};

} // namespace andon::test
