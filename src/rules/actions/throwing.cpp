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

bool strikes(RuleContext& rules, Actor& thrower, Actor& target, const Item& item) {
    const Blow blow = blow_of(rules.content, item, steps_between(thrower.pos, target.pos));
    const auto narrate = [&](std::optional<int> damage) {
        if (hero_sees(rules, target)) {
            const Tone suffered = damage ? Tone::harm : Tone::warning;
            tell(rules,
                 fmt::format("{} {} {}{}.", the_item(rules, item), damage ? "hits" : "misses",
                             the(rules, target),
                             damage.value_or(0) > 0 ? fmt::format(" for {}", *damage) : ""),
                 rules.is_hero(target) ? suffered : Tone::plain);
        }
    };
    return deliver(rules, thrower, target, blow, narrate).has_value();
}

void land(RuleContext& rules, const Actor& thrower, Item item, const std::vector<Pos>& flown,
          bool hit) {
    const content::Missile& missile = missile_of(rules.content, item);
    const Pos end = flown.empty() ? thrower.pos : flown.back();
    queue_effects_at(rules, missile.burst, end, {thrower.id});
    if (!hit) {
        make_noise(rules, {end, rules.tuning.noise.landing, Sound::clatter, &thrower});
    }
    if (rules.rng.percent(missile.breaks)) {
        return;
    }
    // It drops short of whatever it cannot lie on, so that nothing thrown is ever out of reach.
    const auto rest = std::find_if(flown.rbegin(), flown.rend(), [&](Pos pos) {
        return !rules.terrain(pos).is(TerrainTrait::solid);
    });
    const Pos pos = rest != flown.rend() ? *rest : thrower.pos;
    item.discarded = rules.is_hero(thrower) && !rules.content[item.kind].missile;
    item.discarded = item.discarded || (rules.is_hero(thrower) && is_lit(rules.content, item));
    put_down(rules, pos, item);
    const content::ItemDef& kind = rules.content[item.kind];
    const auto& fuel = rules.terrain(pos).burns;
    if (fuel && is_flame(rules.content, item) && kind.light->tint == content::Tint::warm &&
        rules.rng.percent(fuel->catches)) {
        ignite(rules, pos, thrower.id);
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

std::vector<Pos> expected_path(const ReadContext& rules, const Actor& hero, const Item& item,
                               Pos target) {
    const view::LevelMemory& memory = rules.world().player.atlas.at(rules.level().key);
    return flight_path(hero.pos, target, missile_of(rules.content, item).range, [&](Pos pos) {
        return memory.terrain[pos] && rules.content[memory.terrain[pos]].stops_missiles();
    });
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Throw& throwing) {
    const Item* item = item_lettered(actor, throwing.letter);
    if (item == nullptr || throwing.target == actor.pos ||
        !rules.level().area().contains(throwing.target)) {
        return Refused{"Choose something you carry, and somewhere else to throw it."};
    }
    if (item->worn) {
        return Refused{fmt::format("You must {} it first.", use_verb(rules, *item))};
    }
    const content::ItemRef launcher = missile_of(rules.content, *item).launcher;
    if (launcher && !carries(actor, launcher)) {
        return Refused{
            fmt::format("You need {} for that.", with_article(rules.content[launcher].look.name))};
    }
    if (!rules.is_hero(actor)) {
        return std::nullopt;
    }
    std::vector<Pos> cells = expected_path(rules, actor, *item, throwing.target);
    if (const auto radius = danger_radius(rules.content, *item)) {
        const Obstacles known = as_known_to_hero(rules);
        const auto met = std::ranges::find_if(cells, known.is_occupied);
        const Pos end = met != cells.end() ? *met : cells.empty() ? actor.pos : cells.back();
        std::ranges::copy(cells_round(end, *radius, known.stops), std::back_inserter(cells));
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : cells) {
        const Actor* other = known_creature(rules, actor, pos);
        if (other != nullptr && !contains(victims, other)) {
            victims.push_back(other);
        }
    }
    return confirm_if_costly(rules, victims, false);
}

int perform(RuleContext& rules, Actor& actor, const action::Throw& throwing) {
    Item item = take(rules, actor, throwing.letter, 1);
    if (rules.content[item.kind].is(ItemTrait::fused) && !item.deadline) {
        item.deadline = rules.now() + std::exchange(item.fuel, {});
    }
    const content::Missile& missile = missile_of(rules.content, item);
    actor.facing = direction_towards(actor.pos, throwing.target);
    report(rules, actor,
           fmt::format("{} {}.", missile.launcher ? "shoot" : "throw", an_item(rules, item)));
    const std::vector<Pos> path =
        flight_path(actor.pos, throwing.target, missile.range,
                    [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });

    const content::Look& look = rules.content[apparent_item(rules, item.kind)].look;
    view::Flight seen{{}, look.glyph, look.colour};
    std::vector<Pos> flown;
    bool hit = false;
    for (auto pos = path.begin(); pos != path.end() && !hit; ++pos) {
        flown.push_back(*pos);
        if (hero_sees(rules, *pos)) {
            seen.cells.push_back(*pos);
        }
        Actor* target = rules.level().actors.at(*pos);
        hit = target != nullptr && strikes(rules, actor, *target, item);
    }
    if (!seen.cells.empty()) {
        rules.notices.emplace_back(seen);
    }
    if (!rules.is_hero(actor) && rules.hero() != nullptr && contains(flown, rules.hero()->pos) &&
        !hero_sees(rules, actor)) {
        mark_heard(rules, actor.pos);
    }
    make_noise(rules, {actor.pos, missile.noise, Sound::clatter, &actor});
    act_suspiciously(rules, actor);
    queue_effects(rules, missile.on_shooter, actor, {});
    land(rules, actor, item, flown, hit);
    return missile.turns;
}

} // namespace andon::rules
