// What sets one item apart from the rest of its kind.
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

content::QualityRef keen() {
    return keyed<content::QualityDef>("test_keen");
}

content::Make fine_make() {
    return {.qualities = {keen()}, .rank = 2, .called = "Crow"};
}

bool is_of_fine_make(const world::Item& item) {
    return item.qualities == std::vector<view::Quality>{{keen(), true}} && item.rank == 2 &&
           item.name == "Crow";
}

view::Odds odds_with(const content::Make& make) {
    Scene scene{"#@d#", {.legend = creature('d', "test_dummy")}};
    scene.play(action::Use{{scene.give("test_blade", 1, make)}});
    scene.reload();
    return scene.game().matchup(scene.at('d')).value().yours.value();
}

TEST_CASE("a weapon's qualities and rank change its odds", "[rules][instances]") {
    const view::Odds plain = odds_with({});
    const view::Odds sharpened = odds_with({.qualities = {keen()}});
    CHECK(sharpened.hit == plain.hit + 10);
    CHECK(sharpened.most_damage == plain.most_damage);
    const view::Odds ranked = odds_with({.rank = 3});
    CHECK(ranked.hit == plain.hit);
    CHECK(ranked.most_damage == plain.most_damage + 3);
}

TEST_CASE("things stack only with those of the same make", "[rules][instances]") {
    const content::Make make = GENERATE(as<content::Make>{}, content::Make{.qualities = {keen()}},
                                        content::Make{.rank = 1}, content::Make{.called = "Crow"});
    Scene scene{"#@#"};
    const char plain = scene.give("test_dart", 2);
    const char special = scene.give("test_dart", 2, make);
    CHECK(special != plain);
    scene.reload();
    CHECK(scene.give("test_dart", 1, make) == special);
    scene.play(action::Drop{{plain}});
    scene.play(action::Drop{{special}});
    CHECK(scene.level().piles.at(scene.at('@')).size() == 2);
}

TEST_CASE("a make that is drawn on a map survives being carried and saved", "[rules][instances]") {
    Scene scene{
        "#@k#",
        {.legend =
             R"(k = { item = "test_blade", qualities = ["test_keen"], rank = 2, called = "Crow" })"}};
    scene.reload();
    scene.walk("l");
    scene.play(action::PickUp{});
    scene.reload();
    CHECK(is_of_fine_make(scene.hero().pack.back()));
    CHECK(scene.hero().pack.back().owner == scene.id('@'));
}

TEST_CASE("a shop pays for a quality, and sells back the same make", "[rules][instances]") {
    Scene scene{"@m", {creature('m', "test_merchant")}};
    scene.edit([](rules::RuleContext& context) { context.player.money = 500; });
    const char plain = scene.give("test_blade");
    const char fine = scene.give("test_blade", 1, fine_make());
    scene.play(action::Talk{{scene.at('m')}});
    scene.play(action::Answer{{0}});
    scene.play(action::Sell{{plain}});
    scene.play(action::Sell{{fine}});
    const std::vector<fact::Traded> sales = scene.facts<fact::Traded>();
    CHECK(sales.at(1).price > sales.at(0).price);

    scene.reload();
    // After the stall's own stock, in the order in which they were sold.
    REQUIRE(scene.knowledge().conversation.value().counter.value().wares.size() == 3);
    scene.play(action::Buy{{2}});
    CHECK(is_of_fine_make(scene.hero().pack.back()));
    CHECK(scene.facts<fact::Traded>().back().price == 20 + 40);
}

} // namespace
} // namespace andon::test
