#include "rules/core/light_field.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"

#include "rules/query/lighting.hpp"
#include <sstream>

namespace andon::test {
namespace {

std::ostream& operator<<(std::ostream& out, Pos pos) {
    return out << pos.x << ',' << pos.y << ' ';
}

std::ostream& operator<<(std::ostream& out, const view::Odds& odds) {
    return out << odds.hit << "% " << odds.least_damage << '-' << odds.most_damage << ' ';
}

std::string picture(const Scene& scene) {
    const view::Knowledge& known = scene.knowledge();
    std::string cells;
    for (const Pos pos : scene.level().area()) {
        const view::CellSight sight = known.sight.at(pos);
        cells += known.terrain(pos) != nullptr ? known.terrain(pos)->look.glyph : ' ';
        cells += sight.seen ? static_cast<char>('0' + static_cast<int>(sight.brightness)) : ' ';
        cells += pos.x == scene.level().area().right() ? "\n" : "";
    }
    return cells;
}

std::string things_known(const Scene& scene) {
    const view::Knowledge& known = scene.knowledge();
    std::ostringstream out;
    for (const view::SeenCreature& each : known.creatures) {
        out << each.name << each.pos << name_of(each.attitude) << name_of(each.awareness)
            << each.after_hero << each.health << '\n';
    }
    for (const auto& [pos, pile] : known.memory->piles) {
        for (const view::RememberedItem& item : pile) {
            out << pos << item.name << '\n';
        }
    }
    for (const view::Trace& trace : known.traces) {
        out << trace.pos << name_of(trace.sense) << '\n';
    }
    return out.str();
}

std::string forecasts(const Scene& scene) {
    std::ostringstream out;
    for (const view::Offer& offer : scene.game().offers()) {
        out << offer.label << '\n';
    }
    for (const Pos pos : Rect::around(scene.hero().pos, 4)) {
        if (const auto matchup = scene.game().matchup(pos)) {
            out << pos << matchup->yours.value_or(view::Odds{}) << matchup->surprise;
            for (const view::Odds& odds : matchup->theirs) {
                out << odds;
            }
        }
        for (const view::CarriedItem& item : scene.knowledge().hero.pack) {
            if (item.ready_missile) {
                const view::Trajectory path = scene.game().trajectory(item.letter, pos);
                out << path.cells.size() << ':' << path.odds.value_or(view::Odds{}).hit << ' ';
                break;
            }
        }
    }
    return out.str();
}

std::string watched(const Scene& scene) {
    std::ostringstream out;
    for (const Pos pos : scene.game().watched_cells()) {
        out << pos;
    }
    return out.str();
}

/// What the game would say to each of many commands. None of them is carried out.
std::string objections(const Scene& scene) {
    Rng rng{1};
    std::string answers;
    for (int count = 0; count < 200; ++count) {
        if (const auto objection = scene.game().objection(random_action(scene.knowledge(), rng))) {
            // The words hold the code and every detail of it.
            const auto* refused = std::get_if<view::Refused>(&*objection);
            answers += refused != nullptr ? refused->reason
                                          : std::get<view::NeedsConfirming>(*objection).question;
        }
        answers += '|';
    }
    return answers;
}

void check_alike(const Scene& one, const Scene& other) {
    CHECK(picture(one) == picture(other));
    CHECK(things_known(one) == things_known(other));
    CHECK(forecasts(one) == forecasts(other));
    CHECK(watched(one) == watched(other));
    CHECK(objections(one) == objections(other));
}

/// Puts creatures, loot and hazards where the hero cannot make them out, and takes others away.
void change_what_is_hidden(rules::RuleContext& context, const view::Knowledge& known, Rng& rng) {
    const content::Content& content = context.content;
    for (const Pos pos : context.level().area()) {
        const bool unlit = known.sight.at(pos).brightness == Brightness::dark;
        if (context.terrain(pos).is(content::TerrainTrait::solid) || pos == known.hero.pos ||
            !unlit) {
            continue;
        }
        if (rng.percent(15)) {
            const auto vase = content.find<content::ItemDef>("test_vase");
            rules::put_down(context, pos, rules::make_item(context, vase, 1));
        }
        if (content.key(context.level().terrain_at(pos)) == "floor" && rng.percent(15)) {
            context.set_terrain(pos, content.find<content::TerrainDef>("stakes"));
        }
        const world::Actor* there = context.level().actors.at(pos);
        // A shadow on paper is no secret, and nor is a body that keeps the light off what is in
        // view.
        const bool shows =
            rules::screen_showing(context, known.hero.pos, pos) ||
            (there != nullptr && context.kind_of(*there).is(content::CreatureTrait::large));
        if (known.sees(pos) || shows || !rng.percent(30)) {
            continue;
        }
        if (there == nullptr) {
            const auto kind = content.find<content::CreatureDef>("test_spirit");
            world::Actor& spirit = rules::spawn_creature(context, {kind, pos, false});
            spirit.mind.awareness = Awareness::hunting;
            spirit.mind.lead = {context.player.actor, known.hero.pos, context.now()};
        } else if (rules::lights_of(content, *there).empty() && known.pile(pos).empty()) {
            context.level().actors.remove(there->id);
        }
    }
}

} // namespace

TEST_CASE("two worlds that differ only in hidden things look the same", "[game][secrets]") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Rng rng{seed};
        Scene scene = crowded_house(seed);
        scene.play(action::DebugTeleport{{rng.inside(scene.level().area())}});
        for (int count = 0; count < 20; ++count) {
            scene.submit(random_action(scene.knowledge(), rng), true);
        }
        Scene twin{scene.world()};
        twin.edit([&](rules::RuleContext& context) {
            change_what_is_hidden(context, scene.knowledge(), rng);
        });
        REQUIRE(twin.hash() != scene.hash());
        check_alike(scene, twin);
    }
}

TEST_CASE("what is behind a wall does not show", "[game][secrets]") {
    const Staging staging{.legend = creature('g', "test_guard") + thing('j', "test_jewel")};
    check_alike(Scene{"#@0....#", staging}, Scene{"#@0#jg*#", staging});
}

TEST_CASE("a creature that poses cannot be told from the thing", "[game][secrets]") {
    check_alike(Scene{"#@s.#", {.legend = thing('s', "test_sword")}},
                Scene{"#@s.#", {.legend = creature('s', "test_mimic")}});
}

TEST_CASE("a shape-shifter cannot be told from what it passes for", "[game][secrets]") {
    const std::string_view drawing = "#@..w....#";
    check_alike(Scene{drawing, {.legend = creature('w', "test_watcher")}},
                Scene{drawing, {.legend = creature('w', "test_fox")}});
}

TEST_CASE("watched cells do not give away an unseen change of ground", "[game][secrets]") {
    const auto after = [](std::string_view terrain) {
        Scene scene{"#@d.x..#",
                    {.legend = creature('d', "test_dog", Direction::east), .dark = true}};
        scene.play(action::DebugReveal{});
        scene.edit([&](rules::RuleContext& context) {
            context.set_terrain(scene.at('x'), context.content.find<content::TerrainDef>(terrain));
        });
        return scene;
    };
    check_alike(after("floor"), after("boulder"));
}

} // namespace andon::test
