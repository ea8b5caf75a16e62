// Each feat of the book is earned by its trick, and not by the nearest thing to it.
#include "rules/mechanics/items/inventory.hpp"
#include "rules/story/acts.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using rules::RuleContext;
using Step = std::function<void(Scene&)>;

bool has_done(const Scene& scene, std::string_view feat) {
    return contains(scene.world().player.chronicle.feats, keyed<content::FeatDef>(feat));
}

Step does(const view::Action& action) {
    return [=](Scene& scene) { scene.play(action, true); };
}

Step uses(std::string_view item) {
    return [=](Scene& scene) { scene.play(action::Use{{scene.give(item)}}, true); };
}

Step afflicts(char glyph, std::string_view condition) {
    return [=](Scene& scene) { apply_effects(scene, glyph, {affliction(condition, 50)}); };
}

Step changes(const std::function<void(world::Player&)>& change) {
    return [=](Scene& scene) {
        scene.edit([&](RuleContext& context) { change(context.world().player); });
    };
}

void kill(Scene& scene) {
    apply_effects(scene, 'f', {effect::Harm{Dice::exactly(90'000)}});
    REQUIRE(scene.find('f') == nullptr);
}

void hit(Scene& scene) {
    scene.play(action::Strike{{scene.actor('f').pos}}, true);
    REQUIRE(scene.actor('f').hp < scene.actor('f').max_hp);
}

void hit_east(Scene& scene) {
    scene.play(action::Strike{{scene.hero().pos + Direction::east}}, true);
}

void step_east(Scene& scene) {
    scene.walk("l");
}

void wait(Scene& scene) {
    scene.wait(2);
}

void fit_to_pierce(Scene& scene) {
    scene.edit('@', [](world::Actor& hero) {
        hero.pack.front().parts = {keyed<content::ItemDef>("mirror_frame")};
    });
}

void lay_gift(Scene& scene) {
    scene.edit([](RuleContext& context) {
        world::Item gift = rules::make_item(context, keyed<content::ItemDef>("test_sword"), 1);
        gift.gift = true;
        rules::put_down(context, context.hero()->pos, gift);
    });
}

void wake_a_spear(Scene& scene) {
    const char spear = scene.give("test_spear");
    scene.give("wick", 3);
    for (int wicks = 0; wicks < 3; ++wicks) {
        scene.play(action::Invest{spear});
    }
}

void win(Scene& scene) {
    scene.edit(
        [](RuleContext& context) { rules::run_acts(context, {content::act::Win{{"won"}}}, {}); });
}

Step remedies(std::size_t count) {
    return changes([=](world::Player& player) {
        player.chronicle.remedied.resize(count, keyed<content::TaleDef>("great_snow_bride"));
    });
}

Step counts(int view::Statistics::*what, int count) {
    return changes([=](world::Player& player) { player.statistics.*what = count; });
}

Step at_level(int level) {
    return changes([=](world::Player& player) { player.level = level; });
}

/// In the dark. The foe, if any, is `f`.
struct Attempt {
    std::string_view drawing;
    std::string legend;
    std::vector<Step> steps;
};

void check_feat(std::string_view feat, const Attempt& trick, const std::vector<Attempt>& misses) {
    const auto earns = [&](const Attempt& attempt) {
        Scene scene{attempt.drawing, {.legend = attempt.legend, .dark = true}};
        for (const Step& step : attempt.steps) {
            step(scene);
        }
        return has_done(scene, feat);
    };
    CAPTURE(feat);
    CHECK(earns(trick));
    for (const Attempt& miss : misses) {
        CAPTURE(&miss - misses.data());
        CHECK_FALSE(earns(miss));
    }
}

std::string foe(std::string_view key, Direction facing = Direction::west) {
    return creature('f', key, facing);
}

TEST_CASE("the feats of beams and flames", "[rules][feats]") {
    const std::string spirit = foe("test_spirit");
    const std::string person = foe("test_watcher");
    const Step beam = does(action::AimBeam{{Direction::east}});
    const Step wide = does(action::Widen{});
    const Step alight = afflicts('@', "burning");
    const Step fright = afflicts('f', "afraid");
    check_feat("eyes_of_the_dead", {"#@f#", spirit, {fit_to_pierce, beam}},
               {{"#@f#", spirit, {beam}}, {"#@f#", person, {fit_to_pierce, beam}}});
    check_feat(
        "green_blot", {"#@f#", person, {beam, kill}},
        {{"#@f#", person, {wide, kill}}, {"#@f#", person, {uses("test_sword"), beam, kill}}});
    check_feat("pinch_of_salt", {"#@..f#", spirit, {fright, kill}},
               {{"#@..f#", spirit, {kill}},
                {"#@.f#", spirit, {fright, kill}},
                {"#@..f*#", spirit, {fright, kill}}});
    check_feat("hands_free", {"#@f#", spirit, {wide, does(action::Drop{{'a'}}), kill}},
               {{"#@f#", spirit, {wide, kill}}, {"#@f*#", spirit, {kill}}});
    check_feat("own_light", {"#@f#", spirit, {alight, kill}},
               {{"#@f#", spirit, {kill}}, {"#@f#", spirit, {wide, alight, kill}}});
    check_feat("cold_bath", {"#@w#", ground('w', "shallows"), {alight, step_east}},
               {{"#@w#", ground('w', "shallows"), {step_east}}, {"#@.#", "", {alight, step_east}}});
}

TEST_CASE("the feats of lamps and shadows", "[rules][feats]") {
    const std::string away = foe("test_dummy", Direction::east);
    check_feat("trodden_on", {"#@f*#", away, {hit}},
               {{"#@f.#", away, {hit}},
                {"#@f*#", sleeper('f', "test_dummy"), {hit}},
                {"#@f*#", foe("test_dummy"), {wait, hit}}});
    const std::string lamp = ground('l', "dark_andon") + creature('g', "test_guard");
    const Step kindle = does(action::Operate{{Direction::north}});
    check_feat("first_things", {"#.l.#\n#g@f#", lamp + foe("test_shade"), {wait, wait, kindle}},
               {{"#.l.#\n#g@f#", lamp + foe("test_guard"), {wait, wait, kindle}},
                {"#.l.#\n#.@f#", lamp + foe("test_shade"), {wait, wait, kindle}}});
}

TEST_CASE("the feats of going unseen", "[rules][feats]") {
    const std::string paper = ground('p', "paper_screen") + sleeper('f', "test_dummy");
    check_feat("paper_cut", {"#@pf*#", paper, {hit_east}},
               {{"#@pf.#", paper, {hit_east}}, {"#p@f*#", paper, {hit}}});

    const std::string away = foe("test_dummy", Direction::east);
    const std::string bush = ground('b', "bush") + away;
    const Step hide = does(action::Hide{});
    check_feat(
        "foot_of_the_lamp", {"#.*.#\n#@bf#", bush, {step_east, hide, wait}},
        {{"#.*.#\n#@bf#", bush, {step_east, wait}}, {"#@bf#", bush, {step_east, hide, wait}}});

    const Step dress = uses("test_livery");
    check_feat("staff_entrance", {"#*@f#", away, {dress, hit}},
               {{"#*@f#", away, {hit}}, {"#.@f#", away, {dress, hit}}});

    const Step take = does(action::PickUp{});
    check_feat("no_thanks_needed", {"#@#", "", {lay_gift, take}},
               {{"#*@f#", foe("test_watcher"), {wait, lay_gift, take}}});
    check_feat(
        "clean_hands", {"#@.#", "", {at_level(3), step_east}},
        {{"#@.#", "", {at_level(2), step_east}}, {"#f@.#", away, {kill, at_level(3), step_east}}});
}

TEST_CASE("the feats against foes that contest the light", "[rules][feats]") {
    const std::string giant = foe("giant_skeleton");
    check_feat("disarming", {"#.*.#\n#*@f#", giant, {kill}}, {{"#*@f#", giant, {kill}}});

    const std::string biter = foe("shadow_biter");
    const Step wide = does(action::Widen{});
    check_feat("nothing_to_bite", {"#@f#", biter, {wide, kill}},
               {{"#*@f#", biter, {wide, kill}}, {"#@f#", biter, {kill}}});

    const std::string child = foe("stone_child") + ground('l', "stone_lantern");
    check_feat("kerbstone", {"#l...@f#", child, {kill}}, {{"#l.....@f#", child, {kill}}});

    check_feat("behind_the_beam", {"#@f#", foe("beam_watchman", Direction::east), {hit_east}},
               {{"#@f#", foe("beam_watchman"), {wait, hit_east, hit_east, hit_east}}});
}

TEST_CASE("the feats of tales, mercy and old tools", "[rules][feats]") {
    check_feat("as_the_story_goes", {"#@#", "", {remedies(2), wake_a_spear}},
               {{"#@#", "", {remedies(1), wake_a_spear}}});
    check_feat("early_riser", {"#@#", "", {at_level(6), wake_a_spear}},
               {{"#@#", "", {at_level(7), wake_a_spear}}});
    const auto spared = &view::Statistics::spared;
    const auto kills = &view::Statistics::kills;
    check_feat("quarter_given", {"#@.#", "", {counts(spared, 3), counts(kills, 9), step_east}},
               {{"#@.#", "", {counts(spared, 2), step_east}},
                {"#@.#", "", {counts(spared, 3), counts(kills, 10), step_east}}});
}

TEST_CASE("the feats of winning", "[rules][feats]") {
    const Step leave_a_tale = [](Scene& scene) {
        scene.edit([](RuleContext& context) {
            context.story().tales[keyed<content::TaleDef>("great_vampire_cat")] =
                world::TaleState::waiting;
        });
    };
    check_feat("nothing_left_over", {"#@#", "", {remedies(1), win}},
               {{"#@#", "", {win}}, {"#@#", "", {remedies(1), leave_a_tale, win}}});
    const auto kills = &view::Statistics::kills;
    check_feat("light_hand", {"#@#", "", {counts(kills, 12), win}},
               {{"#@#", "", {counts(kills, 13), win}}, {"#@#", "", {wake_a_spear}}});
    const auto seen = &view::Statistics::times_seen;
    check_feat("hardly_there", {"#@#", "", {counts(seen, 20), win}},
               {{"#@#", "", {counts(seen, 21), win}}});

    const Step swear = [](Scene& scene) {
        scene.edit([](RuleContext& context) {
            context.story().plan.terms.vow = keyed<content::VowDef>("mercy");
        });
    };
    check_feat("as_good_as_your_word", {"#@#", "", {swear, win}},
               {{"#@#", "", {win}}, {"#@f#", foe("test_dummy"), {swear, kill, win}}});
}

TEST_CASE("a ghost that is given light is a feat, and one that is killed is not",
          "[rules][feats]") {
    const bool gently = GENERATE(true, false);
    Campaign game{game::Setup{.name = "Jiro",
                              .role = "tester",
                              .seed = 1,
                              .debug = true,
                              .terms = {"road"},
                              .ghosts = {{.id = "1", .name = "Ume", .place = "cave"}}}};
    game.visit("cave");
    if (gently) {
        game.give("oil", 2);
        game.talk_to("hero_ghost_young");
        game.say("my oil");
    } else {
        game.kill("hero_ghost_young");
    }
    CHECK(game.world().player.chronicle.ghosts.front().laid);
    CHECK(has_done(game, "lit_home") == gently);
}

void take_a_step(Campaign& game) {
    const Pos start = game.hero().pos;
    for (const Direction way : straight_directions) {
        if (game.hero().pos == start) {
            game.submit(action::Step{{way}}, true);
        }
    }
    REQUIRE(game.hero().pos != start);
}

TEST_CASE("the mirror is a feat if nobody on its level has seen the hero", "[rules][feats]") {
    const int seen = GENERATE(0, 1);
    Campaign game = Campaign::on_the_road();
    game.visit_emptied("mansion", 3);
    game.edit([&](RuleContext& context) { context.level().record.times_seen = seen; });
    game.give("relic_mirror");
    take_a_step(game);
    CHECK(has_done(game, "no_callers") == (seen == 0));
}

TEST_CASE("the mirror is a feat if it is paid for", "[rules][feats]") {
    const bool pays = GENERATE(true, false);
    Campaign game = Campaign::on_the_road({"keeper_lady", "mansion_price_wick", "asks_mirror"});
    game.start("mirror");
    game.visit_emptied("mansion", 3);
    game.edit([](RuleContext& context) {
        context.story().flags.emplace_back("mansion_price_known");
        context.level().record.times_seen = 1;
    });
    game.give("wick");
    if (pays) {
        game.talk_to("waiting_lady");
        game.say("A wick");
    } else {
        game.kill("waiting_lady");
    }
    CHECK(has_done(game, "asking_price") == pays);
}

TEST_CASE("three relics are a feat while their keepers live", "[rules][feats]") {
    const bool kills = GENERATE(true, false);
    Campaign game = Campaign::on_the_road({"keeper_lady"});
    game.visit_emptied("mansion", 3);
    if (kills) {
        game.kill("waiting_lady");
    }
    for (const std::string_view relic : {"relic_mirror", "relic_jewel", "relic_bell"}) {
        CHECK_FALSE(has_done(game, "all_still_standing"));
        game.give(relic);
        take_a_step(game);
    }
    CHECK(has_done(game, "all_still_standing") == !kills);
}

} // namespace
} // namespace andon::test
