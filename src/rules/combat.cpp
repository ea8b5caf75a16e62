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

int darkness_penalty(const Setting& setting, const content::CreatureDef& attacker) {
    const int penalty = attacker.is(CreatureTrait::spirit) ? 0 : setting.tuning.combat.dark_aim;
    return attacker.is(CreatureTrait::night_eyes) ? penalty / 2 : penalty;
}

Situation situation_of(const Setting& setting, const Actor& attacker, const Actor& target) {
    return {setting.brightness(attacker.pos) == Brightness::dark,
            setting.brightness(target.pos) == Brightness::dark,
            is_unaware(setting, target, attacker)};
}

Figures figures_of(const Setting& setting, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation) {
    const content::CombatTuning& rules = setting.tuning.combat;
    const content::Prowess offence = prowess_of(setting.content, attacker);
    content::Prowess defence = prowess_of(setting.content, target);
    defence.evasion =
        defence.states.has(State::stunned) ? std::min(0, defence.evasion) : defence.evasion;
    const bool target_dark = situation.target_dark;
    const bool silver = blow.silver || offence.states.has(State::silver_touch);
    Figures figures{rules.base_hit + offence.accuracy + blow.accuracy - defence.evasion,
                    blow.percent, defence.armour, blow.cells_flown == 0 ? offence.power : 0};
    const auto scale = [&](int percent) {
        figures.damage_percent = figures.damage_percent * percent / 100;
    };

    figures.hit -= rules.aim_per_cell * std::max(0, blow.cells_flown - 1);
    figures.hit -= target_dark || offence.states.has(State::blind)
                       ? darkness_penalty(setting, setting.kind_of(attacker))
                       : 0;
    if (setting.kind_of(attacker).is(CreatureTrait::spirit)) {
        const bool dark = situation.attacker_dark;
        figures.hit += dark ? rules.spirit_accuracy : -rules.spirit_accuracy;
        scale(dark ? rules.spirit_dark_damage : 100);
    }
    if (setting.kind_of(target).is(CreatureTrait::spirit)) {
        scale(target_dark ? rules.spirit_dark_wounds : silver ? rules.silver_damage : 100);
    }
    if (situation.unaware) {
        // From a distance there is no choosing the spot.
        figures.hit = blow.cells_flown > 0 ? figures.hit + defence.evasion : rules.hit_limits.most;
        scale(blow.cells_flown > 0 ? (rules.surprise_damage + 100) / 2 : rules.surprise_damage);
    }
    figures.hit = std::clamp(figures.hit, rules.hit_limits.least, rules.hit_limits.most);
    return figures;
}

void narrate_melee(Turn& turn, const Actor& attacker, const Actor& target, std::string_view verb,
                   std::optional<int> damage) {
    if (!hero_sees(turn, attacker) && !hero_sees(turn, target)) {
        return;
    }
    const bool surprise = is_unaware(turn, target, attacker);
    std::string deed = fmt::format("{} {}", damage ? verb : "miss", the(turn, target));
    deed += damage && surprise ? " unawares" : "";
    deed += damage.value_or(0) > 0 ? fmt::format(" for {}.", *damage) : ".";
    const Tone suffered = damage ? Tone::harm : Tone::warning;
    tell(turn, sentence(turn, attacker, deed), turn.is_hero(target) ? suffered : Tone::plain);
}

void swing(Turn& turn, Actor& attacker, Actor& target, const Blow& blow, std::string_view verb) {
    const auto narrate = [&](std::optional<int> damage) {
        narrate_melee(turn, attacker, target, verb, damage);
    };
    if (deliver(turn, attacker, target, blow, narrate) &&
        steps_between(attacker.pos, target.pos) == 1) {
        set_off(turn, turn.kind_of(target).when_struck, attacker, {target.id});
    }
}

