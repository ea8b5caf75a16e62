#include "rules/query/inventory.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::SkillDef;
using content::SpellDef;

void school(Scene& scene) {
    scene.edit('@', [](world::Actor& hero) {
        hero.skills[keyed<SkillDef>("test_wizardry")] = 1;
        hero.ki = 8;
    });
}

action::Cast cast(const Scene& scene, std::string_view spell, char at) {
    return {keyed<SpellDef>(spell), scene.at(at)};
}

std::string two_dummies() {
    return creature('a', "test_dummy") + creature('b', "test_dummy");
}

TEST_CASE("a bolt stops at the first creature, and a beam does not", "[rules]") {
    Scene scene{"@.a.b", {two_dummies()}};
    school(scene);
    CHECK(scene.game().trajectory(keyed<SpellDef>("test_bolt"), scene.at('b')).cells.back() ==
          scene.at('a'));
    scene.play(cast(scene, "test_bolt", 'b'), true);
    CHECK(scene.count<fact::Wounded>('a') == 1);
    CHECK(scene.count<fact::Wounded>('b') == 0);
    scene.play(cast(scene, "test_beam", 'b'), true);
    CHECK(scene.count<fact::Wounded>('a') == 2);
    CHECK(scene.count<fact::Wounded>('b') == 1);
    CHECK(scene.facts<fact::Wounded>().back().damage == 3);
}

TEST_CASE("a spell may need darkness, and covers the area that was shown", "[rules]") {
    const bool dark = GENERATE(false, true);
    Scene scene{"@...axb.c", {two_dummies() + creature('c', "test_dummy"), dark}};
    school(scene);
    if (!dark) {
        CHECK(scene.refusal(cast(scene, "test_ball", 'x')) == Code::needs_darkness);
        return;
    }
    const std::vector<Pos> area =
        scene.game().trajectory(keyed<SpellDef>("test_ball"), scene.at('x')).area;
    scene.play(cast(scene, "test_ball", 'x'));
    for (const char dummy : {'a', 'b', 'c'}) {
        CHECK(scene.actor(dummy).mind.grudges.empty() != contains(area, scene.at(dummy)));
    }
}

TEST_CASE("ki is spent, is halved by a focus, and comes back faster by resting", "[rules]") {
    Scene scene{"@.x"};
    school(scene);
    scene.play(cast(scene, "test_bolt", 'x'));
    scene.play(cast(scene, "test_bolt", 'x'));
    CHECK(scene.refusal(cast(scene, "test_bolt", 'x')) == Code::lacks_ki);
    scene.play(action::Use{{scene.give("test_focus")}});
    CHECK(scene.game().arts().front().cost == 2);
    const int slow = test_content()->tuning.magic.ki_turns;
    scene.wait(slow);
    CHECK(scene.hero().ki > 1);
    apply_effects(scene, '@', {effect::RestoreKi{50}});
    CHECK(scene.hero().ki == 8);
}

TEST_CASE("a monster casts from the same list while its ki lasts, and never through a friend",
          "[rules]") {
    const bool screened = GENERATE(false, true);
    Scene scene{screened ? "@.aw" : "@..w",
                {creature('w', "test_wizard") + creature('a', "test_dummy")}};
    scene.wait(8);
    CHECK(scene.knowledge().statistics.damage_taken == (screened ? 0 : 6));
}

