// Effects on a cell and those round it.
#include "rules/effects/appliers.hpp"

#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/servants.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

void apply_at(RuleContext& rules, const effect::Douse& dousing, Pos pos, const Cause& cause) {
    douse(rules, pos, dousing.radius, cause);
}

void apply_at(RuleContext& rules, const effect::Kindle& kindling, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(rules, pos, kindling.radius)) {
        const content::TerrainDef& lamp = rules.terrain(cell);
        if (lamp.is(TerrainTrait::lamp) && !lamp.light) {
            switch_terrain(rules, cell, true);
            rules.emit(fact::LampChanged{cell, rules.level().terrain_at(cell), true});
        }
    }
}

void apply_at(RuleContext& rules, const effect::Ignite& igniting, Pos pos, const Cause& cause) {
    for (const Pos cell : cells_round(rules, pos, igniting.radius)) {
        ignite(rules, cell, cause.by.id);
    }
}

void apply_at(RuleContext& rules, const effect::Expose& exposing, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(rules, pos, exposing.radius)) {
        if (Actor* actor = rules.level().actors.at(cell)) {
            expose(rules, *actor);
        }
        unearth(rules, cell);
        if (rules.hero() != nullptr && rules.has_line_of_sight(rules.hero()->pos, cell)) {
            reveal_terrain(rules, Rect::around(cell, 0), true);
        }
    }
}

void apply_at(RuleContext& rules, const effect::Noise& noise, Pos pos, const Cause& /*cause*/) {
    make_noise(rules, {pos, noise.loudness, Sound::clatter, nullptr, fact::Din::loud});
}

void apply_at(RuleContext& rules, const effect::Blast& blast, Pos pos, const Cause& cause) {
    const std::vector<Pos> cells = cells_round(rules, pos, blast.radius);
    rules.emit(fact::Burst{{}, cells});
    for (const Pos cell : cells) {
        if (Actor* victim = rules.level().actors.at(cell);
            victim != nullptr && victim->is_alive()) {
            as_an_attack(rules, *victim, cause, [&] {
                apply(rules, effect::Harm{blast.amount, blast.element}, *victim, cause);
            });
        }
        scorch_pile(rules, cell);
        if (blast.shatters && rules.terrain(cell).bashed && !rules.level().area().on_edge(cell)) {
            shatter(rules, cell);
        }
    }
}

void apply_at(RuleContext& rules, const effect::Cover& covering, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(rules, pos, covering.radius)) {
        cover(rules, cell, covering.terrain, turns(covering.turns));
    }
}

void apply_at(RuleContext& rules, const effect::Conjure& conjure, Pos pos, const Cause& /*cause*/) {
    const bool holds = !rules.terrain(pos).is(TerrainTrait::solid);
    if (const std::optional<Pos> ground = holds ? pos : vacancy_near(rules, pos)) {
        put_down(rules, *ground, make_item(rules, conjure.item, 1, true));
    }
}

void apply_at(RuleContext& rules, const effect::Summon& summon, Pos pos, const Cause& cause) {
    call_up(rules, summon, pos, rules.actor(cause.by.id));
}

} // namespace andon::rules
