// The side quests on the road: who offers them, how each can end, and what each ending brings.
#include "bot/bot.hpp"
#include "gen/run_planner.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/dialogue.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace andon::test {
namespace {

struct Offer {
    std::string quest;
    std::string giver;
    std::string ask;
    std::string accept;
    std::string site = "kagari";
};

std::vector<Offer> offers() {
    return {{"tally", "constable", "any work", "will not meet"},
            {"spirited_away", "tofu_seller", "waiting for", "find him"},
            {"debt", "pawnbroker", "need visiting", "visit him"},
            {"fever", "apothecary", "packet for", "Give it here"},
            {"unburied", "town_monk", "register", "see to him"},
            {"smiths_mark", "smith", "empty place", "bring it back"},
            {"crossroads", "fencing_master", "your wall", "stop him"},
            {"rice_thief", "headman", "paddies", "deal with it", "hamlet"},
            {"short_measure", "chandler", "chalk", "see what it is"},
            {"tinder_girl", "fire_watch", "smoke", "will look"},
            {"sealed_box", "porter", "a load", "carry it"},
            {"thiefs_bundle", "beggar", "calluses", "fetch it"},
            {"vendetta", "watchman", "second lantern", "stand second"},
            {"shadow_tag", "town_child", "your shadow", "get it back"},
            {"tenth_sandals", "innkeeper", "very small", "take them"}};
}

void tell(Campaign& run, const std::string& whom, const std::string& words) {
    run.talk_to(whom);
    run.say(words);
}

void tell_in_town(Campaign& run, const std::string& whom, const std::string& words) {
    run.go_to_site("kagari");
    tell(run, whom, words);
}

/// Taken from its giver, in a run that has also drawn these flags.
Campaign taken_on(const std::string& quest, std::vector<std::string> drawn = {}) {
    const std::vector<Offer> all = offers();
    const Offer& offer = *std::ranges::find(all, quest, &Offer::quest);
    drawn.push_back(quest);
    Campaign run = Campaign::on_the_road(drawn);
    tell_in_town(run, offer.giver, offer.ask);
    run.say(offer.accept);
    run.settle();
    return run;
}

void enter(Campaign& run, const std::string& place) {
    run.visit_emptied(place);
    run.settle();
}

/// Takes away the sun and every standing light.
void darken(Campaign& run) {
    run.edit([](rules::RuleContext& context) {
        context.level().sky = world::Sky::none;
        for (const Pos pos :
             Rect::around(context.hero()->pos, 30).clipped(context.level().area())) {
            if (context.terrain(pos).light) {
                context.set_terrain(pos, keyed<content::TerrainDef>("floor"));
            }
        }
    });
}

bool has(const Campaign& run, const std::string& item, const std::string& quality = "") {
    return std::ranges::any_of(run.hero().pack, [&](const world::Item& each) {
        return each.kind == keyed<content::ItemDef>(item) &&
               (quality.empty() ||
                std::ranges::count(each.qualities, keyed<content::QualityDef>(quality),
                                   &view::Quality::kind) > 0);
    });
}

bool is_greyed(const Campaign& run, const std::string& words) {
    const view::AnswerOption* answer = run.answer(words);
    return answer != nullptr && answer->obstacle.has_value();
}

Campaign at_the_oil_child() {
    Campaign run = taken_on("short_measure");
    const world::Quest& quest =
        run.world().story.quests.at(keyed<content::QuestDef>("short_measure"));
    run.go_to_site(test_content()->key(quest.drawn.place.site));
    run.settle();
    run.approach("jizo_oil_child");
    return run;
}

/// With Osayo at the hero's heel, and the hero beside the blind man in a level without lamps.
Campaign at_the_duel(const std::string& place, const std::string& flag) {
    Campaign run = taken_on("vendetta", {flag});
    run.advance("vendetta", "meet_" + place);
    enter(run, place);
    tell(run, "sworn_niece", "hold the lantern");
    run.settle();
    run.approach("blind_ronin");
    darken(run);
    return run;
}

TEST_CASE("a side quest is given if the run drew it, and not otherwise", "[errands]") {
    const Offer offer = GENERATE(from_range(offers()));
    const bool drawn = GENERATE(true, false);
    CAPTURE(offer.quest, drawn);
    std::uint64_t seed = 1;
    const auto draws = [&] {
        return gen::draw_plan(*test_content(), keyed<content::CampaignDef>("road"), seed)
            .offers(keyed<content::QuestDef>(offer.quest));
    };
    while (draws() != drawn) {
        REQUIRE(++seed < 100);
    }
    Campaign run{"tester", seed, "road"};
    run.edit([](rules::RuleContext& context) { rules::raise_flag(context, "trusted"); });
    run.go_to_site(offer.site);
    run.talk_to(offer.giver);
    REQUIRE(run.knowledge().conversation);
    REQUIRE((run.answer(offer.ask) != nullptr) == drawn);
    if (drawn) {
        run.say(offer.ask);
        run.say(offer.accept);
        CHECK_FALSE(run.stage(offer.quest).empty());
    }
}

TEST_CASE("a villager names only those whose troubles were drawn", "[errands]") {
    Campaign run = Campaign::on_the_road({"debt"});
    tell_in_town(run, "villager", "needs help");
    CHECK(run.answer("Zenroku") != nullptr);
    const auto drawn = std::ranges::count_if(offers(), [&](const Offer& offer) {
        return run.world().story.plan.offers(keyed<content::QuestDef>(offer.quest));
    });
    CHECK(std::ssize(run.knowledge().conversation.value().answers) == drawn + 1);
}

TEST_CASE("the first side quests add a choice of gifts, on the road only", "[errands]") {
    const auto [quest, ending, words, item] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"tally", "talked", "Indigo", "indigo_paper"},
            {"spirited_away", "home", "Foxfire", "foxfire_fuel"},
            {"debt", "forgiven", "wick", "wick"},
            {"fever", "lingering", "resin", "pine_resin"},
            {"unburied", "rested", "Sutra", "sutra_paper"},
            {"smiths_mark", "avenged", "Mirror", "mirror_frame"},
            {"crossroads", "spared", "noonday", "katana"},
            {"rice_thief", "bribed", "Hat", "hat_frame"},
        }));
    CAPTURE(quest);
    Campaign road = Campaign::on_the_road({quest});
    road.advance(quest, ending);
    road.say(words);
    CHECK(has(road, item));
    Campaign old;
    old.advance(quest, ending);
    CHECK_FALSE(old.knowledge().conversation);
}

