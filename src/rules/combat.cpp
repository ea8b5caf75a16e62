#include "rules/combat.hpp"

#include "base/sight.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/effects/effects.hpp"
#include "rules/gadgets.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/story/honour.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

constexpr int grave_wound_share = 3;

struct Figures {
    int hit = 0;
    int damage_percent = 100;
    int armour = 0; ///< From nothing up to this much is taken off each blow.
    int power = 0;

    /// A blow that can hurt always does.
    int damage(int rolled, int absorbed) const {
        return rolled <= 0 ? 0
                           : std::max(1, ((rolled + power) * damage_percent + 50) / 100 - absorbed);
    }
};

int darkness_penalty(const ReadContext& rules, const content::CreatureDef& attacker) {
    const int penalty = attacker.is(CreatureTrait::spirit) ? 0 : rules.tuning.combat.dark_aim;
    return attacker.is(CreatureTrait::night_eyes) ? penalty / 2 : penalty;
}

Situation situation_of(const ReadContext& rules, const Actor& attacker, const Actor& target) {
    return {rules.brightness(attacker.pos) == Brightness::dark,
            rules.brightness(target.pos) == Brightness::dark, is_unaware(rules, target, attacker)};
}

Figures figures_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation) {
    const content::CombatTuning& combat = rules.tuning.combat;
    const content::Stats offence = stats_of(rules.content, attacker);
    content::Stats defence = stats_of(rules.content, target);
    defence.evasion =
        defence.states.has(State::stunned) ? std::min(0, defence.evasion) : defence.evasion;
    const bool target_dark = situation.target_dark;
    const bool silver = blow.silver || offence.states.has(State::silver_touch);
    Figures figures{combat.base_hit + offence.accuracy + blow.accuracy - defence.evasion,
                    blow.percent, defence.armour, blow.cells_flown == 0 ? offence.power : 0};
    const auto scale = [&](int percent) {
        figures.damage_percent = figures.damage_percent * percent / 100;
    };

    figures.hit -= combat.aim_per_cell * std::max(0, blow.cells_flown - 1);
    figures.hit -= target_dark || offence.states.has(State::blind)
                       ? darkness_penalty(rules, rules.kind_of(attacker))
                       : 0;
    if (rules.kind_of(attacker).is(CreatureTrait::spirit)) {
        const bool dark = situation.attacker_dark;
        figures.hit += dark ? combat.spirit_accuracy : -combat.spirit_accuracy;
        scale(dark ? combat.spirit_dark_damage : 100);
    }
    if (rules.kind_of(target).is(CreatureTrait::spirit)) {
        scale(target_dark ? combat.spirit_dark_wounds : silver ? combat.silver_damage : 100);
    }
    if (situation.unaware) {
        // From a distance there is no choosing the spot.
        figures.hit = blow.cells_flown > 0 ? figures.hit + defence.evasion : combat.hit_limits.most;
        scale(blow.cells_flown > 0 ? (combat.surprise_damage + 100) / 2 : combat.surprise_damage);
    }
    figures.hit = std::clamp(figures.hit, combat.hit_limits.least, combat.hit_limits.most);
    return figures;
}

void narrate_melee(RuleContext& rules, const Actor& attacker, const Actor& target,
                   std::string_view verb, std::optional<int> damage) {
    if (!hero_sees(rules, attacker) && !hero_sees(rules, target)) {
        return;
    }
    const bool surprise = is_unaware(rules, target, attacker);
    std::string deed = fmt::format("{} {}", damage ? verb : "miss", the(rules, target));
    deed += damage && surprise ? " unawares" : "";
    deed += damage.value_or(0) > 0 ? fmt::format(" for {}.", *damage) : ".";
    const Tone suffered = damage ? Tone::harm : Tone::warning;
    tell(rules, sentence(rules, attacker, deed), rules.is_hero(target) ? suffered : Tone::plain);
}

void swing(RuleContext& rules, Actor& attacker, Actor& target, const Blow& blow,
           std::string_view verb) {
    const auto narrate = [&](std::optional<int> damage) {
        narrate_melee(rules, attacker, target, verb, damage);
    };
    if (deliver(rules, attacker, target, blow, narrate) &&
        steps_between(attacker.pos, target.pos) == 1) {
        queue_effects(rules, rules.kind_of(target).when_struck, attacker, {target.id});
    }
}

/// One clean blow on the unaware is the only quiet way to kill.
void clash(RuleContext& rules, Actor& attacker, const Actor& target, bool surprise) {
    if (!surprise || target.is_alive()) {
        make_noise(rules,
                   {target.pos, rules.tuning.noise.fight, Sound::clatter, &attacker, "fighting"});
    }
    act_suspiciously(rules, attacker);
}

} // namespace

