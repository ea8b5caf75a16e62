// How each weapon strikes, and how gadgets set each other off.
#include "rules/gear/trial.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

using enum Measure;
using enum Change;

// clang-format off
constexpr auto strokes = std::to_array<Trial>({
    {"katana", "@m", "s....................", swings, more},
    {"field_sword", "B@m", "s..F", swings, more},
    {"paired_swords", "@m", "sF", swings, more},
    {"straight_sword", "g:@.m", "s..l", swings, more},
    {"short_sword", "@m", "FFFFFFFFFF", dealt, more},
    {"knife", "@m", "s..EFFF", dealt, more},
    {"naginata", "@m|.B", "s..F", swings, more},
    {"spear", "@mB", "s..F", swings, more},
    {"oak_staff", "@..m", "s....", swings, more},
    {"old_umbrella", "a:@~~m", "s..........", taken, less},
    {"iron_club", "z:@m..", "sF", distance, more},
    {"rice_flail", "@m|..", "s..j", swings, more},
    {"chain_sickle", "z:@..m", "sF", distance, less},
    {"feather_fan", "z:@m.......", "sF", distance, more},
});
// clang-format on

TEST_CASE("each weapon strikes as a plain sword does not", "[rules][gear]") {
    for (const Trial& trial : strokes) {
        check_trial(trial, {"test_sword"}, {trial.key});
    }
    const content::Content& content = *test_content();
    for (const content::ItemRef item : content.all<content::ItemDef>()) {
        CAPTURE(content.key(item));
        CHECK((!content[item].attack || !content[item].is(content::ItemTrait::drawn) ||
               covers(strokes, content.key(item))));
    }
}

TEST_CASE("a sweep spares whoever is not hunting the attacker", "[rules][gear]") {
    Scene scene{"#v#\nz@b",
                {.legend = creature('v', "test_villager") + sleeper('z', "test_dummy") +
                           creature('b', "test_brute")}};
    scene.give("field_sword");
    scene.edit('@', [](world::Actor& hero) { hero.pack.back().worn = true; });
    scene.play(action::Strike{{scene.at('b')}}, true);
    CHECK(scene.count<fact::Attacked>('@') == 1);
}

TEST_CASE("gadgets chain: a snuffer douses, a striker opens, a powder tray goes off",
          "[rules][gear]") {
    Scene scene{"@.b", {.legend = creature('b', "test_shade"), .dark = true}};
    for (const std::string_view gadget : {"snuffer", "striker", "powder_tray"}) {
        scene.give(gadget);
        scene.edit('@', [](world::Actor& hero) { hero.pack.back().worn = true; });
    }
    scene.play(action::Shutter{});
    scene.wait(2);
    std::vector<std::string> fired;
    for (const fact::Reacted& reacted : scene.facts<fact::Reacted>()) {
        fired.push_back(test_content()->key(std::get<content::ItemRef>(reacted.source)));
    }
    CHECK(fired == std::vector<std::string>{"snuffer", "striker", "powder_tray"});
    CHECK(scene.count<fact::Wounded>('b') == 1);
    CHECK(scene.knowledge().lantern()->lit);
}

TEST_CASE("no gadget is left to chance", "[rules][gear]") {
    for (const content::ItemDef& item : test_content()->table<content::ItemDef>().defs) {
        CAPTURE(item.look.name);
        CHECK((!item.is(content::ItemTrait::drawn) ||
               std::ranges::none_of(item.reactions,
                                    [](const auto& each) { return each.chance.has_value(); })));
    }
}

} // namespace
} // namespace andon::test