TEST_CASE("a gift waits with its giver, and only one can be had", "[errands]") {
    Campaign run = Campaign::on_the_road({"fever"});
    run.advance("fever", "report");
    tell_in_town(run, "apothecary", "good time");
    REQUIRE(run.answer("Camphor") != nullptr);
    run.play(action::TakeLeave{});
    tell(run, "apothecary", "something for me");
    run.say("Sandalwood");
    CHECK(has(run, "sandalwood"));
    run.talk_to("apothecary");
    CHECK(run.answer("something for me") == nullptr);
}

TEST_CASE("an errand leads only where the shrine sends the hero", "[errands]") {
    const auto [quest, flags, stage] =
        GENERATE(table<std::string, std::vector<std::string>, std::string>({
            {"sealed_box", {"asks_pearl"}, "carry_pool"},
            {"sealed_box", {"asks_mirror", "asks_jewel", "asks_bell"}, "carry_grove"},
            {"thiefs_bundle", {"asks_mirror"}, "fetch_mansion"},
            {"thiefs_bundle", {"asks_pearl", "asks_jewel", "asks_bell"}, "fetch_pool"},
            {"vendetta", {"asks_bell"}, "meet_mine"},
            {"vendetta", {"asks_pearl", "asks_jewel", "asks_mirror"}, "meet_grove"},
        }));
    CHECK(taken_on(quest, flags).stage(quest) == stage);
}

