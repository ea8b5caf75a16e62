#include "rules/ai/ai_context.hpp"
#include "rules/ai/thinking.hpp"
#include "rules/ai/vigilance.hpp"
#include "rules/core/light_field.hpp"
#include "rules/loop/engine.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/perception.hpp"
#include "rules/query/senses.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

#include <sstream>

namespace andon::test {
namespace {

constexpr std::string_view rooms = R"(
    ###################
    #*....#.....#.....#
    #..e..+..(..'..r..#
    #.....#.....#....*#
    ##'#=####+####=#'##
    #.......#.........#
    #..@...s...#..a...#
    #*......#.........#
    ###################)";

/// What a creature would do now, and in what state of mind.
std::string choice_of(world::World world, world::ActorId id, std::uint64_t seed) {
    world.rng = Rng{seed};
    rules::LightField light{*test_content(), world.levels.at(world.here)};
    rules::Engine context{*test_content(), world, light};
    world::Actor& actor = *context.level().actors.find(id);
    const rules::Perception perception = rules::perceive(context, actor);
    std::ostringstream out;
    if (actor.mind.stance != world::Stance::free ||
        !rules::update_awareness(context, actor, perception)) {
        rules::AiContext thought{context, actor, actor.mind, perception, context.rng};
        const view::Action action = rules::decide(thought);
        out << "action " << action.index() << ' ';
        std::visit(
            [&](const auto& each) {
                if constexpr (requires { each.way; }) {
                    out << name_of(each.way);
                } else if constexpr (requires { each.target; }) {
                    out << each.target.x << ',' << each.target.y;
                }
            },
            action);
    }
    const Pos lead = actor.mind.lead.value_or(world::Lead{}).where;
    out << ' ' << name_of(actor.mind.awareness) << ' ' << lead.x << ',' << lead.y;
    return out.str();
}

/// Moves and adds those whom it does not perceive, and changes what it has no line of sight to.
/// Nothing that gives light is touched, nor any door that shades it, since light can be seen.
void change_the_unperceived(rules::RuleContext& context, const world::Actor& subject, Rng& rng) {
    const content::Content& content = context.content;
    std::vector<Pos> blind_spots;
    for (const Pos pos : context.level().area()) {
        const content::TerrainDef& terrain = context.terrain(pos);
        const bool vacant = context.level().actors.at(pos) == nullptr;
        if (rules::sees_cell(context, subject, pos) || rules::smells(context, subject, pos) ||
            !vacant) {
            continue;
        }
        if (terrain.is(content::TerrainTrait::door)) {
            if (context.level().sky == world::Sky::even &&
                !context.has_line_of_sight(subject.pos, pos)) {
                context.set_terrain(pos, terrain.use->becomes);
            }
        } else if (!terrain.is(content::TerrainTrait::solid)) {
            blind_spots.push_back(pos);
        }
    }
    rng.shuffle(blind_spots);
    const auto next_spot = [&] {
        const Pos pos = blind_spots.at(blind_spots.size() - 1);
        blind_spots.pop_back();
        return pos;
    };
    for (world::Actor* other : context.level().actors.all()) {
        if (other != &subject && !rules::perceives(context, subject, *other) &&
            rules::lights_of(content, *other).empty()) {
            rules::move_actor(context, *other, next_spot(), fact::Gait::shifted);
        }
    }
    for (const char* key : {"test_rival", "test_elder", "test_ant", "test_guard"}) {
        rules::spawn_creature(context,
                              {content.find<content::CreatureDef>(key), next_spot(), false});
        world::Item body =
            rules::make_item(context, content.find<content::ItemDef>("test_corpse"), 1);
        body.remains_of = subject.kind;
        rules::put_down(context, next_spot(), body);
    }
}

} // namespace

TEST_CASE("a creature's choice does not change with what it has not perceived",
          "[rules][perception]") {
    const std::string key =
        GENERATE(as<std::string>{}, "watchman", "defender", "wanderer", "mouse", "coward", "monkey",
                 "ant", "bodyguard", "seeker", "quitter", "medic", "slinger", "thief", "roach",
                 "moth", "snuffer", "mimic", "pheasant");
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Scene scene{rooms,
                    {.legend = creature('s', "test_" + key) + creature('e', "test_elder") +
                               creature('r', "test_dummy") + creature('a', "test_ant"),
                     .dark = seed % 2 == 0,
                     .seed = seed}};
        scene.edit('s', [&](world::Actor& subject) {
            subject.hp = seed > 2 ? subject.max_hp / 3 : subject.max_hp;
            subject.mind.strategies.of<world::state::Patrol>().stops = {{{9, 1}}, {{16, 6}}};
        });
        Rng rng{seed};
        for (int moment = 0; moment < 8; ++moment) {
            Scene twin{scene.world()};
            const world::ActorId id = scene.actor('s').id;
            twin.edit([&](rules::RuleContext& context) {
                change_the_unperceived(context, *context.level().actors.find(id), rng);
            });
            CAPTURE(key, seed, moment);
            CHECK(choice_of(scene.world(), id, seed) == choice_of(twin.world(), id, seed));
            scene.play(action::DebugTeleport{
                {rng.inside(Rect::around(scene.actor('s').pos, 5).clipped(scene.level().area()))}});
            scene.wait(2);
        }
    }
}

} // namespace andon::test