std::vector<MeleeAttack> attacks_of(const Content& content, const Actor& actor) {
    std::vector<MeleeAttack> attacks;
    for (const content::Attack& natural : content[actor.kind].attacks) {
        attacks.push_back({&natural});
    }
    const Item* weapon = worn_in(content, actor, content::Slot::weapon);
    if (weapon != nullptr) {
        attacks.resize(std::max<std::size_t>(attacks.size(), 1));
        attacks.front() = {&*content[weapon->kind].attack,
                           content[weapon->kind].is(ItemTrait::silver)};
    }
    for (std::size_t index = attacks.size(); index-- > 0;) {
        attacks.insert(attacks.begin() + static_cast<std::ptrdiff_t>(index),
                       attacks[index].attack->blows - 1, MeleeAttack{attacks[index]});
    }
    return attacks;
}

int reach_of(const Content& content, const Actor& actor) {
    int reach = 0;
    for (const MeleeAttack& each : attacks_of(content, actor)) {
        reach = std::max(reach, each.attack->reach);
    }
    return reach;
}

bool can_reach(const ReadContext& rules, Pos from, Pos to, int reach) {
    const int steps = steps_between(from, to);
    if (steps == 0 || steps > reach) {
        return false;
    }
    if (steps == 1) {
        return !rules.cuts_corner(from, direction_towards(from, to));
    }
    return in_line_of_sight(from, to, [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });
}

bool is_unaware(const ReadContext& rules, const Actor& target, const Actor& attacker) {
    if (rules.is_hero(target) || target.mind.awareness >= Awareness::searching) {
        return false;
    }
    return target.mind.awareness == Awareness::asleep || !perceives(rules, target, attacker);
}

view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow) {
    return odds_of(rules, attacker, target, blow, situation_of(rules, attacker, target));
}

std::optional<Blow> blow_of(const Content& content, const Actor& attacker,
                            const content::effect::Strike& art) {
    const std::vector<MeleeAttack> attacks = attacks_of(content, attacker);
    if (attacks.empty()) {
        return std::nullopt;
    }
    Blow blow = attacks.front().blow();
    blow.percent = art.percent;
    blow.accuracy = art.accuracy;
    return blow;
}

view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation) {
    const Figures figures = figures_of(rules, attacker, target, blow, situation);
    return {figures.hit, figures.damage(blow.damage.least(), figures.armour),
            figures.damage(blow.damage.most(), 0)};
}

std::optional<int> deliver(RuleContext& rules, Actor& attacker, Actor& target, const Blow& blow,
                           const std::function<void(std::optional<int>)>& narrate) {
    const Situation situation = situation_of(rules, attacker, target);
    const Figures figures = figures_of(rules, attacker, target, blow, situation);
    judge_attack(rules, attacker, target, false);
    std::optional<int> damage;
    if (rules.rng.percent(figures.hit)) {
        const int rolled = blow.damage.roll(rules.rng);
        damage = figures.damage(rolled, rules.rng.between(0, figures.armour));
    }
    narrate(damage);
    if (rules.on_blow) {
        rules.on_blow(attacker, damage.has_value());
    }
    if (damage) {
        rules.player.statistics.surprise_blows +=
            rules.is_hero(attacker) && situation.unaware ? 1 : 0;
        wound(rules, target, *damage, {attacker.id});
        queue_effects(rules, *blow.effects, target, {attacker.id});
        if (blow.cells_flown == 0) {
            trip_gadgets(rules, attacker, content::Trigger::strikes, target.id);
        }
        if (target.is_alive()) {
            trip_gadgets(rules, target, content::Trigger::struck, attacker.id);
        }
    }
    const bool grave = damage.value_or(0) * grave_wound_share >= target.max_hp;
    give_offence(rules, attacker, target,
                 !target.is_alive() ? Offence::killing
                 : grave            ? Offence::grave_wound
                                    : Offence::wound);
    return damage;
}

void attack_in_melee(RuleContext& rules, Actor& attacker, Actor& target) {
    const bool surprise = is_unaware(rules, target, attacker);
    attacker.facing = direction_towards(attacker.pos, target.pos);
    for (const MeleeAttack& each : attacks_of(rules.content, attacker)) {
        if (target.is_alive() && each.attack->reach >= steps_between(attacker.pos, target.pos)) {
            swing(rules, attacker, target, each.blow(), each.attack->verb);
        }
    }
    clash(rules, attacker, target, surprise);
}

void strike_with_art(RuleContext& rules, Actor& attacker, Actor& target,
                     const content::effect::Strike& art) {
    if (const std::optional<Blow> blow = blow_of(rules.content, attacker, art)) {
        const bool surprise = is_unaware(rules, target, attacker);
        swing(rules, attacker, target, *blow,
              attacks_of(rules.content, attacker).front().attack->verb);
        clash(rules, attacker, target, surprise);
    }
}

} // namespace andon::rules
