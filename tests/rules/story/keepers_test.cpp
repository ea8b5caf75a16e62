// The keepers of the mirror, the jewel and the bell on the road: who is drawn, what each takes, and
// what light does to the second three.
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <string>

namespace andon::test {
namespace {

struct Keeper {
    std::string monster;
    std::string flag;
    std::string place;
    std::string quest;
    std::string paid; ///< The stage that a bargain ends at.
};

Keeper keeper_called(std::string_view monster) {
    const std::vector<Keeper> all{
        {"magistrate", "keeper_magistrate", "mansion", "mirror", "paid"},
        {"waiting_lady", "keeper_lady", "mansion", "mirror", "lady_paid"},
        {"nine_tails", "keeper_fox", "grove", "jewel", "bargained"},
        {"tanuki_lord", "keeper_tanuki", "grove", "jewel", "tanuki_paid"},
        {"iron_king", "keeper_king", "mine", "bell", "stilled"},
        {"vein_centipede", "keeper_centipede", "mine", "bell", "centipede_paid"}};
    return *std::ranges::find(all, monster, &Keeper::monster);
}

Campaign at_the_gate(const Keeper& keeper, const std::string& price = "") {
    std::vector<std::string> drawn{keeper.flag};
    if (!price.empty()) {
        drawn.push_back(keeper.place + "_price_" + price);
    }
    Campaign run = Campaign::on_the_road(drawn);
    run.start(keeper.quest);
    run.visit_emptied(keeper.place, 1);
    return run;
}

void go_to_the_keeper(Campaign& run, const Keeper& keeper) {
    run.visit_emptied(keeper.place, 3);
    if (run.someone("swordmaster") != nullptr) {
        run.remove("swordmaster");
    }
}

Campaign at_the_keeper(const Keeper& keeper) {
    Campaign run = at_the_gate(keeper);
    go_to_the_keeper(run, keeper);
    return run;
}

void set_seen(Campaign& run, bool seen) {
    run.edit(
        [&](rules::RuleContext& context) { context.level().record.times_seen = seen ? 1 : 0; });
}

void talk_in_darkness(Campaign& run, std::string_view monster, bool seen) {
    run.approach(monster);
    run.edit([](rules::RuleContext& context) {
        for (const Pos pos :
             Rect::around(context.hero()->pos, 10).clipped(context.level().area())) {
            if (context.terrain(pos).light) {
                context.set_terrain(pos, keyed<content::TerrainDef>("floor"));
            }
        }
        context.level().sky = world::Sky::none;
    });
    set_seen(run, seen);
    run.talk_to(monster);
}

void take_the_relic(Campaign& run, const Keeper& keeper) {
    if (run.carried('@', "relic_" + keeper.quest) == 0) {
        run.fetch("relic_" + keeper.quest);
    }
}

void leave_off(Campaign& run) {
    if (run.knowledge().conversation) {
        run.play(action::TakeLeave{});
    }
}

void learn_the_price(Campaign& run, const Keeper& keeper) {
    run.visit_emptied(keeper.place, 2);
    if (keeper.place == "mansion") {
        run.fetch("stewards_daybook");
        run.play(action::Shutter{});
        run.play(action::Use{{run.letter_of("stewards_daybook")}});
        leave_off(run);
        run.play(action::Shutter{});
    } else if (keeper.place == "grove") {
        run.give("fried_tofu", 2);
        run.talk_to("fox_go_between");
        run.say("tofu");
    } else {
        run.talk_to("clockmaker");
        run.say("funeral");
    }
    leave_off(run);
}

/// Those that would get the relic now.
std::vector<std::string> bargains(const Campaign& run) {
    std::vector<std::string> found;
    for (const view::AnswerOption& each : run.knowledge().conversation.value().answers) {
        if (each.advances && !each.obstacle) {
            found.push_back(each.text);
        }
    }
    return found;
}

/// With whatever any keeper of any campaign might ask for.
void make_rich(Campaign& run) {
    run.set_money(800);
    run.set_honour(99);
    for (const char* item : {"wick", "secret_ledger", "winding_key"}) {
        run.give(item);
    }
    run.give("fried_tofu", 2);
    for (const char* item : {"katana", "padded_coat"}) {
        run.play(action::Use{{run.give(item)}});
    }
}

/// How much the hero has of what a price takes.
int stock_of(const Campaign& run, const std::string& price) {
    const std::map<std::string, int> stocks{
        {"wick", run.carried('@', "wick")},
        {"purse", run.money()},
        {"lanterns", run.world().lanterns},
        {"arms", run.carried('@', "katana") + run.carried('@', "padded_coat")},
        {"eye", suffers(run.hero(), "one_eye_short") ? 0 : 1},
        {"flame", suffers(run.hero(), "flame_tithed") ? 0 : 1},
        {"fingers", suffers(run.hero(), "two_fingers_short") ? 0 : 1}};
    return stocks.at(price);
}

/// With no variant, and with health enough on both sides to outlast any test.
Scene facing(std::string_view monster, std::string_view drawing, const std::string& legend = "") {
    Scene scene{drawing, {creature('b', monster) + legend, true}};
    scene.edit('b', [](world::Actor& actor) {
        actor.conditions.clear();
        actor.hp = actor.max_hp = 999;
    });
    scene.edit('@', [](world::Actor& actor) { actor.hp = actor.max_hp = 999; });
    return scene;
}

constexpr std::string_view closet = R"(
    #####
    #@b.#
    #####)";

/// The most that the hero's next blow could do, as the screen shows it.
int best_blow(const Scene& scene) {
    return scene.game().matchup(scene.actor('b').pos).value().yours.value().most_damage;
}

} // namespace

TEST_CASE("The keeper who was drawn comes, and the other does not", "[story][keepers]") {
    const auto [first, second] =
        GENERATE(table<std::string, std::string>({{"magistrate", "waiting_lady"},
                                                  {"nine_tails", "tanuki_lord"},
                                                  {"iron_king", "vein_centipede"}}));
    for (const auto& [drawn, other] : {std::pair{first, second}, {second, first}}) {
        CAPTURE(drawn);
        const Campaign run = at_the_keeper(keeper_called(drawn));
        CHECK(run.someone(drawn) != nullptr);
        CHECK(run.someone(other) == nullptr);
    }
}

TEST_CASE("The log sends the hero after whoever has the mirror", "[story][keepers]") {
    const std::string monster = GENERATE("magistrate", "waiting_lady");
    const Campaign run = at_the_keeper(keeper_called(monster));
    const content::QuestDef& quest = (*test_content())[keyed<content::QuestDef>("mirror")];
    CHECK(quest.stages.at(run.stage("mirror")).target == keyed<content::CreatureDef>(monster));
}

TEST_CASE("A second keeper is killed for its relic, and leaves a prize", "[story][keepers]") {
    const auto [monster, ending] =
        GENERATE(table<std::string, std::string>({{"waiting_lady", "lady_ended"},
                                                  {"tanuki_lord", "tanuki_killed"},
                                                  {"vein_centipede", "centipede_killed"}}));
    const Keeper keeper = keeper_called(monster);
    Campaign run = at_the_keeper(keeper);
    run.kill(monster);
    CHECK(run.count<fact::PrizeLeft>() == 1);
    take_the_relic(run, keeper);
    CHECK(run.stage(keeper.quest) == ending);
}

TEST_CASE("The lady and the tanuki can be beaten and spared", "[story][keepers]") {
    const auto [monster, words, ending] = GENERATE(table<std::string, std::string, std::string>(
        {{"waiting_lady", "very well", "lady_spared"}, {"tanuki_lord", "skin", "tanuki_spared"}}));
    const Keeper keeper = keeper_called(monster);
    Campaign run = at_the_keeper(keeper);
    run.make_yield(monster);
    run.talk_to(monster);
    run.say(words);
    take_the_relic(run, keeper);
    CHECK(run.stage(keeper.quest) == ending);
}

TEST_CASE("The lady is robbed only by one who has not been seen", "[story][keepers]") {
    Campaign run = at_the_keeper(keeper_called("waiting_lady"));
    talk_in_darkness(run, "waiting_lady", true);
    CHECK(run.answer("Lift the mirror") == nullptr);
    leave_off(run);
    talk_in_darkness(run, "waiting_lady", false);
    run.say("Lift the mirror");
    CHECK(run.stage("mirror") == "lady_robbed");
}

TEST_CASE("The jewel and the bell are taken from under their keepers", "[story][keepers]") {
    const auto [monster, seen, ending] = GENERATE(
        table<std::string, bool, std::string>({{"tanuki_lord", false, "tanuki_fooled"},
                                               {"vein_centipede", false, "centipede_unseen"},
                                               {"vein_centipede", true, "centipede_snatched"},
                                               {"nine_tails", false, "outfoxed"},
                                               {"iron_king", false, "unseen"}}));
    const Keeper keeper = keeper_called(monster);
    Campaign run = at_the_keeper(keeper);
    run.remove(monster);
    set_seen(run, seen);
    take_the_relic(run, keeper);
    CHECK(run.stage(keeper.quest) == ending);
}

TEST_CASE("A price is refused until it is known, and is then really paid", "[story][keepers]") {
    const auto [first, second, price, cost] =
        GENERATE(table<std::string, std::string, std::string, int>(
            {{"magistrate", "waiting_lady", "wick", 1},
             {"magistrate", "waiting_lady", "eye", 1},
             {"magistrate", "waiting_lady", "purse", 550},
             {"nine_tails", "tanuki_lord", "lanterns", 7},
             {"nine_tails", "tanuki_lord", "flame", 1},
             {"nine_tails", "tanuki_lord", "purse", 550},
             {"iron_king", "vein_centipede", "arms", 2},
             {"iron_king", "vein_centipede", "fingers", 1},
             {"iron_king", "vein_centipede", "lanterns", 7}}));
    const Keeper keeper = keeper_called(GENERATE(true, false) ? first : second);
    CAPTURE(keeper.monster, price);
    Campaign run = at_the_gate(keeper, price);
    make_rich(run);
    go_to_the_keeper(run, keeper);
    talk_in_darkness(run, keeper.monster, true);
    CHECK(bargains(run).empty());
    leave_off(run);

    learn_the_price(run, keeper);
    run.visit_emptied(keeper.place, 3);
    talk_in_darkness(run, keeper.monster, true);
    REQUIRE(bargains(run).size() == 1);
    const int before = stock_of(run, price);
    run.say(bargains(run).front());
    CHECK(before - stock_of(run, price) == cost);
    take_the_relic(run, keeper);
    CHECK(run.stage(keeper.quest) == keeper.paid);
}

TEST_CASE("The daybook cannot be read in the dark", "[story][keepers]") {
    Campaign run = at_the_gate(keeper_called("magistrate"));
    run.visit_emptied("cave", 1);
    apply_effects(run, '@', {effect::Douse{{10}}});
    run.play(action::Use{{run.give("stewards_daybook")}});
    REQUIRE(run.knowledge().conversation);
    CHECK_FALSE(contains(run.world().story.flags, std::string{"mansion_price_known"}));
}

TEST_CASE("A keeper is the harder for each relic that came before", "[story][keepers]") {
    const auto [monster, relics, condition] =
        GENERATE(table<std::string, int, std::string>({{"magistrate", 0, ""},
                                                       {"waiting_lady", 1, "keeper_warned"},
                                                       {"magistrate", 2, "keeper_ready"},
                                                       {"nine_tails", 0, "keeper_unwarned"},
                                                       {"tanuki_lord", 1, ""},
                                                       {"iron_king", 0, "keeper_sluggish"},
                                                       {"vein_centipede", 1, "keeper_stirring"},
                                                       {"vein_centipede", 2, ""},
                                                       {"tanuki_lord", 2, "keeper_warned"}}));
    CAPTURE(monster, relics);
    const Keeper keeper = keeper_called(monster);
    Campaign run = at_the_gate(keeper);
    std::vector<std::string> others{"mirror", "jewel", "bell"};
    std::erase(others, keeper.quest);
    for (int held = 0; held < relics; ++held) {
        run.give("relic_" + others.at(held));
        run.settle();
        leave_off(run);
    }
    go_to_the_keeper(run, keeper);
    run.approach(monster);
    run.wait(3);
    for (const std::string each : {"keeper_sluggish", "keeper_stirring", "keeper_unwarned",
                                   "keeper_warned", "keeper_ready"}) {
        CHECK(suffers(*run.someone(monster), each) == (each == condition));
    }
}

TEST_CASE("The lady's mirror answers a wide light, and not a beam", "[story][keepers]") {
    const bool wide = GENERATE(true, false);
    Scene scene = facing("waiting_lady", closet);
    scene.play(wide ? view::Action{action::Shutter{}} : action::AimBeam{{Direction::east}});
    REQUIRE(scene.brightness('b') == Brightness::bright);
    for (int blow = 0; blow < 12; ++blow) {
        scene.play(action::Strike{{scene.actor('b').pos}}, true);
    }
    const int given_back = scene.count<fact::Wounded>([&](const fact::Wounded& wound) {
        return wound.who.id == scene.id('@') && wound.element.has_value();
    });
    CHECK((given_back > 0) == wide);
    CHECK((scene.count<fact::Summoned>() > 0) == wide);
}

TEST_CASE("The tanuki is a giant until his shadow is trodden on", "[story][keepers]") {
    const bool behind = GENERATE(true, false);
    Scene scene = facing("tanuki_lord", behind ? "#####\n#@b(#\n#####" : "#####\n#(@b#\n#####");
    CHECK(scene.wait_until([&] { return suffers(scene.actor('b'), "trodden_on"); }, 8) == behind);
    // The tester's fist does 2.
    CHECK((best_blow(scene) >= 2) == behind);
}

TEST_CASE("A light in the hand throws the tanuki's shadow out of reach", "[story][keepers]") {
    Scene scene = facing("tanuki_lord", closet);
    scene.play(action::Shutter{});
    CHECK_FALSE(scene.wait_until([&] { return suffers(scene.actor('b'), "trodden_on"); }, 8));
    CHECK(suffers(scene.hero(), "dwarfed"));
}

TEST_CASE("The centipede rears at a sudden light, and not at a steady one", "[story][keepers]") {
    Scene scene = facing("vein_centipede", closet);
    const auto rears = [&] { return suffers(scene.actor('b'), "belly_up"); };
    const auto flash_after = [&](int turns) {
        scene.wait(turns);
        scene.play(action::Shutter{});
    };
    flash_after(3);
    REQUIRE(rears());
    const int when_rearing = best_blow(scene);
    scene.wait(5);
    CHECK_FALSE(scene.wait_until(rears, 8));
    CHECK(best_blow(scene) < when_rearing);

    scene.play(action::Shutter{});
    const int dark_turns = GENERATE(1, 2);
    flash_after(dark_turns);
    CHECK(rears() == (dark_turns == 2));
}

} // namespace andon::test
