#include "rules/query/odds.hpp"

#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/reactions.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

/// What the light adds to the chance of a hit. A spirit needs none to see by, but a bright mark
/// draws it like anyone else. Whoever looks into a beam has a dim mark at best, spirit or not, so
/// that a beam is a guard even on ground that lamps have lit.
int aim_in(const ReadContext& rules, const content::CreatureDef& attacker, Brightness light,
           bool into_beam, bool ranged) {
    const content::LightTuning& tuning = rules.tuning.light;
    const bool spirit = attacker.is(CreatureTrait::spirit);
    if (!into_beam && light == Brightness::bright) {
        return ranged ? tuning.bright_shot : tuning.bright_aim;
    }
    if (!into_beam && spirit) {
        return 0;
    }
    int penalty = ranged ? tuning.dim_shot : tuning.dim_aim;
    if (light == Brightness::dark && !spirit) {
        penalty = -rules.tuning.combat.dark_aim;
    }
    return attacker.is(CreatureTrait::night_eyes) ? penalty / 2 : penalty;
}

/// The percentage of a wound that a spirit takes in this light.
int spirit_wounds(const ReadContext& rules, Brightness light) {
    if (light == Brightness::dark) {
        return rules.tuning.combat.spirit_dark_wounds;
    }
    return light == Brightness::bright ? rules.tuning.light.spirit_bright_wounds : 100;
}

} // namespace

Situation situation_of(const ReadContext& rules, const Actor& attacker, const Actor& target) {
    return {.attacker_light = rules.brightness(attacker.pos),
            .target_light = rules.brightness(target.pos),
            .into_beam = beam_falls_on(rules, target, attacker.pos),
            .unaware = is_unaware(rules, target, attacker),
            .proof = is_proof(rules, target),
            .edge = edge_of(rules, attacker, content::Trigger::attacks, target),
            .guard = edge_of(rules, target, content::Trigger::attacked, attacker),
            .cover = edge_of(rules, target, content::Trigger::shot_at, attacker)};
}

bool is_proof(const ReadContext& rules, const Actor& actor) {
    const content::Requirement& vulnerable = rules.kind_of(actor).vulnerable;
    return !vulnerable.empty() && !holds(rules, vulnerable, {.bearer = actor.id});
}

bool is_inert(const ReadContext& rules, const Actor& actor) {
    const content::Requirement& active = rules.kind_of(actor).active;
    return !active.empty() && !holds(rules, active, {.bearer = actor.id});
}

bool is_mere_obstacle(const ReadContext& rules, const Actor& actor) {
    return is_inert(rules, actor) && is_proof(rules, actor);
}

Figures figures_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation) {
    const content::CombatTuning& combat = rules.tuning.combat;
    const content::Stats offence = stats_of(rules.content, attacker);
    content::Stats defence = stats_of(rules.content, target);
    if (defence.states.has(State::stunned)) {
        defence.evasion = std::min(0, defence.evasion);
    }
    const bool ranged = blow.cells_flown > 0;

    Figures figures{.hit = combat.base_hit + offence.accuracy + blow.accuracy - defence.evasion,
                    .damage_percent = situation.proof ? 0 : blow.percent,
                    .armour = defence.armour,
                    .power = ranged ? 0 : offence.power};
    const auto scale = [&](int percent) {
        figures.damage_percent = figures.damage_percent * percent / 100;
    };
    figures.hit -= combat.aim_per_cell * std::max(0, blow.cells_flown - 1);
    const int light_aim =
        aim_in(rules, rules.kind_of(attacker),
               offence.states.has(State::blind) ? Brightness::dark : situation.target_light,
               situation.into_beam, ranged);
    // No skill makes up for not seeing the target, so poor light is taken off what is left.
    figures.hit = std::min(figures.hit + light_aim, combat.hit_limits.most + light_aim);
    content::Edge edge = ranged ? situation.cover : situation.edge;
    edge += situation.guard;
    figures.hit += edge.accuracy;
    scale(edge.damage);
    if (rules.kind_of(attacker).is(CreatureTrait::spirit)) {
        if (situation.attacker_light == Brightness::dark) {
            figures.hit += combat.spirit_accuracy;
            scale(combat.spirit_dark_damage);
        } else if (situation.attacker_light == Brightness::bright) {
            figures.hit -= combat.spirit_accuracy;
        }
    }
    if (rules.kind_of(target).is(CreatureTrait::spirit)) {
        scale(spirit_wounds(rules, situation.target_light));
        if (situation.target_light == Brightness::bright &&
            (blow.silver || offence.states.has(State::silver_touch)) &&
            !offence.states.has(State::dull_silver)) {
            scale(combat.silver_damage);
        }
    }
    if (situation.unaware && ranged) {
        // From a distance there is no choosing the spot.
        figures.hit += defence.evasion;
        scale((combat.surprise_damage + 100) / 2);
    } else if (situation.unaware) {
        figures.hit = combat.hit_limits.most;
        scale(combat.surprise_damage);
    }
    figures.hit = std::clamp(figures.hit, combat.hit_limits.least, combat.hit_limits.most);
    return figures;
}

std::vector<MeleeAttack> attacks_of(const Content& content, const Actor& actor) {
    std::vector<MeleeAttack> attacks;
    for (const content::Attack& natural : content[actor.kind].attacks) {
        attacks.push_back({&natural, natural.reach});
    }
    const Item* weapon = worn_in(content, actor, content::Slot::weapon);
    if (weapon != nullptr) {
        attacks.resize(std::max<std::size_t>(attacks.size(), 1));
        const ItemProperties properties = properties_of(content, *weapon);
        attacks.front() = {&*properties.attack(), properties.reach(),
                           properties.is(ItemTrait::silver)};
    }
    for (std::size_t index = attacks.size(); index-- > 0;) {
        attacks.insert(attacks.begin() + static_cast<std::ptrdiff_t>(index),
                       attacks[index].attack->blows - 1, MeleeAttack{attacks[index]});
    }
    return attacks;
}

std::vector<MeleeAttack> attacks_now(const ReadContext& rules, const Actor& actor) {
    std::vector<MeleeAttack> attacks = attacks_of(rules.content, actor);
    std::erase_if(attacks, [&](const MeleeAttack& each) {
        return each.attack->until_lamps &&
               lamps_reaching(rules, actor.pos) >= *each.attack->until_lamps;
    });
    return attacks;
}

int reach_of(const Content& content, const Actor& actor) {
    int reach = 0;
    for (const MeleeAttack& each : attacks_of(content, actor)) {
        reach = std::max(reach, each.reach);
    }
    return reach;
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

int harm_after_resistance(const ReadContext& rules, const Actor& target, int amount,
                          content::Element element) {
    int percent = 100 - std::min(100, stats_of(rules.content, target).resists[element]);
    if (rules.kind_of(target).is(CreatureTrait::spirit) && element != content::Element::holy) {
        percent = percent * spirit_wounds(rules, rules.brightness(target.pos)) / 100;
    }
    return is_proof(rules, target) ? 0 : (amount * percent + 99) / 100;
}

} // namespace andon::rules