TEST_CASE("skills need a point, their parent and a level", "[rules]") {
    Scene scene{"@."};
    const action::Learn wizardry{keyed<SkillDef>("test_wizardry")};
    const action::Learn mastery{keyed<SkillDef>("test_mastery")};
    CHECK(scene.refusal(wizardry) == Code::no_skill_points);
    scene.edit([](rules::RuleContext& context) { context.player.skill_points = 3; });
    CHECK(scene.refusal(mastery) == Code::needs_skill);
    scene.play(wizardry);
    CHECK(scene.refusal(wizardry) == Code::needs_level);
    scene.play(mastery);
    CHECK(scene.game().arts().size() == 3);
    CHECK(scene.knowledge().hero.stats.power == 2);
    CHECK(scene.refusal(action::Learn{{60'000}}) == Code::only_taught);
}

TEST_CASE("a gadget says when it goes off, and must rewind; a belt holds only so many", "[rules]") {
    Scene scene{"@d", {creature('d', "test_defender")}};
    scene.play(action::Use{{scene.give("test_gadget")}});
    REQUIRE(scene.wait_until([&] { return scene.count<fact::Reacted>('@') == 1; }, 20));
    scene.wait(4);
    CHECK(scene.count<fact::Reacted>('@') == 1);
    for (int worn = 1; worn < test_content()->tuning.magic.belt_slots; ++worn) {
        scene.play(action::Use{{scene.give("test_gadget")}});
    }
    CHECK(scene.refusal(action::Use{{scene.give("test_gadget")}}) == Code::belt_full);
}

TEST_CASE("the bell's rings fade, their crossing stays, and a holy light recharges it", "[rules]") {
    Scene scene{R"(
        @.........a
        ...........
        ....h......
        ..........b
        ..........L)",
                {thing('h', "test_hoard") + ground('L', "test_holy_lamp")}};
    const action::Use ring{{scene.give("test_bell")}};
    CHECK(scene.knowledge().pile(scene.at('h')).empty());
    scene.play(ring);
    scene.teleport('a');
    scene.play(ring);
    CHECK(scene.knowledge().rings.size() == 2);
    CHECK(scene.refusal(ring) == Code::spent);
    scene.wait(test_content()->tuning.magic.ring_turns);
    scene.reload();
    CHECK(scene.knowledge().rings.empty());
    CHECK(contains(scene.knowledge().crossings, scene.at('h')));
    CHECK(scene.knowledge().crossings.size() < 6);
    scene.teleport('b');
    CHECK_FALSE(scene.game().objection(ring).has_value());
    scene.teleport('h');
    CHECK(scene.lying(scene.at('h'), "test_hoard") == 1);
    CHECK(scene.knowledge().crossings.empty());
}

/// A hurt, ailing hero among friends, foes, lamps and secrets, so that anything has something to
/// do.
Scene proving_ground(bool dark) {
    Scene scene{R"(
        #############
        #...........#
        #.u*.aG.....#
        #..@bx..h.m.#
        #...........#
        #############
        #.....#######
        #############)",
                {creature('a', "test_dummy") + creature('b', "test_dummy") +
                     creature('G', "test_imp") + thing('h', "test_hoard") +
                     creature('m', "test_mimic") + ground('u', "test_dark_lamp"),
                 dark}};
    scene.give("test_tonic");
    scene.edit('G', [](world::Actor& imp) { imp.hp = 2; });
    scene.edit([&](rules::RuleContext& context) {
        world::Actor& hero = *context.hero();
        hero.hp = 100;
        hero.discipline = 100;
        hero.ki = 50;
        hero.pack.front().fuel = turns(100);
        for (const content::SkillRef skill : context.content.all<SkillDef>()) {
            hero.skills[skill] = 3;
        }
    });
    if (dark) {
        scene.douse(scene.at('*'));
    }
    return scene;
}

/// The state, less the dice that were rolled and the words that were said.
std::uint64_t substance(Scene& scene) {
    scene.edit([](rules::RuleContext& context) {
        context.world().rng = {};
        context.player.messages.clear();
    });
    return scene.hash();
}

/// To the hero, a man, a spirit, a lamp or the ground; for a cure, to one who needs it.
bool does_something(const content::Effects& effects) {
    if (effects.empty()) {
        return false;
    }
    return std::ranges::any_of(std::string{"@bGxm*"}, [&](char at) {
        // Only what is out of sight can be sensed.
        Scene scene = proving_ground(content::first_of<effect::Sense>(effects) != nullptr);
        const auto* cure = content::first_of<effect::Cure>(effects);
        apply_effects(scene, at,
                      cure != nullptr ? content::Effects{effect::Inflict{cure->condition, 9}}
                                      : content::Effects{});
        const std::uint64_t before = substance(scene);
        // Several times, for those that work by chance.
        for (int tries = 0; tries < 4; ++tries) {
            if (!scene.names_a_creature(at) || scene.find(at) != nullptr) {
                apply_effects(scene, at, effects);
            }
        }
        return substance(scene) != before;
    });
}

void wield_a(Scene& scene, const std::string& family) {
    for (const content::ItemRef ref : test_content()->all<content::ItemDef>()) {
        if (!family.empty() && (*test_content())[ref].attack &&
            (*test_content())[ref].family == family) {
            scene.play(action::Use{{scene.give(test_content()->key(ref))}});
            return;
        }
    }
}

TEST_CASE("every spell in the data does something, and those that heroes learn can be cast",
          "[rules]") {
    for (const content::SpellRef ref : test_content()->all<SpellDef>()) {
        const SpellDef& spell = (*test_content())[ref];
        INFO(test_content()->key(ref));
        CHECK((does_something(spell.effects) || does_something(spell.burst) ||
               does_something(spell.on_caster)));
        Scene scene = proving_ground(spell.needs == content::Lit::dark);
        if (std::ranges::count(scene.game().arts(), ref, &view::Art::spell) == 0) {
            const auto casts_it = [&](const content::CreatureDef& kind) {
                return std::ranges::any_of(kind.minds, [&](const content::Strategy& each) {
                    const auto* cast = std::get_if<content::strategy::CastSpell>(&each);
                    return cast != nullptr && cast->spell == ref && kind.stats.ki >= spell.ki;
                });
            };
            CHECK(
                std::ranges::any_of(test_content()->table<content::CreatureDef>().defs, casts_it));
            continue;
        }
        // Those that ask something of the light or of their target have scenes in
        // arts_of_light_test.
        if (!spell.requirement.empty()) {
            continue;
        }
        wield_a(scene, spell.weapon);
        scene.play(action::Cast{ref, scene.at('b')}, true);
        const fact::SpellCast first = scene.facts<fact::SpellCast>().at(0);
        CHECK((first.who.is_hero && first.spell == ref));
    }
}

bool is_asked_for(content::ItemRef ref) {
    const content::Content& content = *test_content();
    const auto launches = [&](const content::ItemDef& other) {
        return other.missile && other.missile->launcher == ref;
    };
    return std::ranges::any_of(content.table<content::ItemDef>().defs, launches);
}

TEST_CASE("every item in the data does what it is for", "[rules]") {
    for (const content::ItemRef ref : test_content()->all<content::ItemDef>()) {
        const content::ItemDef& kind = (*test_content())[ref];
        if (kind.traits.has_any({content::ItemTrait::appearance, content::ItemTrait::fragile}) ||
            !kind.stands_for.empty()) {
            continue;
        }
        INFO(test_content()->key(ref));
        for (const content::Reaction& reaction : kind.reactions) {
            CHECK((reaction.has_edge() || does_something(reaction.on_self) ||
                   does_something(reaction.effects)));
        }
        Scene scene = proving_ground(true);
        const int money = scene.knowledge().hero.money;
        const char letter = scene.give(test_content()->key(ref));
        if (kind.traits.has_any({content::ItemTrait::money, content::ItemTrait::loot})) {
            CHECK(scene.knowledge().hero.money > money);
        } else if (kind.slot) {
            scene.play(action::Use{{letter}});
            CHECK(rules::item_lettered(scene.hero(), letter)->worn);
        } else if (kind.part) {
            scene.play(action::Use{{letter}});
            CHECK(scene.knowledge().lantern()->make.parts == std::vector{ref});
        } else if (kind.is(content::ItemTrait::wick)) {
            scene.play(action::Invest{scene.knowledge().lantern()->letter});
            CHECK(scene.knowledge().lantern()->make.rank == 1);
        } else if (kind.light) {
            scene.play(action::Use{{letter}});
            CHECK((kind.lasts == 1 || scene.is_lit('@') == (kind.light->radius > 0)));
        } else if (!kind.use.empty()) {
            scene.play(action::Use{{letter}}, true);
            CHECK(does_something(kind.use));
        } else if (const auto& missile = kind.missile) {
            if (missile->launcher) {
                scene.give(test_content()->key(missile->launcher));
            }
            scene.play(action::Throw{letter, scene.at('b')}, true);
            CHECK((missile->damage.most() > 0 || does_something(missile->effects) ||
                   does_something(missile->burst)));
        } else {
            // What is left is a launcher, or is only to be carried, sold or handed over.
            CHECK((is_asked_for(ref) || kind.dialogue ||
                   scene.refusal(action::Use{{letter}}) == Code::no_use));
        }
    }
}

} // namespace
} // namespace andon::test
