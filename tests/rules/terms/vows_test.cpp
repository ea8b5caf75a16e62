// Each of the game's vows: what it costs, and what it gives back.
#include "rules/query/inventory.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

/// One row between walls. An empty key is no vow.
Scene sworn(const std::string& vow, const std::string& row, Staging staging = {}) {
    const std::string wall(row.size() + 2, '#');
    staging.terms.vow = vow;
    return Scene{wall + "\n#" + row + "#\n" + wall, staging};
}

int wounds(const Scene& scene, char glyph) {
    return scene.actor(glyph).max_hp - scene.actor(glyph).hp;
}

void strike(Scene& scene, char glyph) {
    scene.play(action::Strike{{scene.actor(glyph).pos}}, true);
}

/// Swings until a blow lands, and returns the harm that it did.
int hit(Scene& scene, char glyph) {
    scene.forget();
    for (int tries = 0; tries < 30 && scene.count<fact::BlowLanded>('@') == 0; ++tries) {
        strike(scene, glyph);
    }
    REQUIRE(scene.count<fact::BlowLanded>('@') > 0);
    int harm = 0;
    for (const fact::Attacked& each : scene.facts<fact::Attacked>()) {
        harm += each.who.id == scene.id('@') ? each.damage : 0;
    }
    return harm;
}

const world::Item& lantern(const Scene& scene) {
    return *rules::lantern_of(*test_content(), scene.hero());
}

void light_up(Scene& scene) {
    if (!lantern(scene).deadline) {
        scene.play(action::Shutter{});
    }
}

TEST_CASE("no flame may be lit under the vow against it", "[terms][vows]") {
    Scene scene = sworn("no_flame", "@...", {.dark = true});
    CHECK(scene.refusal(action::Shutter{}) == Code::vowed);
    CHECK(scene.refusal(action::Use{{scene.give("torch")}}) == Code::vowed);
}

TEST_CASE("the flameless see and fight in the dark", "[terms][vows]") {
    const Staging far{.legend = creature('d', "test_dummy", Direction::east), .dark = true};
    CHECK(sworn("no_flame", "@....d", far).knowledge().creatures.size() >
          sworn("", "@....d", far).knowledge().creatures.size());

    const auto brawl = [](const std::string& vow) {
        Scene scene = sworn(vow, "@s", {.legend = creature('s', "test_shade"), .dark = true});
        scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 5000; });
        for (int turn = 0; turn < 100; ++turn) {
            strike(scene, 's');
        }
        int harm = 0;
        for (const fact::Wounded& wound : scene.facts<fact::Wounded>()) {
            harm += wound.who.id == scene.id('@') ? wound.damage : 0;
        }
        return std::pair{scene.count<fact::BlowLanded>('@'), harm};
    };
    const auto [landed, taken] = brawl("no_flame");
    const auto [usually_landed, usually_taken] = brawl("");
    CHECK(landed > usually_landed + 10);
    CHECK(taken < usually_taken);
}

TEST_CASE("an open shutter stays open, and lights itself again", "[terms][vows]") {
    const auto relights = [](const std::string& vow) {
        Scene scene = sworn(vow, "@...", {.dark = true});
        light_up(scene);
        apply_effects(scene, '@', {effect::Douse{}});
        REQUIRE_FALSE(scene.is_lit('@'));
        scene.wait(4);
        return scene.is_lit('@');
    };
    CHECK(relights("open_shutter"));
    CHECK_FALSE(relights(""));

    Scene scene = sworn("open_shutter", "@...", {.dark = true});
    light_up(scene);
    CHECK(scene.refusal(action::Shutter{}) == Code::vowed);
    CHECK(scene.refusal(action::Drop{{scene.letter_of("test_lantern")}}) == Code::vowed);
}

TEST_CASE("an open shutter makes oil last twice as long, and no longer", "[terms][vows]") {
    Scene scene = sworn("open_shutter", "@...", {.dark = true});
    light_up(scene);
    scene.wait(1100);
    CHECK(scene.is_lit('@'));
    scene.wait(200);
    CHECK_FALSE(scene.is_lit('@'));
}

