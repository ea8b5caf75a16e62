// Debug actions are commands like any other, so a debug game saves and replays.
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/movement.hpp"
#include "rules/belongings.hpp"
#include "rules/hero_sight.hpp"
#include "rules/journey.hpp"
#include "rules/population.hpp"

namespace andon::rules {

namespace {

Objection unless_debugging(const Setting& setting, Pos target = {}) {
    if (!setting.world().debug) {
        return Refused{"That needs a game begun with --debug."};
    }
    return setting.level().area().contains(target) ? Objection{} : Refused{"That is off the map."};
}

} // namespace

Objection object(const Setting& setting, const Actor& /*actor*/,
                 const action::DebugTeleport& teleport) {
    return unless_debugging(setting, teleport.target);
}

int perform(Turn& turn, Actor& actor, const action::DebugTeleport& teleport) {
    make_chunks_round(turn, teleport.target);
    turn.move(actor, vacancy_near(turn, teleport.target).value_or(actor.pos));
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/,
                 const action::DebugReveal& /*reveal*/) {
    return unless_debugging(setting);
}

int perform(Turn& turn, Actor& /*actor*/, const action::DebugReveal& /*reveal*/) {
    reveal_terrain(turn, turn.level().area());
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/, const action::DebugSpawn& spawn) {
    const Content& content = setting.content;
    if (content.find<content::CreatureDef>(spawn.key) ||
        content.find<content::ItemDef>(spawn.key)) {
        return unless_debugging(setting, spawn.target);
    }
    auto keys = content.table<content::CreatureDef>().key_views();
    std::ranges::copy(content.table<content::ItemDef>().key_views(), std::back_inserter(keys));
    return Refused{"No monster or item has that key." + suggestion(spawn.key, keys)};
}

int perform(Turn& turn, Actor& /*actor*/, const action::DebugSpawn& spawn) {
    const std::optional<Pos> pos = vacancy_near(turn, spawn.target);
    if (const auto kind = turn.content.find<content::CreatureDef>(spawn.key); kind && pos) {
        spawn_creature(turn, {kind, *pos, false});
    } else if (pos) {
        put_down(turn, *pos, make_item(turn, turn.content.find<content::ItemDef>(spawn.key), 1));
    }
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/, const action::DebugVisit& visit) {
    const auto place = setting.content.find<content::PlaceDef>(visit.place);
    if (!place || visit.depth < 1 || visit.depth > setting.content[place].depths()) {
        return Refused{"There is no such level."};
    }
    return unless_debugging(setting);
}

int perform(Turn& turn, Actor& /*actor*/, const action::DebugVisit& visit) {
    travel_to(turn, {turn.content.find<content::PlaceDef>(visit.place), visit.depth}, 0);
    return 0;
}

} // namespace andon::rules