/// One clean blow on the unaware is the only quiet way to kill.
void clash(Turn& turn, Actor& attacker, const Actor& target, bool surprise) {
    if (!surprise || target.is_alive()) {
        make_noise(turn,
                   {target.pos, turn.tuning.noise.fight, Sound::clatter, &attacker, "fighting"});
    }
    act_suspiciously(turn, attacker);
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

bool can_reach(const Setting& setting, Pos from, Pos to, int reach) {
    const int steps = steps_between(from, to);
    if (steps == 0 || steps > reach) {
        return false;
    }
    if (steps == 1) {
        return !setting.cuts_corner(from, direction_towards(from, to));
    }
    return in_line_of_sight(from, to,
                            [&](Pos pos) { return setting.terrain(pos).stops_missiles(); });
}

bool is_unaware(const Setting& setting, const Actor& target, const Actor& attacker) {
    if (setting.is_hero(target) || target.mind.awareness >= Awareness::searching) {
        return false;
    }
    return target.mind.awareness == Awareness::asleep || !perceives(setting, target, attacker);
}

view::Odds odds_of(const Setting& setting, const Actor& attacker, const Actor& target,
                   const Blow& blow) {
    return odds_of(setting, attacker, target, blow, situation_of(setting, attacker, target));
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

view::Odds odds_of(const Setting& setting, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation) {
    const Figures figures = figures_of(setting, attacker, target, blow, situation);
    return {figures.hit, figures.damage(blow.damage.least(), figures.armour),
            figures.damage(blow.damage.most(), 0)};
}

std::optional<int> deliver(Turn& turn, Actor& attacker, Actor& target, const Blow& blow,
                           const std::function<void(std::optional<int>)>& narrate) {
    const Situation situation = situation_of(turn, attacker, target);
    const Figures figures = figures_of(turn, attacker, target, blow, situation);
    judge_attack(turn, attacker, target, false);
    std::optional<int> damage;
    if (turn.rng.percent(figures.hit)) {
        const int rolled = blow.damage.roll(turn.rng);
        damage = figures.damage(rolled, turn.rng.between(0, figures.armour));
    }
    narrate(damage);
    if (turn.on_blow) {
        turn.on_blow(attacker, damage.has_value());
    }
    if (damage) {
        turn.player.statistics.surprise_blows +=
            turn.is_hero(attacker) && situation.unaware ? 1 : 0;
        wound(turn, target, *damage, {attacker.id});
        set_off(turn, *blow.effects, target, {attacker.id});
        if (blow.cells_flown == 0) {
            trip_gadgets(turn, attacker, content::Trigger::strikes, target.id);
        }
        if (target.is_alive()) {
            trip_gadgets(turn, target, content::Trigger::struck, attacker.id);
        }
    }
    const bool grave = damage.value_or(0) * grave_wound_share >= target.max_hp;
    give_offence(turn, attacker, target,
                 !target.is_alive() ? Offence::killing
                 : grave            ? Offence::grave_wound
                                    : Offence::wound);
    return damage;
}

void attack_in_melee(Turn& turn, Actor& attacker, Actor& target) {
    const bool surprise = is_unaware(turn, target, attacker);
    attacker.facing = direction_towards(attacker.pos, target.pos);
    for (const MeleeAttack& each : attacks_of(turn.content, attacker)) {
        if (target.is_alive() && each.attack->reach >= steps_between(attacker.pos, target.pos)) {
            swing(turn, attacker, target, each.blow(), each.attack->verb);
        }
    }
    clash(turn, attacker, target, surprise);
}

void strike_with_art(Turn& turn, Actor& attacker, Actor& target,
                     const content::effect::Strike& art) {
    if (const std::optional<Blow> blow = blow_of(turn.content, attacker, art)) {
        const bool surprise = is_unaware(turn, target, attacker);
        swing(turn, attacker, target, *blow,
              attacks_of(turn.content, attacker).front().attack->verb);
        clash(turn, attacker, target, surprise);
    }
}

} // namespace andon::rules
