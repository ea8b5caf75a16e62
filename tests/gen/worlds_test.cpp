// The game's own places, made whole and walked through.
#include "game/game.hpp"
#include "gen/generator.hpp"
#include "sim/survey.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

namespace action = view::action;

/// A debug game in which nothing is dealt from a budget, and nobody can die.
game::Game empty_game(int flights) {
    auto content = std::make_shared<content::Content>(*game_content());
    for (content::PlaceDef& place : content->table<content::PlaceDef>().defs) {
        place.budgets.clear();
        place.bars.clear();
        place.flights = flights;
    }
    for (content::CreatureDef& kind : content->table<content::CreatureDef>().defs) {
        kind.hp = 100'000;
    }
    return {content, game::begin_campaign(*content, {"Jiro", "samurai", 11, true}).world};
}

void order(game::Game& game, const view::Action& wanted) {
    REQUIRE(std::holds_alternative<view::Accepted>(game.submit({wanted, true})));
}

void visit(game::Game& game, view::LevelKey key) {
    order(game, action::DebugVisit{game_content()->key(key.place), key.depth});
}

const world::Level& level_of(const game::Game& game) {
    return game.world().levels.at(game.world().here);
}

/// Takes a stair, and checks that the hero comes out on the one that leads back.
void take(game::Game& game, const world::Stair stair) {
    const view::LevelKey from = game.world().here;
    if (game.knowledge().hero.pos != stair.pos) {
        order(game, action::DebugTeleport{stair.pos});
    }
    order(game, action::Climb{});
    REQUIRE(game.world().here == stair.to);
    const world::Stair* back = level_of(game).stair_at(game.knowledge().hero.pos);
    REQUIRE(back != nullptr);
    CHECK(back->to == from);
    CHECK(back->number == stair.number);
}

} // namespace

TEST_CASE("a small survey finds every level sound, whole and long enough", "[gen]") {
    const sim::Survey survey = sim::survey(*game_content(), {1, 4});
    CHECK(survey.levels == 4 * 23);
    CAPTURE(survey.flaws, survey.pockets);
    CHECK(survey.flaws.empty());
    CHECK(survey.pockets.empty());
    CHECK(survey.far_apart * 100 >= survey.with_way_down * 95);
    CHECK(survey.with_way_down > 0);
}

TEST_CASE("terrain depends on the seed and the level's key, and on nothing else", "[gen]") {
    const content::Content& content = *game_content();
    std::vector<view::LevelKey> keys = sim::levels_in_order(content);
    keys.erase(keys.begin());
    // The stone under a gift is dealt with it.
    const auto under_gifts = [&](gen::Draft level, view::LevelKey key) {
        const gen::Draft bare = gen::make_terrain(content, 7, key);
        for (const gen::ItemSpawn& item : level.items) {
            if (item.gift) {
                level.terrain[item.pos] = bare.terrain[item.pos];
            }
        }
        return level.terrain;
    };
    std::map<view::LevelKey, Grid<content::TerrainRef>> first;
    world::CardTally forwards;
    for (const view::LevelKey key : keys) {
        first[key] = under_gifts(gen::make_level(content, 7, {key}, forwards), key);
    }
    std::ranges::reverse(keys);
    world::CardTally backwards;
    for (const view::LevelKey key : keys) {
        CAPTURE(content.key(key.place), key.depth);
        CHECK(under_gifts(gen::make_level(content, 7, {key, {content::Hours::night, 3}}, backwards),
                          key) == first[key]);
        CHECK_FALSE(gen::make_terrain(content, 8, key).terrain == first[key]);
    }
}

TEST_CASE("every level can be entered and left by its stairs", "[gen]") {
    game::Game game = empty_game(1);
    // From the bottom up, so that each level is made after the one below it.
    std::vector<view::LevelKey> keys =
        sim::levels_in_order(*game_content(), game.world().story.plan);
    std::ranges::reverse(keys);
    keys.pop_back();
    for (const view::LevelKey key : keys) {
        CAPTURE(game_content()->key(key.place), key.depth);
        visit(game, key);
        take(game, level_of(game).stairs.front());
        take(game, *level_of(game).stair_at(game.knowledge().hero.pos));
    }
    CHECK(game.world().levels.size() == 21);
}

TEST_CASE("several flights pair off, though their levels were made out of order", "[gen]") {
    game::Game game = empty_game(3);
    const content::PlaceRef mine = game_content()->find<content::PlaceDef>("mine");
    for (const int depth : {3, 1, 2}) {
        visit(game, {mine, depth});
    }
    const std::vector<world::Stair> stairs = level_of(game).stairs;
    CHECK(stairs.size() == 6);
    for (const world::Stair& stair : stairs) {
        visit(game, {mine, 2});
        take(game, stair);
    }
}

} // namespace andon::test
