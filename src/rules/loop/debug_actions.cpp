#include "rules/loop/debug_actions.hpp"

#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/loop/journey.hpp"
#include "rules/loop/population.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

namespace {

Objection unless_debugging(const ReadContext& rules, Pos target = {}) {
    if (!rules.world().debug) {
        return Refusal{Code::not_debugging};
    }
    return rules.level().area().contains(target) ? Objection{} : Refusal{Code::off_the_map};
}

} // namespace

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::DebugTeleport& teleport) {
    return unless_debugging(rules, teleport.target);
}

int perform(RuleContext& rules, Actor& actor, const action::DebugTeleport& teleport) {
    make_chunks_round(rules, teleport.target);
    move_actor(rules, actor, vacancy_near(rules, teleport.target).value_or(actor.pos),
               fact::Gait::shifted);
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::DebugReveal& /*reveal*/) {
    return unless_debugging(rules);
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::DebugReveal& /*reveal*/) {
    reveal_terrain(rules, rules.level().area());
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::DebugSpawn& spawn) {
    const Content& content = rules.content;
    if (content.find<content::CreatureDef>(spawn.key) ||
        content.find<content::ItemDef>(spawn.key)) {
        return unless_debugging(rules, spawn.target);
    }
    auto keys = content.table<content::CreatureDef>().key_views();
    std::ranges::copy(content.table<content::ItemDef>().key_views(), std::back_inserter(keys));
    return Refusal{Code::no_such_key, suggestion(spawn.key, keys)};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::DebugSpawn& spawn) {
    const std::optional<Pos> pos = vacancy_near(rules, spawn.target);
    if (const auto kind = rules.content.find<content::CreatureDef>(spawn.key); kind && pos) {
        spawn_creature(rules, {kind, *pos, false});
    } else if (pos) {
        put_down(rules, *pos, make_item(rules, rules.content.find<content::ItemDef>(spawn.key), 1));
    }
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::DebugVisit& visit) {
    const auto place = rules.content.find<content::PlaceDef>(visit.place);
    if (!place || visit.depth < 1 ||
        visit.depth > rules.world().story.plan.depths(rules.content, place)) {
        return Refusal{Code::no_such_level};
    }
    return unless_debugging(rules);
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::DebugVisit& visit) {
    travel_to(rules, {rules.content.find<content::PlaceDef>(visit.place), visit.depth}, 0);
    return 0;
}

} // namespace andon::rules
