#include "rules/actions/actions.hpp"

#include "rules/actions/confirmation.hpp"
#include "rules/actions/waste.hpp"
#include "rules/core/pending.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/combat.hpp"
#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/missiles.hpp"

#include "rules/query/stats.hpp"
#include <utility>

namespace andon::rules {

namespace {

void land(RuleContext& rules, const Actor& thrower, Item item, const std::vector<Pos>& flown,
          bool hit) {
    const content::Missile& missile = missile_of(rules.content, item);
    const Pos end = flown.empty() ? thrower.pos : flown.back();
    queue_effects_at(rules, missile.burst, end, {thrower.id, Means::blow, item.kind});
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
    const ItemProperties properties = properties_of(rules.content, item);
    item.discarded = rules.is_hero(thrower) && (!properties.missile() || properties.is_lit());
    put_down(rules, pos, item);
    const auto& fuel = rules.terrain(pos).burns;
    if (fuel && is_flame(rules.content, item) && properties.light()->tint == content::Tint::warm &&
        rules.rng.percent(fuel->catches)) {
        ignite(rules, pos, thrower.id);
    }
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Throw& throwing) {
    const Item* item = item_lettered(actor, throwing.letter);
    if (item == nullptr || throwing.target == actor.pos ||
        !rules.level().area().contains(throwing.target)) {
        return Refusal{Code::bad_throw};
    }
    if (item->worn) {
        return Refusal{handling_of(rules, *item) == fact::Handling::put_away ? Code::wielded
                                                                             : Code::worn};
    }
    // What fills the hand can still be thrown.
    if (is_in(rules.content, actor, State::hands_full) && !item->is_in_use()) {
        return Refusal{Code::hands_full};
    }
    const content::ItemRef launcher = missile_of(rules.content, *item).launcher;
    if (launcher && count_carried(actor, launcher) == 0) {
        return Refusal{Code::needs_launcher, view::Thing{launcher}};
    }
    if (!rules.is_hero(actor)) {
        return std::nullopt;
    }
    std::vector<Pos> cells = expected_path(rules, actor, *item, throwing.target);
    if (const auto radius = danger_radius(rules.content, *item)) {
        const Obstacles known = as_known_to_hero(rules);
        const auto met = std::ranges::find_if(cells, known.is_occupied);
        Pos end = cells.empty() ? actor.pos : cells.back();
        if (met != cells.end()) {
            end = *met;
        }
        std::ranges::copy(cells_round(end, *radius, known.stops), std::back_inserter(cells));
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : cells) {
        const Actor* other = known_creature(rules, actor, pos);
        if (other != nullptr && !contains(victims, other)) {
            victims.push_back(other);
        }
    }
    if (Objection doubt = confirm_if_costly(rules, victims, false)) {
        return doubt;
    }
    return confirm_if_short(rules, throwing.target, cells);
}

int perform(RuleContext& rules, Actor& actor, const action::Throw& throwing) {
    Item item = take(rules, actor, throwing.letter, 1);
    if (properties_of(rules.content, item).is(ItemTrait::fused) && !item.deadline) {
        item.deadline = rules.now() + std::exchange(item.fuel, {});
    }
    const content::Missile& missile = missile_of(rules.content, item);
    rules.turn_to(actor, direction_towards(actor.pos, throwing.target));
    rules.emit(fact::ItemThrown{actor.id, thing_of(rules.content, item), bool{missile.launcher}});
    const std::vector<Pos> path =
        flight_path(actor.pos, throwing.target, missile.range,
                    [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });

    std::vector<Pos> flown;
    bool hit = false;
    for (auto pos = path.begin(); pos != path.end() && !hit; ++pos) {
        flown.push_back(*pos);

        Actor* target = rules.level().actors.at(*pos);
        hit = target != nullptr &&
              deliver(rules, actor, *target,
                      blow_of(rules.content, item, steps_between(actor.pos, *pos)), &item);
    }
    rules.emit(fact::Flew{item.kind, flown});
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