TEST_CASE("an errand prefers a place that is still ahead", "[errands]") {
    Campaign run = Campaign::on_the_road({"vendetta", "asks_bell", "asks_jewel"});
    run.visit("mine");
    run.start("vendetta");
    CHECK(run.stage("vendetta") == "meet_grove");
}

TEST_CASE("in the light the oil child can only be fed or fought", "[errands]") {
    Campaign run = at_the_oil_child();
    run.give("oil", 2);
    run.talk_to("jizo_oil_child");
    CHECK(run.answer("that measure") == nullptr);
    SECTION("fed") {
        run.say("all it can drink");
        CHECK(run.stage("short_measure") == "fed");
        CHECK(std::ranges::any_of(run.facts<fact::ItemReceived>(), [](const auto& gift) {
            return (*test_content())[gift.thing.kind].part.has_value();
        }));
    }
    SECTION("fought") {
        run.say("last drop");
        run.kill("jizo_oil_child");
        tell_in_town(run, "chandler", "not drink again");
        CHECK(run.stage("short_measure") == "killed");
        CHECK(has(run, "camphor"));
    }
}

TEST_CASE("in the dark the oil child tells on the chandler", "[errands]") {
    const auto [words, ending, item, gains] =
        GENERATE(table<std::string, std::string, std::string, bool>(
            {{"Make it good", "made_good", "temple_oil", true},
             {"heard nothing", "hushed", "wick", false}}));
    Campaign run = at_the_oil_child();
    darken(run);
    tell(run, "jizo_oil_child", "that measure");
    const int honour = run.honour();
    tell_in_town(run, "chandler", "your measure");
    run.say(words);
    CHECK(run.stage("short_measure") == ending);
    CHECK(has(run, item));
    CHECK((run.honour() > honour) == gains);
}

TEST_CASE("a fire-raiser whose face is not lit can only be scared off", "[errands]") {
    Campaign run = taken_on("tinder_girl");
    run.approach("fire_raiser");
    darken(run);
    run.talk_to("fire_raiser");
    CHECK(is_greyed(run, "your face"));
    run.say("and run");
    tell_in_town(run, "fire_watch", "has run");
    CHECK(run.stage("tinder_girl") == "scared");
    CHECK(has(run, "bell_frame"));
}

TEST_CASE("a fire-raiser who is known can be named, lied for or paid for", "[errands]") {
    const auto [words, ending, item, mon] =
        GENERATE(table<std::string, std::string, std::string, int>(
            {{"is sixteen", "named", "fire_coat", 180},
             {"is fifteen", "lied", "oiled_paper", 100},
             {"the temple", "placed", "sandalwood", 0}}));
    Campaign run = taken_on("tinder_girl");
    run.set_money(100);
    tell(run, "fire_raiser", "your face");
    run.say("Go home");
    const int honour = run.honour();
    tell_in_town(run, "fire_watch", "daughter");
    run.say(words);
    CHECK(run.stage("tinder_girl") == ending);
    CHECK(has(run, item));
    CHECK(run.money() == mon);
    CHECK((run.honour() < honour) == (ending == "lied"));
}

TEST_CASE("the box is worth a wick shut, and its lining open", "[errands]") {
    Campaign run = taken_on("sealed_box", {"asks_pearl"});
    SECTION("shut") {
        enter(run, "pool");
        tell(run, "box_lady", "not looked");
        CHECK(run.stage("sealed_box") == "delivered");
        CHECK(has(run, "wick"));
    }
    SECTION("open") {
        run.play(action::Use{{run.letter_of("chotas_box")}});
        run.say("Open it");
        CHECK(run.stage("sealed_box") == "opened");
        CHECK(has(run, "eyed_paper"));
    }
    CHECK_FALSE(has(run, "chotas_box"));
}

