// What each part of a lantern gives, and what it costs.
#include "rules/gear/trial.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

using enum Measure;
using enum Change;

// clang-format off
constexpr auto gifts = std::to_array<Trial>({
    {"pole_frame", "@..x", "s", light_at_x, more},
    {"pole_frame", "a:@~~m", "s..........", taken, less},
    {"revolving_frame", "@..m", "s...", summons, more},
    {"lens_frame", "@........x", "E", light_at_x, more},
    {"lens_frame", "@....m", "E", afflictions, more},
    {"twin_frame", "x..@", "E", light_at_x, more},
    {"hat_frame", "@", "s", light_on_hero, less},
    {"spring_frame", "@", "s", time, less},
    {"iron_frame", ".@", "sX", light_on_hero, more},
    {"iron_frame", "@m", "s..........", taken, less},
    {"shell_frame", "@o", "l", oil, more},
    {"bell_frame", "@.#.m", "s.", traces, more},
    {"mirror_frame", "s:@.m", "E", afflictions, more},
    {"sutra_paper", "s:@m", "s...", dealt, more},
    {"indigo_paper", "g:@...m", "s...", alertness, less},
    {"crest_paper", "g:@...m", "s...", alertness, less},
    {"black_paper", "*@", "s", light_on_hero, less},
    {"red_paper", "G:@.m", "s..", alertness, less},
    {"red_paper", "@m", "s..........", taken, less},
    {"silver_paper", "s:@m", "sFFFFFFFFFF", dealt, more},
    {"dutch_glass", "@.....x", "s", light_at_x, more},
    {"dutch_glass", "p:@..m", "s..", traces, more},
    {"oiled_paper", "@m", "s..........", dealt, more},
    {"peony_paper", "s:@m", "s..........", attacks, less},
    {"eyed_paper", "@#.x", "s", sees_x, more},
    {"fish_oil", "@", "s.", oil, more},
    {"foxfire_fuel", ".@", "sX", light_on_hero, more},
    {"soul_fuel", "2@m", "shhhFFFFFFFFFF", dealt, more},
    {"camphor", "s:@m", "..s", afflictions, more},
    {"pine_resin", "@m.x*", "s..s", sees_x, less},
    {"sandalwood", "@", "Hs....", health, more},
    {"firefly_oil", "@m", "sFFFs", light_at_m, more},
    {"snow_oil", "@m", "s..........", attacks, less},
    {"blood_oil", "@m", "sFFFFFFFFFF", dealt, more},
    {"temple_oil", "@..", "sC", ki, more},
    {"oiwa_paper", "@m", "s..........", attacks, less},
});
// clang-format on

// clang-format off
constexpr auto prices = std::to_array<Trial>({
    {"pole_frame", ".@", "sT", refusals, more},
    {"revolving_frame", "@", "E", refusals, more},
    {"lens_frame", "@...|..x.", "E", light_at_x, less},
    {"twin_frame", "@", "O", refusals, more},
    {"hat_frame", "@", "E", refusals, more},
    {"spring_frame", "G:@......m", "s.", alertness, more},
    {"iron_frame", "@", "ss", time, more},
    {"shell_frame", "@...x", "s", light_at_x, less},
    {"bell_frame", "g:m.@.", "El", alertness, more},
    {"mirror_frame", "@.m", "E", oil, less},
    {"sutra_paper", "s:@#...m", "s.", alertness, more},
    {"indigo_paper", "@x", "s", light_at_x, less},
    {"black_paper", "s:*@m", "s..........", taken, more},
    {"red_paper", "s:@m", "sFFFFFFFFFFFFFFFFFFFF", dealt, less},
    {"silver_paper", "a:@~~m", "s..........", taken, more},
    {"dutch_glass", "@", "s.", oil, less},
    {"oiled_paper", "@f", "sl..", taken, more},
    {"peony_paper", "s:@=m", "s..........", taken, more},
    {"eyed_paper", "@m", "s..", accuracy, less},
    {"fish_oil", "d:@#...m", "s.", alertness, more},
    {"foxfire_fuel", "@", "s.", ki, less},
    {"foxfire_fuel", "s:@m", "AsFFFFFFFFFF", dealt, less},
    {"soul_fuel", "@", "s.", oil, less},
    {"camphor", "@", "s.", oil, less},
    {"pine_resin", "G:@.....m", "s..", alertness, more},
    {"sandalwood", "@", "Hs....", oil, less},
    {"firefly_oil", "@...x", "s", light_at_x, less},
    {"snow_oil", "@.", "ssl", time, more},
    {"blood_oil", "@m", "s..........", taken, more},
    {"temple_oil", "@..", "sC", oil, less},
    {"oiwa_paper", "@...x", "s", light_at_x, less},
});
// clang-format on

Outfit lantern_with(std::string_view part) {
    return {"lantern", {.parts = {keyed<content::ItemDef>(part)}}};
}

TEST_CASE("each part gives something, and costs something", "[rules][gear]") {
    for (const auto trials : {std::span<const Trial>{gifts}, std::span<const Trial>{prices}}) {
        for (const Trial& trial : trials) {
            check_trial(trial, {"lantern"}, lantern_with(trial.key));
        }
    }
}

TEST_CASE("crest paper fools nobody once a weapon is drawn", "[rules][gear]") {
    const Outfit crested = lantern_with("crest_paper");
    CHECK(outcome_of({"", "g:@...m", "As...", alertness, more}, crested) >
          outcome_of({"", "g:@...m", ".s...", alertness, more}, crested));
}

TEST_CASE("parts combine", "[rules][gear]") {
    const auto sutra = keyed<content::ItemDef>("sutra_paper");
    const Outfit both{"lantern", {.parts = {keyed<content::ItemDef>("lens_frame"), sutra}}};
    check_trial({"a sutra beam burns from afar", "s:@.......=m", "E...", dealt, more},
                lantern_with("sutra_paper"), both);
}

TEST_CASE("no part is without its trials", "[rules][gear]") {
    const content::Content& content = *test_content();
    for (const content::ItemRef item : content.all<content::ItemDef>()) {
        const std::string& key = content.key(item);
        CAPTURE(key);
        CHECK((!content[item].part ||
               (covers(gifts, key) && (covers(prices, key) || key == "crest_paper"))));
    }
}

} // namespace
} // namespace andon::test
