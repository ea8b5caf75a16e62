// Fitting parts, spending wicks, the pouch, gifts, prizes and unknown qualities.
#include "base/search.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace andon::test {
namespace {

using content::ItemDef;
using content::QualityDef;

const view::CarriedItem& lantern_in(const Scene& scene) {
    return *scene.knowledge().lantern();
}

TEST_CASE("a part replaces the one in its socket, and the lantern stays as full", "[rules][gear]") {
    Scene scene{"@"};
    const int plain = lantern_in(scene).turns_left;
    scene.play(action::Use{{scene.give("fish_oil")}});
    CHECK(lantern_in(scene).turns_left == 3 * plain);
    scene.play(action::Use{{scene.give("camphor")}});
    scene.reload();
    CHECK(lantern_in(scene).name == "a camphor lantern");
    CHECK(lantern_in(scene).turns_left == plain / 2);
    CHECK(scene.carried('@', "fish_oil") == 1);
    CHECK(scene.refusal(action::Use{{scene.give("camphor")}}) == Code::already_fitted);
    scene.play(action::Unfit{content::Socket::fuel});
    CHECK(lantern_in(scene).turns_left == plain);
    CHECK(scene.refusal(action::Unfit{content::Socket::fuel}) == Code::empty_socket);
}

TEST_CASE("a spare part does nothing, and nor does one in a shut lantern", "[rules][gear]") {
    Scene scene{"@s", {.legend = creature('s', "test_spirit")}};
    const char paper = scene.give("sutra_paper");
    scene.play(action::Shutter{});
    scene.play(action::Shutter{});
    scene.play(action::Use{{paper}});
    scene.wait(2);
    CHECK(scene.count<fact::Wounded>('s') == 0);
    scene.play(action::Shutter{});
    CHECK(scene.count<fact::Wounded>('s') == 1);
}

TEST_CASE("parts and ammunition are carried with a full pack", "[rules][gear]") {
    Scene scene{"@a", {.legend = thing('a', "arrow", 3)}};
    while (scene.knowledge().hero.letters_used() < view::pack_slots) {
        scene.give("test_sword");
    }
    scene.walk("l");
    scene.play(action::PickUp{});
    CHECK_FALSE(view::is_pack_letter(scene.give("pole_frame")));
    CHECK(scene.carried('@', "arrow") == 3);
    CHECK(scene.carried('@', "pole_frame") == 1);
}

TEST_CASE("the third wick wakes a thing with the power that is chosen", "[rules][gear]") {
    Scene scene{"@"};
    const char spear = scene.give("spear");
    CHECK(scene.refusal(action::Invest{spear}) == Code::no_wick);
    scene.give("wick", 7);
    CHECK(scene.refusal(action::Invest{scene.give("test_salve")}) == Code::takes_no_wick);
    CHECK(scene.refusal(action::Invest{spear, 2}) == Code::no_such_power);
    const std::vector<content::QualityRef> powers =
        scene.game().powers_for(keyed<ItemDef>("spear"));
    REQUIRE(powers.size() == 2);
    for (int wicks = 1; wicks <= 5; ++wicks) {
        scene.play(action::Invest{spear, wicks <= 3 ? 1 : 0});
        scene.reload();
        CHECK(scene.count<fact::ThingWoke>() == (wicks >= 3 ? 1 : 0));
    }
    CHECK(scene.refusal(action::Invest{spear}) == Code::takes_no_wick);
    const auto& pack = scene.knowledge().hero.pack;
    const content::Make& make = std::ranges::find(pack, spear, &view::CarriedItem::letter)->make;
    CHECK(make.qualities == std::vector{powers[1]});
    CHECK(make.called == (*test_content())[powers[1]].wakes->called);
    CHECK(scene.carried('@', "wick") == 2);
}

TEST_CASE("only one gift may be taken, and its stone takes its price once", "[rules][gear]") {
    Scene scene{"@a", {.legend = ground('a', "cursing_stone")}};
    scene.walk("l");
    for (const std::string_view key : {"spear", "pole_frame", "striker"}) {
        scene.play(action::Drop{{scene.give(key)}});
    }
    scene.edit([&](rules::RuleContext& context) {
        std::ranges::for_each(context.level().piles.at(scene.at('a')),
                              [](world::Item& item) { item.gift = true; });
    });
    scene.play(action::Drop{{scene.give("test_salve")}});
    scene.reload();
    CHECK(scene.question<view::question::Gift>(action::PickUp{1}).others == 2);
    scene.play(action::PickUp{1}, true);
    CHECK(scene.level().piles.at(scene.at('a')).size() == 1);
    scene.play(action::Drop{{scene.letter_of("pole_frame")}});
    scene.play(action::PickUp{1});
    CHECK(scene.count<fact::ConditionGained>('@') == 1);
}

TEST_CASE("a boss leaves a find", "[rules][gear]") {
    const std::string_view boss = GENERATE("bandit_chief", "founder", "magistrate", "nine_tails",
                                           "iron_king", "drowned_bride");
    Scene scene{"@b.", {.legend = creature('b', boss)}};
    scene.edit('b', [](world::Actor& actor) { actor.hp = 1; });
    for (int tries = 0; tries < 20 && scene.find('b') != nullptr; ++tries) {
        scene.submit(action::Strike{{scene.actor('b').pos}}, true);
    }
    REQUIRE(scene.count<fact::PrizeLeft>() == 1);
    CHECK((*test_content())[scene.facts<fact::PrizeLeft>().front().thing.kind].is(
        content::ItemTrait::drawn));
}

TEST_CASE("the notebook rules out the qualities that would have shown", "[rules][gear]") {
    Scene scene{"@d", {.legend = creature('d', "test_dummy")}};
    const auto barbed = keyed<QualityDef>("barbed");
    scene.play(action::Use{{scene.give("test_sword", 1, {.qualities = {barbed}})}});
    CHECK(scene.knowledge().hero.pack.back().name == "an uncanny sword");
    CHECK(contains(scene.game().notebook().uncanny.at(0).may_be, keyed<QualityDef>("firefly")));
    while (scene.count<fact::BlowLanded>() == 0) {
        scene.play(action::Strike{{scene.at('d')}}, true);
    }
    scene.reload();
    const view::UncannyPage page = scene.game().notebook().uncanny.at(0);
    CHECK(contains(page.ruled_out, keyed<QualityDef>("firefly")));
    CHECK(contains(page.may_be, barbed));
    scene.play(action::Use{{scene.give("naming_charm")}});
    CHECK(scene.knowledge().hero.pack.back().name == "a barbed sword");
}

TEST_CASE("whoever asks for a lantern gets the plainest, without its parts", "[rules][gear]") {
    Scene scene{"@"};
    scene.give("lantern", 1, {.rank = 1, .parts = {keyed<ItemDef>("pole_frame")}});
    scene.give("lantern");
    const auto hand_one_over = [&] {
        scene.edit([](rules::RuleContext& context) {
            rules::use_up(context, *context.hero(), keyed<ItemDef>("lantern"), 1);
        });
    };
    hand_one_over();
    CHECK(lantern_in(scene).name == "a +1 pole lantern");
    hand_one_over();
    CHECK(scene.carried('@', "pole_frame") == 1);
}

TEST_CASE("gear cannot keep a thrifty lantern full, and says nothing of its oil", "[rules][gear]") {
    Scene scene{"@"};
    scene.play(action::Use{{scene.give("foxfire_fuel")}});
    scene.play(action::Use{{scene.give("seed_press")}});
    scene.play(action::Shutter{});
    scene.wait(60);
    const int oil = lantern_in(scene).turns_left;
    scene.forget();
    scene.wait(120);
    CHECK(lantern_in(scene).turns_left == oil - 120 + 2 * 25);
    CHECK(scene.told().empty());
}

TEST_CASE("the ranks of a skill do not share a cooldown", "[rules][gear]") {
    Scene scene{"@b", {.legend = creature('b', "test_brute")}};
    scene.edit('@', [](world::Actor& hero) {
        hero.skills[keyed<content::SkillDef>("hardiness")] = 3;
        hero.hp = 140;
    });
    scene.wait(8);
    CHECK(scene.count<fact::ConditionGained>('@') == 1);
}

TEST_CASE("an umbrella is no cover from a spear", "[rules][gear]") {
    Scene scene{"@.s", {.legend = creature('s', "spear_doll")}};
    const int bare = scene.game().matchup(scene.at('s')).value().theirs.at(0).hit;
    scene.give("old_umbrella");
    scene.edit('@', [](world::Actor& hero) { hero.pack.back().worn = true; });
    const int evasion = scene.knowledge().hero.stats.evasion;
    CHECK(scene.game().matchup(scene.at('s')).value().theirs.at(0).hit >= bare - evasion);
}

TEST_CASE("crest paper is no disguise to lose while a weapon is drawn", "[rules][gear]") {
    Scene scene{"@.g", {.legend = creature('g', "test_guard")}};
    scene.give("test_sword");
    scene.edit('@', [](world::Actor& hero) {
        hero.pack.back().worn = true;
        hero.pack.front().parts = {keyed<ItemDef>("crest_paper")};
    });
    scene.play(action::Shutter{});
    scene.wait(3);
    CHECK(scene.awareness('g') == Awareness::hunting);
    CHECK(scene.count<fact::Unmasked>() == 0);
}

template <class Def>
std::vector<content::Ref<Def>> all_that(const auto& test) {
    std::vector<content::Ref<Def>> refs = test_content()->all<Def>();
    std::erase_if(refs, [&](content::Ref<Def> ref) { return !test((*test_content())[ref]); });
    return refs;
}

/// More than a real game would allow: any qualities on anything, and a belt of six.
void fit_out_at_random(Scene& scene, Rng& rng) {
    const content::Content& content = *test_content();
    const auto qualities =
        all_that<QualityDef>([](const QualityDef& each) { return !each.fits.empty(); });
    const auto parts = all_that<ItemDef>([](const ItemDef& each) { return each.part.has_value(); });
    const auto wear = [&](content::Slot slot) {
        const auto kinds = all_that<ItemDef>([&](const ItemDef& each) {
            return each.slot == slot && each.is(content::ItemTrait::drawn);
        });
        const content::Make make{.qualities = {rng.pick(qualities), rng.pick(qualities)},
                                 .rank = rng.below(3)};
        scene.give(content.key(rng.pick(kinds)), 1, make);
        scene.edit('@', [](world::Actor& hero) { hero.pack.back().worn = true; });
    };
    wear(content::Slot::weapon);
    wear(content::Slot::body);
    for (int gadgets = 0; gadgets < 6; ++gadgets) {
        wear(content::Slot::belt);
    }
    for (int fitted = 0; fitted < 6; ++fitted) {
        scene.submit(action::Use{{scene.give(content.key(rng.pick(parts)))}}, true);
    }
    scene.give("wick", 4);
}

TEST_CASE("random builds play without a crash or an endless chain", "[rules][gear][property]") {
    // A chain that only the engine's own limit of 1,000 effects ended would go far past this.
    constexpr int most_reactions = 60;
    int reactions = 0;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        CAPTURE(seed);
        Rng rng{seed};
        Scene scene = crowded_house(seed);
        fit_out_at_random(scene, rng);
        for (int step = 0; step < 120 && !scene.knowledge().ending; ++step) {
            scene.forget();
            const view::Action invest =
                action::Invest{static_cast<char>('a' + rng.below(14)), rng.below(2)};
            scene.submit(rng.percent(4) ? invest : random_action(scene.knowledge(), rng), true);
            REQUIRE(scene.count<fact::Reacted>() + scene.count<fact::Attacked>() +
                        scene.count<fact::Wounded>() <
                    most_reactions);
            reactions += scene.count<fact::Reacted>();
        }
        const std::uint64_t hash = scene.hash();
        scene.reload();
        CHECK(scene.hash() == hash);
    }
    CHECK(reactions > 100);
}

} // namespace
} // namespace andon::test