TEST_CASE("the box lights up whoever is noticed with it", "[errands]") {
    Scene scene{"#####\n#@b.#\n#####", {.legend = creature('b', "bandit"), .dark = true}};
    scene.give("chotas_box");
    CHECK_FALSE(scene.is_lit('@'));
    CHECK(scene.wait_until([&] { return scene.is_lit('@'); }, 6));
}

TEST_CASE("Roku's bundle brings most if fetched unseen, and honour if handed in", "[errands]") {
    const auto [seen, whom, words, ending, item, quality] =
        GENERATE(table<int, std::string, std::string, std::string, std::string, std::string>(
            {{0, "beggar", "Your bundle", "heir", "night_clothes", "moth_wing"},
             {1, "beggar", "Your bundle", "fetched", "indigo_paper", ""},
             {0, "constable", "exiled clerk", "cleared", "short_sword", "hooked"}}));
    Campaign run = taken_on("thiefs_bundle", {"asks_mirror"});
    enter(run, "mansion");
    run.edit(
        [times = seen](rules::RuleContext& context) { context.level().record.times_seen = times; });
    run.fetch("rokus_bundle");
    tell_in_town(run, whom, words);
    CHECK(run.stage("thiefs_bundle") == ending);
    CHECK(has(run, item, quality));
    CHECK_FALSE(has(run, "rokus_bundle"));
}

TEST_CASE("the hero's lantern decides the vendetta", "[errands]") {
    const bool lit = GENERATE(true, false);
    CAPTURE(lit);
    Campaign run = at_the_duel("mine", "asks_bell");
    const Pos ronin = run.someone("blind_ronin")->pos;
    run.edit([&](rules::RuleContext& context) {
        for (world::Actor* each : context.level().actors.all()) {
            if (each->kind == keyed<content::CreatureDef>("sworn_niece")) {
                rules::move_actor(context, *each, rules::vacancy_near(context, ronin).value(),
                                  fact::Gait::shifted);
            }
        }
    });
    run.play(action::Shutter{});
    REQUIRE(run.wait_until([&] { return run.count<fact::Attacked>() > 0; }, 20));
    if (!lit) {
        run.play(action::Shutter{});
    }
    REQUIRE(run.wait_until([&] { return run.stage("vendetta") != "lead_mine"; }, 60));
    CHECK(run.stage("vendetta") == (lit ? "avenged" : "darkened"));
    CHECK(has(run, "katana", "noonday") == lit);
    CHECK(has(run, "hunting_robe", "echoing") == !lit);
}

TEST_CASE("a topknot ends the vendetta, for someone of good name or with money", "[errands]") {
    const bool honoured = GENERATE(true, false);
    Campaign run = at_the_duel("grove", "asks_jewel");
    run.set_honour(honoured ? 22 : 21);
    run.set_money(150);
    tell(run, "blind_ronin", "topknot");
    run.talk_to("sworn_niece");
    CHECK(is_greyed(run, "as witness") == !honoured);
    run.say(honoured ? "as witness" : "for the clerk");
    CHECK(run.stage("vendetta") == "topknot");
    CHECK(has(run, "wick"));
}

TEST_CASE("shadow tag is won by setting the lantern down", "[errands]") {
    Campaign run = taken_on("shadow_tag");
    const Pos boy = run.approach("fence_boy");
    darken(run);
    run.play(action::Shutter{});
    run.play(action::Talk{{boy}});
    CHECK(is_greyed(run, "Got you"));
    run.play(action::TakeLeave{});
    run.play(action::Drop{{rules::lantern_of(*test_content(), run.hero())->letter}}, true);
    const Pos now = run.someone("fence_boy")->pos;
    run.play(action::DebugTeleport{{now + direction_towards(run.hero().pos, now)}});
    run.play(action::Talk{{now}});
    run.say("Got you");
    CHECK(run.stage("shadow_tag") == "won");
    CHECK(has(run, "knife", "shadow_nailing"));
}

