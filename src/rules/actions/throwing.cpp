#include "rules/actions/throwing.hpp"

#include "base/sight.hpp"
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/effects/effects.hpp"
#include "rules/fire.hpp"
#include "rules/flames.hpp"
#include "rules/guises.hpp"
#include "rules/hero_sight.hpp"
#include "rules/magic.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

bool carries(const Actor& actor, content::ItemRef kind) {
    return std::ranges::count(actor.pack, kind, &Item::kind) > 0;
}

bool strikes(Turn& turn, Actor& thrower, Actor& target, const Item& item) {
    const Blow blow = blow_of(turn.content, item, steps_between(thrower.pos, target.pos));
    const auto narrate = [&](std::optional<int> damage) {
        if (hero_sees(turn, target)) {
            const Tone suffered = damage ? Tone::harm : Tone::warning;
            tell(turn,
                 fmt::format("{} {} {}{}.", the_item(turn, item), damage ? "hits" : "misses",
                             the(turn, target),
                             damage.value_or(0) > 0 ? fmt::format(" for {}", *damage) : ""),
                 turn.is_hero(target) ? suffered : Tone::plain);
        }
    };
    return deliver(turn, thrower, target, blow, narrate).has_value();
}

void land(Turn& turn, const Actor& thrower, Item item, const std::vector<Pos>& flown, bool hit) {
    const content::Missile& missile = missile_of(turn.content, item);
    const Pos end = flown.empty() ? thrower.pos : flown.back();
    set_off_at(turn, missile.burst, end, {thrower.id});
    if (!hit) {
        make_noise(turn, {end, turn.tuning.noise.landing, Sound::clatter, &thrower});
    }
    if (turn.rng.percent(missile.breaks)) {
        return;
    }
    // It drops short of whatever it cannot lie on, so that nothing thrown is ever out of reach.
    const auto rest = std::find_if(flown.rbegin(), flown.rend(), [&](Pos pos) {
        return !turn.terrain(pos).is(TerrainTrait::solid);
    });
    const Pos pos = rest != flown.rend() ? *rest : thrower.pos;
    item.discarded = turn.is_hero(thrower) && !turn.content[item.kind].missile;
    item.discarded = item.discarded || (turn.is_hero(thrower) && is_lit(turn.content, item));
    put_down(turn, pos, item);
    const content::ItemDef& kind = turn.content[item.kind];
    const auto& fuel = turn.terrain(pos).burns;
    if (fuel && is_flame(turn.content, item) && kind.light->tint == content::Tint::warm &&
        turn.rng.percent(fuel->catches)) {
        ignite(turn, pos, thrower.id);
    }
}

} // namespace

const content::Missile& missile_of(const Content& content, const Item& item) {
    const auto& made_for_it = content[item.kind].missile;
    return made_for_it ? *made_for_it : content.tuning.combat.improvised;
}

Blow blow_of(const Content& content, const Item& item, int cells_flown) {
    const content::Missile& missile = missile_of(content, item);
    return {missile.damage, &missile.effects, content[item.kind].is(ItemTrait::silver),
            cells_flown};
}

std::optional<int> danger_radius(const Content& content, const Item& item) {
    return std::max(danger_radius(missile_of(content, item).burst),
                    danger_radius(content[item.kind].goes_off));
}

bool is_ready_missile(const Content& content, const Actor& actor, const Item& item) {
    const auto& missile = content[item.kind].missile;
    return missile && !item.worn && (!missile->launcher || carries(actor, missile->launcher));
}

std::vector<Pos> flight_path(Pos from, Pos target, int range,
                             const std::function<bool(Pos)>& stops) {
    std::vector<Pos> cells = line_between(from, target, stops);
    cells.erase(std::ranges::find_if(
                    cells, [&](Pos pos) { return stops(pos) || !within(from, pos, range); }),
                cells.end());
    return cells;
}

std::vector<Pos> expected_path(const Setting& setting, const Actor& hero, const Item& item,
                               Pos target) {
    const view::LevelMemory& memory = setting.world().player.atlas.at(setting.level().key);
    return flight_path(hero.pos, target, missile_of(setting.content, item).range, [&](Pos pos) {
        return memory.terrain[pos] && setting.content[memory.terrain[pos]].stops_missiles();
    });
}

Objection object(const Setting& setting, const Actor& actor, const action::Throw& throwing) {
    const Item* item = item_lettered(actor, throwing.letter);
    if (item == nullptr || throwing.target == actor.pos ||
        !setting.level().area().contains(throwing.target)) {
        return Refused{"Choose something you carry, and somewhere else to throw it."};
    }
    if (item->worn) {
        return Refused{fmt::format("You must {} it first.", use_verb(setting, *item))};
    }
    const content::ItemRef launcher = missile_of(setting.content, *item).launcher;
    if (launcher && !carries(actor, launcher)) {
        return Refused{fmt::format("You need {} for that.",
                                   with_article(setting.content[launcher].look.name))};
    }
    if (!setting.is_hero(actor)) {
        return std::nullopt;
    }
    std::vector<Pos> cells = expected_path(setting, actor, *item, throwing.target);
    if (const auto radius = danger_radius(setting.content, *item)) {
        const Obstacles known = as_known_to_hero(setting);
        const auto met = std::ranges::find_if(cells, known.is_occupied);
        const Pos end = met != cells.end() ? *met : cells.empty() ? actor.pos : cells.back();
        std::ranges::copy(cells_round(end, *radius, known.stops), std::back_inserter(cells));
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : cells) {
        const Actor* other = known_creature(setting, actor, pos);
        if (other != nullptr && !contains(victims, other)) {
            victims.push_back(other);
        }
    }
    return scruple(setting, victims, false);
}

int perform(Turn& turn, Actor& actor, const action::Throw& throwing) {
    Item item = take(turn, actor, throwing.letter, 1);
    if (turn.content[item.kind].is(ItemTrait::fused) && !item.deadline) {
        item.deadline = turn.now() + std::exchange(item.fuel, {});
    }
    const content::Missile& missile = missile_of(turn.content, item);
    actor.facing = direction_towards(actor.pos, throwing.target);
    report(turn, actor,
           fmt::format("{} {}.", missile.launcher ? "shoot" : "throw", an_item(turn, item)));
    const std::vector<Pos> path =
        flight_path(actor.pos, throwing.target, missile.range,
                    [&](Pos pos) { return turn.terrain(pos).stops_missiles(); });

    const content::Appearance& look = turn.content[apparent_item(turn, item.kind)].look;
    view::Flight seen{{}, look.glyph, look.colour};
    std::vector<Pos> flown;
    bool hit = false;
    for (auto pos = path.begin(); pos != path.end() && !hit; ++pos) {
        flown.push_back(*pos);
        if (hero_sees(turn, *pos)) {
            seen.cells.push_back(*pos);
        }
        Actor* target = turn.level().actors.at(*pos);
        hit = target != nullptr && strikes(turn, actor, *target, item);
    }
    if (!seen.cells.empty()) {
        turn.notices.emplace_back(seen);
    }
    if (!turn.is_hero(actor) && turn.hero() != nullptr && contains(flown, turn.hero()->pos) &&
        !hero_sees(turn, actor)) {
        mark_heard(turn, actor.pos);
    }
    make_noise(turn, {actor.pos, missile.noise, Sound::clatter, &actor});
    act_suspiciously(turn, actor);
    set_off(turn, missile.on_shooter, actor, {});
    land(turn, actor, item, flown, hit);
    return missile.turns;
}

} // namespace andon::rules