TEST_CASE("the merciful pay a lantern for a life, and nothing for a spirit", "[terms][vows]") {
    const auto lanterns_lost = [](std::string_view kind) {
        Scene scene = sworn("mercy", "@v", {.legend = creature('v', kind)});
        const int before = scene.world().lanterns;
        apply_effects(scene, 'v', {effect::Harm{Dice::exactly(90'000)}});
        REQUIRE(scene.find('v') == nullptr);
        return before - scene.world().lanterns;
    };
    CHECK(lanterns_lost("test_guard") == 4);
    CHECK(lanterns_lost("test_spirit") == 0);
}

TEST_CASE("two merciful blows put a hunter to sleep, barely hurt", "[terms][vows]") {
    Scene scene = sworn("mercy", "@g", {.legend = creature('g', "test_guard")});
    scene.play(action::Use{{scene.give("test_sword")}});
    REQUIRE(scene.wait_until([&] { return scene.awareness('g') == Awareness::hunting; }, 5));
    hit(scene, 'g');
    CHECK(scene.awareness('g') != Awareness::asleep);
    hit(scene, 'g');
    scene.wait(30);
    CHECK(scene.awareness('g') == Awareness::asleep);
    CHECK(wounds(scene, 'g') <= 4);
}

TEST_CASE("one merciful blow fells the unwary, and spirits get none", "[terms][vows]") {
    Scene scene = sworn(
        "mercy", "s@g",
        {.legend = creature('g', "test_watcher", Direction::east) + creature('s', "test_spirit")});
    hit(scene, 'g');
    CHECK(scene.awareness('g') == Awareness::asleep);
    CHECK(hit(scene, 's') >= 2);
    CHECK(hit(scene, 's') >= 2);
    CHECK_FALSE(suffers(scene.actor('s'), "senseless"));
}

TEST_CASE("the unseen pay for being seen, but must come nearer to be", "[terms][vows]") {
    const Staging staging{.legend = creature('w', "test_watcher")};
    Scene plain = sworn("", "@.....w", staging);
    Scene scene = sworn("unseen", "@.....w", staging);
    const int before = scene.world().lanterns;
    plain.wait(5);
    scene.wait(5);
    CHECK(plain.awareness('w') != Awareness::calm);
    CHECK(scene.awareness('w') == Awareness::calm);
    CHECK(scene.world().lanterns == before);

    scene.walk("llll..");
    CHECK(scene.count<fact::VowLapsed>() == 1);
    CHECK(scene.world().lanterns == before - 4);
}

TEST_CASE("an empty hand takes no weapon, and bites a lit spirit", "[terms][vows]") {
    const Staging staging{.legend = creature('s', "test_spirit")};
    Scene scene = sworn("empty_hand", "@s", staging);
    Scene plain = sworn("", "@s", staging);
    CHECK(scene.refusal(action::Use{{scene.give("test_sword")}}) == Code::vowed);
    scene.wait(2);
    plain.wait(2);
    CHECK(hit(scene, 's') >= 3 * hit(plain, 's'));
}

TEST_CASE("an empty hand throws whoever misses", "[terms][vows]") {
    const auto is_thrown = [](const std::string& vow) {
        Scene scene = sworn(vow, "@g...", {.legend = creature('g', "test_guard"), .dark = true});
        return scene.wait_until([&] { return suffers(scene.actor('g'), "stunned"); }, 30);
    };
    CHECK(is_thrown("empty_hand"));
    CHECK_FALSE(is_thrown(""));
}

TEST_CASE("fasting refuses a salve and shrugs off poison", "[terms][vows]") {
    Scene scene = sworn("no_medicine", "@.");
    scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
    CHECK(scene.refusal(action::Use{{scene.give("salve")}}) == Code::vowed);
    apply_effects(scene, '@', {affliction("poisoned", 5)});
    CHECK_FALSE(suffers(scene.hero(), "poisoned"));
}

TEST_CASE("fasting heals by a spirit destroyed in bright light", "[terms][vows]") {
    const auto heals = [](const std::string& vow, bool dark) {
        Scene scene = sworn(vow, "@s", {.legend = creature('s', "test_spirit"), .dark = dark});
        scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
        apply_effects(scene, 's', {effect::Harm{Dice::exactly(90'000)}});
        return scene.hero().hp > 100;
    };
    CHECK(heals("no_medicine", false));
    CHECK_FALSE(heals("no_medicine", true));
    CHECK_FALSE(heals("", false));
}

TEST_CASE("the artless cast nothing, and strike harder after a wait", "[terms][vows]") {
    Scene priest = sworn("no_arts", "@.", {.role = "sohei"});
    const auto prayer = keyed<content::SpellDef>("healing_prayer");
    CHECK(priest.refusal(action::Cast{prayer, priest.at('@')}) == Code::vowed);

    Scene scene = sworn("no_arts", "@g", {.legend = creature('g', "test_guard")});
    scene.wait(3);
    CHECK(hit(scene, 'g') == 3);
    CHECK(hit(scene, 'g') == 2);
}

TEST_CASE("every vow scores more than none", "[terms][vows]") {
    const auto score = [](const std::string& vow) {
        Scene scene = sworn(vow, "@.");
        scene.edit([](rules::RuleContext& context) { context.player.xp = 10; });
        return scene.knowledge().score;
    };
    for (const char* vow :
         {"no_flame", "open_shutter", "mercy", "unseen", "empty_hand", "no_medicine", "no_arts"}) {
        CAPTURE(vow);
        CHECK(score(vow) > score(""));
    }
}

} // namespace
} // namespace andon::test
