#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/surroundings.hpp"

namespace andon::test {
namespace {

Scene market(int money = 100, std::string_view drawing = "@m") {
    Scene scene{drawing, {creature('m', "test_merchant") + ground('b', "test_bed")}};
    scene.edit([&](rules::RuleContext& context) { context.player.money = money; });
    return scene;
}

const view::Conversation& talk(const Scene& scene) {
    return scene.knowledge().conversation.value();
}

void say(Scene& scene, std::string_view words) {
    if (!scene.knowledge().conversation) {
        scene.play(action::Talk{{scene.actor('m').pos}});
    }
    const auto& answers = talk(scene).answers;
    scene.play(action::Answer{{static_cast<int>(
        std::ranges::find(answers, words, &view::AnswerOption::text) - answers.begin())}});
}

TEST_CASE("there is no talking through a wall or a door", "[rules]") {
    for (const char* drawing : {"@#m", "@+m", "@=m"}) {
        Scene scene = market(0, drawing);
        CHECK(scene.refusal(action::Talk{{scene.at('m')}}) == Code::nobody_to_talk_to);
    }
}

TEST_CASE("a choice declares its cost and what it advances", "[rules]") {
    Scene scene = market(5);
    scene.walk("l");
    CHECK(talk(scene).answers[1].mon == 10);
    CHECK(talk(scene).answers[1].honour == 2);
    CHECK(talk(scene).answers[1].obstacle.has_value());
    CHECK(scene.refusal(action::Answer{{1}}) == Code::lacks_money);
    CHECK(talk(scene).answers[2].advances == keyed<content::QuestDef>("test_errand"));
    say(scene, "News?");
    CHECK_FALSE(talk(scene).answers[0].advances);
    CHECK(scene.knowledge().calendar.turn == 0);
}

TEST_CASE("a talk is taken up where it was left off, and where it was saved", "[rules]") {
    Scene scene = market();
    say(scene, "News?");
    scene.reload();
    CHECK(talk(scene).text == "There is work.");
    scene.wait(3);
    CHECK_FALSE(scene.knowledge().conversation);
    scene.walk("l");
    CHECK(talk(scene).text == "There is work.");
}

TEST_CASE("honour cannot be ground out of a deed, and atonement grows dearer", "[rules]") {
    Scene scene = market();
    const content::HonourTuning& honour = test_content()->tuning.honour;
    for (int times = 0; times < 4; ++times) {
        say(scene, "Alms.");
    }
    CHECK(scene.knowledge().hero.honour == honour.start + 4);
    scene.edit('m', [](world::Actor& merchant) { merchant.mind.awareness = Awareness::calm; });
    say(scene, "I repent.");
    CHECK(scene.knowledge().calendar.turn == honour.atonement_turns);
    scene.play(action::Talk{{scene.at('m')}});
    CHECK_THAT(talk(scene).answers[3].terms, says(std::to_string(2 * honour.atonement_turns)));
}

TEST_CASE("a vigil that is broken off earns nothing", "[rules]") {
    Scene scene = market();
    apply_effects(scene, '@', {affliction("test_fevered", 3)});
    say(scene, "I repent.");
    CHECK(scene.knowledge().hero.honour == test_content()->tuning.honour.start);
}

TEST_CASE("a shop prices by honour, gives a clue by its price, buys, and restocks", "[rules]") {
    Scene scene = market(200);
    scene.edit([](rules::RuleContext& context) { context.player.standing.honour += 10; });
    say(scene, "Trade.");
    scene.reload();
    CHECK(talk(scene).counter->wares.at(0).price == 54);
    CHECK(scene.game().notebook().pages.back().candidates.size() == 2);
    scene.play(action::Buy{{0}});
    scene.play(action::Buy{{0}});
    CHECK(scene.refusal(action::Buy{{0}}) == Code::sold_out);
    scene.reload();
    CHECK(talk(scene).counter->wares.at(0).count == 0);
    const view::Bid bid = talk(scene).counter->bids.at(0);
    scene.play(action::Sell{{bid.letter}});
    CHECK(bid.price < 54);
    CHECK(scene.knowledge().hero.money == 200 - 2 * 54 + bid.price);
    scene.wait(10);
    say(scene, "Trade.");
    CHECK(talk(scene).counter->wares.at(0).count == 2);
}

TEST_CASE("a quest is done by its objective, or fails at its deadline", "[rules]") {
    Scene scene = market(0);
    say(scene, "News?");
    say(scene, "I will do it.");
    CHECK(scene.knowledge().objective()->text == "Fetch a sword");
    const bool in_time = GENERATE(false, true);
    scene.wait(in_time ? 15 : 20);
    scene.reload();
    scene.give("test_sword");
    scene.wait(1);
    CHECK(scene.game().quest_log().at(0).result ==
          (in_time ? content::Result::done : content::Result::failed));
    CHECK(scene.knowledge().hero.money == (in_time ? 7 : 0));
}

TEST_CASE("someone who keeps hours goes to bed, and gets up again", "[rules]") {
    Scene scene = market(0, "@m...b");
    REQUIRE(scene.wait_until([&] { return scene.awareness('m') == Awareness::asleep; }, 1440));
    CHECK(scene.knowledge().calendar.minute_of_day / 60 == 20);
    CHECK(scene.actor('m').pos == scene.at('b'));
    REQUIRE(scene.wait_until([&] { return scene.actor('m').pos == scene.at('m'); }, 1440));
    CHECK(scene.knowledge().calendar.minute_of_day / 60 == 6);
}

TEST_CASE("what dangles or cannot be reached in a dialogue is reported with its line",
          "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.write("data/items/zz.toml",
                 "[zz]\nname = 'z'\nglyph = 'z'\ndescription = 'z'\ndialogue = 'zz'\n");
    const auto [choice, fault] = GENERATE(table<std::string, std::string>({
        {"{ say = 'x' }", R"(zz.toml:6: nothing leads to the node "b")"},
        {"{ say = 'x', to = 'c' }", R"(there is no node "c")"},
        {"{ say = 'x', to = 'b', if = [{ flag = 'never' }] }", R"(nothing sets the flag "never")"},
        {"{ say = '{name}', to = 'b' }", "zz.toml:3: nothing fills"},
    }));
    folder.write("data/dialogue/zz.toml",
                 "[zz]\nopenings = ['a']\n[zz.nodes.a]\ntext = 'a'\nchoices = [" + choice +
                     "]\n[zz.nodes.b]\ntext = 'b'\n");
    CHECK_THROWS_WITH(content::load_sources(folder.path()), says(fault));
}

} // namespace
} // namespace andon::test
