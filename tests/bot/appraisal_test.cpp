// A bot judges things by what they do, and an item by its own figures.
#include "bot/bot.hpp"
#include "bot/concerns.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {

TEST_CASE("a bot wields the better of two weapons of one kind", "[bot]") {
    Scene scene{"####\n#@.#\n####"};
    scene.play(action::Use{{scene.give("test_blade")}});
    const char better = scene.give("test_blade", 1, {.rank = 2});
    const view::Command command = bot::Bot{bot::PlayStyle::careful, 1}.next(scene.game());
    REQUIRE(std::holds_alternative<action::Use>(command.action));
    CHECK(std::get<action::Use>(command.action).letter == better);
}

TEST_CASE("a bot fits the part that helps it, and spends its wicks", "[bot]") {
    Scene scene{"####\n#@.#\n####"};
    scene.give("black_paper");
    scene.give("sutra_paper");
    scene.give("spear");
    scene.give("wick", 3);
    bot::Bot bot{bot::PlayStyle::careful, 1};
    for (int commands = 0; commands < 8; ++commands) {
        scene.submit(bot.next(scene.game()).action, true);
    }
    CHECK(scene.knowledge().lantern()->name == "a sutra lantern");
    CHECK(scene.count<fact::ThingWoke>() == 1);
}

TEST_CASE("a bot stocks what heals or refuels, and not what drains", "[bot]") {
    const Scene scene{"###\n#@#\n###"};
    bot::BotMemory memory{bot::PlayStyle::careful, Rng{1}};
    const bot::BotContext context{scene.game(), memory};
    const auto wanted = [&](const content::Effects& use) {
        return bot::wanted_stock(context, {.use = use});
    };
    CHECK(wanted({content::effect::Noise{3}, content::effect::Heal{Dice::exactly(5)}}) > 0);
    CHECK(wanted({content::effect::Refuel{100}}) > 0);
    CHECK(wanted({content::effect::Refuel{100}, content::effect::DrainOil{200}}) == 0);
}

} // namespace andon::test
