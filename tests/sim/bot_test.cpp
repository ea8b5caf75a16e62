#include "sim/bot_game.hpp"
#include "store/save/snapshot.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {
namespace {

store::Rules game_rules() {
    return {game_content(), 1};
}

/// Every so many commands, on average, the game goes through a snapshot's bytes and back.
sim::BotPlan reloading(int gap, std::uint64_t seed) {
    return {bot::PlayStyle::careful, false,
            [gap, rng = Rng{seed}](std::unique_ptr<game::Game>& game) mutable {
                if (rng.below(gap) == 0 && !game->world().ending) {
                    const std::string bytes =
                        store::encode_snapshot(*game_content(), {}, game->world());
                    game = std::make_unique<game::Game>(
                        game_content(), store::decode_snapshot(*game_content(), bytes).world);
                }
            }};
}

/// The first that the careful bot wins, so that the test outlives a change of balance.
std::pair<game::Setup, sim::BotGame> a_win() {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const game::Setup setup{"Bot", "samurai", seed};
        if (sim::BotGame game =
                sim::play_bot_game(game_rules(), setup, {bot::PlayStyle::careful, true});
            game.won()) {
            return {setup, game};
        }
    }
    throw Failure("the careful bot won none of 30 games");
}

TEST_CASE("the whole game can be won by commands alone, with or without saving on the way",
          "[sim][whole]") {
    const auto [setup, straight] = a_win();
    CHECK(straight.past_prologue);
    CHECK(sim::play_bot_game(game_rules(), setup, reloading(1500, 1)).hash == straight.hash);
    const ScratchFolder folder;
    CHECK(store::replay(game_rules(), folder.write("win.journal", straight.journal)).hash ==
          straight.hash);
}

// At the lowest win rate that is allowed, 15%, all of so many games are lost once in 700 tries.
TEST_CASE("every class can win each campaign", "[sim][winnable]") {
    constexpr std::uint64_t most_games = 40;
    const std::string campaign = GENERATE("road", "night");
    for (const content::ClassRef role : game_content()->all<content::ClassDef>()) {
        game::Setup setup{.name = "Bot", .role = game_content()->key(role), .terms = {campaign}};
        bool won = false;
        while (!won && setup.seed++ < most_games) {
            won = sim::play_bot_game(game_rules(), setup, {}).won();
        }
        CAPTURE(campaign, setup.role);
        CHECK(won);
    }
}

TEST_CASE("many games end the same when saved and reloaded at random turns", "[.long][reloads]") {
    for (const content::ClassRef role : game_content()->all<content::ClassDef>()) {
        for (std::uint64_t seed = 1001; seed <= 1010; ++seed) {
            const game::Setup setup{"Bot", game_content()->key(role), seed};
            CAPTURE(setup.role, seed);
            CHECK(sim::play_bot_game(game_rules(), setup, reloading(1000, seed)).hash ==
                  sim::play_bot_game(game_rules(), setup, {}).hash);
        }
    }
}

} // namespace
} // namespace andon::test
