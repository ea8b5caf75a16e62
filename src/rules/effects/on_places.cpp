// Effects on a cell and those round it.
#include "rules/actions/movement.hpp"
#include "rules/belongings.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/effects/effects.hpp"
#include "rules/fire.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/seeking.hpp"
#include "rules/servants.hpp"

namespace andon::rules {

void apply_at(Turn& turn, const effect::Douse& dousing, Pos pos, const Cause& /*cause*/) {
    douse(turn, pos, dousing.radius);
}

void apply_at(Turn& turn, const effect::Kindle& kindling, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(turn, pos, kindling.radius)) {
        const content::TerrainDef& lamp = turn.terrain(cell);
        if (lamp.is(TerrainTrait::lamp) && !lamp.light) {
            switch_terrain(turn, cell, true);
            if (hero_sees(turn, cell)) {
                tell(turn, "The " + turn.terrain(cell).look.name + " flares up.");
            }
        }
    }
}

void apply_at(Turn& turn, const effect::Ignite& igniting, Pos pos, const Cause& cause) {
    for (const Pos cell : cells_round(turn, pos, igniting.radius)) {
        ignite(turn, cell, cause.actor);
    }
}

void apply_at(Turn& turn, const effect::Expose& exposing, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(turn, pos, exposing.radius)) {
        if (Actor* actor = turn.level().actors.at(cell)) {
            expose(turn, *actor);
        }
        unearth(turn, cell);
        if (turn.hero() != nullptr && turn.has_line_of_sight(turn.hero()->pos, cell)) {
            reveal_terrain(turn, Rect::around(cell, 0), true);
        }
    }
}

void apply_at(Turn& turn, const effect::Noise& noise, Pos pos, const Cause& /*cause*/) {
    make_noise(turn, {pos, noise.loudness, Sound::clatter, nullptr, "a loud noise"});
}

void apply_at(Turn& turn, const effect::Blast& blast, Pos pos, const Cause& cause) {
    const std::vector<Pos> cells = cells_round(turn, pos, blast.radius);
    show_burst(turn, cells, '*', content::Colour::orange);
    for (const Pos cell : cells) {
        if (Actor* victim = turn.level().actors.at(cell); victim != nullptr && victim->is_alive()) {
            as_an_attack(turn, *victim, cause, [&] {
                apply(turn, effect::Harm{blast.amount, blast.element}, *victim, cause);
            });
        }
        scorch_pile(turn, cell);
        if (blast.shatters && turn.terrain(cell).bashed && !turn.level().area().on_edge(cell)) {
            shatter(turn, cell);
        }
    }
}

void apply_at(Turn& turn, const effect::Cover& covering, Pos pos, const Cause& /*cause*/) {
    for (const Pos cell : cells_round(turn, pos, covering.radius)) {
        cover(turn, cell, covering.terrain, turns(covering.turns));
    }
}

void apply_at(Turn& turn, const effect::Conjure& conjure, Pos pos, const Cause& /*cause*/) {
    const bool holds = !turn.terrain(pos).is(TerrainTrait::solid);
    if (const std::optional<Pos> ground = holds ? pos : vacancy_near(turn, pos)) {
        put_down(turn, *ground, make_item(turn, conjure.item, 1, true));
    }
}

void apply_at(Turn& turn, const effect::Summon& summon, Pos pos, const Cause& cause) {
    call_up(turn, summon, pos, turn.level().actors.find(cause.actor));
}

} // namespace andon::rules