TEST_CASE("a shadow can also be paid for in kind, or torn off", "[errands]") {
    Campaign run = taken_on("shadow_tag");
    SECTION("in kind") {
        tell(run, "fence_boy", "Have mine");
        CHECK(run.stage("shadow_tag") == "swapped");
        CHECK(has(run, "wick"));
        CHECK(rules::suffers(run.hero(), keyed<content::ConditionDef>("shadow_given")));
    }
    SECTION("torn off") {
        tell(run, "fence_boy", "not playing");
        run.kill("fence_boy");
        CHECK(run.stage("shadow_tag") == "torn");
        CHECK(has(run, "black_paper"));
    }
}

TEST_CASE("the barefoot traveller is lit home, left or robbed", "[errands]") {
    Campaign run = taken_on("tenth_sandals");
    enter(run, "hall");
    const int lanterns = run.world().lanterns;
    SECTION("lit home") {
        tell(run, "barefoot_traveller", "Take four");
        CHECK(run.stage("tenth_sandals") == "home");
        CHECK(run.world().lanterns == lanterns - 4);
        CHECK(has(run, "wick"));
    }
    SECTION("left") {
        tell(run, "barefoot_traveller", "cannot spare");
        CHECK(run.stage("tenth_sandals") == "shod");
        CHECK(rules::rank_in(run.hero(), keyed<content::SkillDef>("breath")) == 1);
    }
    SECTION("robbed") {
        tell(run, "barefoot_traveller", "his flame");
        CHECK(run.stage("tenth_sandals") == "robbed");
        CHECK(has(run, "soul_fuel"));
        CHECK(has(run, "silver_paper"));
        CHECK(rules::suffers(run.hero(), keyed<content::ConditionDef>("cursed")));
    }
}

TEST_CASE("an errand does not outlive someone whom it needs", "[errands]") {
    const auto [quest, place, victim, ending] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"short_measure", "", "chandler", "unpaid"},
            {"tinder_girl", "", "fire_watch", "unpaid"},
            {"tinder_girl", "", "fire_raiser", "dead"},
            {"thiefs_bundle", "", "beggar", "unpaid"},
            {"sealed_box", "pool", "box_lady", "unclaimed"},
            {"vendetta", "mine", "sworn_niece", "lost"},
            {"tenth_sandals", "hall", "barefoot_traveller", "scattered"},
        }));
    Campaign run = taken_on(quest, {"asks_pearl", "asks_bell"});
    if (!place.empty()) {
        enter(run, place);
    }
    run.kill(victim);
    CHECK(run.stage(quest) == ending);
}

bool bot_finishes(const std::string& quest, std::uint64_t seed) {
    Campaign run{"tester", seed, "road"};
    run.start(quest);
    const content::QuestDef& def = (*test_content())[keyed<content::QuestDef>(quest)];
    const auto stage = [&]() -> const content::Stage& { return def.stages.at(run.stage(quest)); };
    if (const auto where = stage().where; where && !where->site) {
        enter(run, test_content()->key(where->place));
    }
    run.give("oil", 4);
    bot::Bot bot{bot::PlayStyle::careful, 1};
    for (int commands = 0; commands < 600 && !stage().ends && !run.world().ending; ++commands) {
        run.submit(bot.next(run.game()).action, true);
    }
    return stage().ends == content::Result::done;
}

// A bot makes no long detour for an errand, so not every seed will do.
TEST_CASE("a bot can finish an errand by following the log", "[errands][bot]") {
    const std::string quest = GENERATE("shadow_tag", "tinder_girl", "short_measure", "vendetta");
    CAPTURE(quest);
    std::uint64_t seed = 1;
    while (seed <= 12 && !bot_finishes(quest, seed)) {
        ++seed;
    }
    CHECK(seed <= 12);
}

} // namespace
} // namespace andon::test
