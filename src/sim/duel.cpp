#include "sim/duel.hpp"

#include "content/load/derive.hpp"
#include "content/load/load.hpp"
#include "rules/core/light_field.hpp"
#include "rules/core/timers.hpp"
#include "rules/loop/beginning.hpp"
#include "rules/loop/engine.hpp"
#include "rules/loop/scheduler.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/stats.hpp"

namespace andon::sim {

namespace {

using content::Content;
using world::Actor;

constexpr std::string_view arena = R"(map = '''
###########
#.........#
#.........#
#.........#
#.........#
#.........#
###########
''')";

Pos corner_of(std::size_t fighter) {
    constexpr std::array rows{3, 2, 4};
    const auto rank = static_cast<int>((fighter - 1) / rows.size());
    return fighter == 0 ? Pos{2, 3} : Pos{6 + rank, rows[(fighter - 1) % rows.size()]};
}

const content::ClassDef* class_of(const Content& content, content::CreatureRef body) {
    return find_where(content.table<content::ClassDef>().defs,
                      [&](const content::ClassDef& role) { return role.body == body; });
}

/// A hero's body has no mind, so it is lent a plain one.
Content with_minds_for_heroes(Content content, bool melee_only) {
    namespace strategy = content::strategy;
    for (const content::ClassDef& role : content.table<content::ClassDef>().defs) {
        content::CreatureDef& body = content.table<content::CreatureDef>().defs[role.body.index];
        Actor novice{{}, role.body};
        for (const content::SkillRef skill : role.skills) {
            ++novice.skills[skill];
        }
        std::vector<content::Strategy> minds{strategy::Heal{}};
        for (const content::SpellRef spell : rules::spells_of(content, novice)) {
            if (rules::harm_of(content, content[spell], body).by_effects) {
                minds.emplace_back(strategy::CastSpell{spell, 100});
            }
        }
        minds.emplace_back(strategy::Defend{});
        minds.emplace_back(strategy::KeepRange{{1}});
        body.minds = melee_only ? std::vector<content::Strategy>{} : minds;
        body.minds.emplace_back(strategy::Track{});
    }
    content::derive(content);
    return content;
}

void train(const Content& content, Actor& actor, int level) {
    if (const content::ClassDef* role = class_of(content, actor.kind)) {
        actor.hp = actor.max_hp += role->hp_per_level * (level - 1);
        actor.training = content.tuning.body.accuracy_per_level * (level - 1);
        actor.discipline = role->ki_per_level * (level - 1);
        for (const content::SkillRef skill : role->skills) {
            ++actor.skills[skill];
        }
    }
    actor.ki = rules::stats_of(content, actor).ki;
}

void fit_out(rules::RuleContext& context, Actor& actor, const Duel& duel) {
    for (const content::Stock& stock : duel.kit) {
        world::Item item = rules::make_item(context, stock.item, 1, false, stock.make);
        const content::ItemDef& kind = context.content[item.kind];
        const std::optional<content::Slot> slot = kind.slot;
        if (kind.is(content::ItemTrait::lantern)) {
            std::erase_if(actor.pack, [&](const world::Item& other) {
                return context.content[other.kind].is(content::ItemTrait::lantern);
            });
        }
        for (world::Item& other : actor.pack) {
            other.worn = other.worn &&
                         (context.content[other.kind].slot != slot || slot == content::Slot::belt);
        }

        item.worn = slot.has_value();
        rules::give(context, actor, item);
    }
    const world::Item* lantern = rules::lantern_of(context.content, actor);
    if (duel.light == ArenaLight::lantern && lantern != nullptr && !lantern->deadline) {
        rules::kindle(context, actor, lantern->letter);
    }
}

void set_against(Actor& actor, const Actor& foe) {
    actor.mind.grudges.push_back({foe.id, turns(longest_duel + 1)});
    actor.mind.awareness = view::Awareness::hunting;
    actor.mind.stance = world::Stance::free;
    actor.mind.lead = {foe.id, foe.pos};
}

std::vector<world::ActorId> take_places(rules::RuleContext& context, const Duel& duel) {
    std::vector<world::ActorId> ids;
    for (const content::CreatureRef kind : duel.fighters) {
        Actor& actor =
            rules::spawn_creature(context, {kind, corner_of(ids.size()), false, Direction::east});
        if (ids.empty()) {
            fit_out(context, actor, duel);
        } else {
            Actor& first = *context.level().actors.find(ids.front());
            set_against(actor, first);
            set_against(first, actor);
            actor.mind.leader = ids.size() > 1 ? ids[1] : world::ActorId{};
        }
        train(context.content, actor, duel.level);
        // Nobody always moves first.
        rules::schedule_turn(context, actor, Ticks{context.rng.between(2, ticks_per_turn)});
        ids.push_back(actor.id);
    }
    return ids;
}

Bout fight_once(const Content& content, world::World world, const Duel& duel, std::uint64_t seed) {
    world.rng = Rng{seed};
    rules::LightField light{content, world.levels.at(world.here)};
    Bout bout;
    std::vector<world::ActorId> ids;
    const auto count_blows = [&](rules::RuleContext& /*context*/, const view::Fact& fact) {
        if (const auto* attack = fact.as<view::fact::Attacked>()) {
            Blows& blows = attack->who.id == ids.front() ? bout.first : bout.rest;
            ++blows.tried;
            blows.landed += attack->hit ? 1 : 0;
        }
    };
    rules::Engine context{content, world, light, count_blows};
    ids = take_places(context, duel);
    const auto stands = [&](world::ActorId id) {
        const Actor* actor = context.level().actors.find(id);
        return actor != nullptr && actor->mind.stance == world::Stance::free;
    };
    while (bout.verdict == Verdict::draw && bout.turns < longest_duel) {
        rules::run_until(context, turns(++bout.turns));
        if (!stands(ids.front())) {
            bout.verdict = Verdict::defeat;
        } else if (std::none_of(ids.begin() + 1, ids.end(), stands)) {
            bout.verdict = Verdict::victory;
        }
    }
    const Actor* first = context.level().actors.find(ids.front());
    bout.health = first != nullptr ? first->health() : 0;
    return bout;
}

} // namespace

std::vector<Bout> fight(const Content& content, const Duel& duel, const Sweep& sweep) {
    const Content lent = with_minds_for_heroes(content, duel.melee_only);
    content::VaultDef map = content::parse_drawn_map(lent, arena, "the arena");
    map.light =
        duel.light == ArenaLight::bright ? content::Lighting::even : content::Lighting::dark;
    const rules::Setup setup{"", lent.key(lent.all<content::ClassDef>().front())};
    world::World empty = rules::scenario_world(lent, setup, map);
    empty.appearances.clear();
    return for_each_seed(sweep,
                         [&](std::uint64_t seed) { return fight_once(lent, empty, duel, seed); });
}

} // namespace andon::sim
