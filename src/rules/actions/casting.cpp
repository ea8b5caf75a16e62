// Spells and arts, and learning them.
#include "rules/actions/actions.hpp"

#include "rules/actions/confirmation.hpp"
#include "rules/actions/waste.hpp"
#include "rules/core/pending.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/skills.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/foresight/landings.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/spells.hpp"

#include <utility>

namespace andon::rules {

namespace {

/// Shows where it will fall. A thrust or a shot is aimed along a line, and not at one cell of it.
void wind_up(RuleContext& rules, Actor& actor, const action::Cast& cast) {
    const content::SpellDef& spell = rules.content[cast.spell];
    Pos target = cast.target;
    if (spell.aim == content::Aim::bolt || spell.aim == content::Aim::beam) {
        target =
            actor.pos + (target - actor.pos) * (spell.range / steps_between(actor.pos, target) + 1);
    }
    actor.wind_up = {cast.spell, target, rules.now()};
    rules.turn_to(actor, direction_towards(actor.pos, target));
    rules.emit(fact::WoundUp{actor.id, cast.spell, cells_threatened(rules, actor)});
}

/// Whoever the hero's spell would move is asked about as a step would be.
Objection check_landings(const ReadContext& rules, const content::SpellDef& spell,
                         const SpellReach& reach) {
    const Actor& hero = *rules.hero();
    const Obstacles known = as_known_to_hero(rules);
    std::vector<std::pair<const Actor*, Pos>> moves;
    if (content::first_of<content::effect::Dash>(spell.burst) != nullptr) {
        moves.emplace_back(&hero, end_of_dash(rules, hero, reach.end, known));
    }
    for (const Pos pos : reach.touched) {
        const Actor* other = known_creature(rules, hero, pos);
        if (other == nullptr) {
            continue;
        }
        if (content::first_of<content::effect::Swap>(spell.effects) != nullptr) {
            moves.insert(moves.end(), {{&hero, pos}, {other, hero.pos}});
        }
        if (const auto* push = content::first_of<content::effect::Push>(spell.effects)) {
            moves.emplace_back(other, end_of_push(rules, *other, hero.pos, push->cells, known));
        }
    }
    for (const auto& [moved, to] : moves) {
        if (Objection doubt =
                to != moved->pos ? confirm_if_dangerous(rules, *moved, to) : Objection{}) {
            return doubt;
        }
    }
    return std::nullopt;
}

Objection check_waste(const ReadContext& rules, const content::SpellDef& spell, Pos target,
                      const SpellReach& reach) {
    if (spell.aim != content::Aim::self) {
        return confirm_if_short(rules, target, reach.covered);
    }
    const bool is_only_a_remedy =
        spell.radius == 0 && spell.burst.empty() && spell.on_caster.empty();
    return is_only_a_remedy ? confirm_if_needless(rules, spell.effects) : Objection{};
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Cast& cast) {
    if (const auto obstacle = obstacle_to_casting(rules, actor, cast.spell)) {
        return *obstacle;
    }
    const content::SpellDef& spell = rules.content[cast.spell];
    if (spell.aim != content::Aim::self &&
        (cast.target == actor.pos || !rules.level().area().contains(cast.target))) {
        return Refusal{Code::bad_aim};
    }
    if (!rules.is_hero(actor)) {
        return std::nullopt;
    }
    if (!suits_target(rules, actor, spell,
                      spell.aim == content::Aim::self
                          ? nullptr
                          : known_creature(rules, actor, cast.target))) {
        return Refusal{Code::unmet, cast.spell};
    }
    const SpellReach reach =
        reach_of(rules.content, spell, actor.pos, cast.target, as_known_to_hero(rules));
    if (spell.aim != content::Aim::self && reach.path.empty()) {
        return Refusal{Code::no_room_for_spell};
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : reach.covered) {
        const Actor* other = known_creature(rules, actor, pos);
        if (other != nullptr &&
            harm_of(rules.content, spell, rules.content[apparent_kind(rules, *other)])
                .falls_on(other == &actor)) {
            victims.push_back(other);
        }
    }
    if (Objection doubt = confirm_if_costly(rules, victims, spell.magic)) {
        return doubt;
    }
    if (Objection doubt = check_landings(rules, spell, reach)) {
        return doubt;
    }
    return check_waste(rules, spell, cast.target, reach);
}

int perform(RuleContext& rules, Actor& actor, const action::Cast& cast) {
    const content::SpellDef& spell = rules.content[cast.spell];
    if (!spell.wind_up.empty() && !rules.is_hero(actor) &&
        !std::exchange(actor.wind_up, std::nullopt)) {
        wind_up(rules, actor, cast);
        return 1;
    }
    const SpellReach reach =
        reach_of(rules.content, spell, actor.pos, cast.target, true_obstacles(rules));
    actor.ki -= ki_cost(rules, actor, cast.spell);
    if (!reach.path.empty()) {
        rules.turn_to(actor, direction_towards(actor.pos, reach.end));
    }
    rules.emit(fact::SpellCast{actor.id, cast.spell});
    rules.emit(fact::Flew{cast.spell, reach.path});
    if (spell.radius > 0 || !spell.wind_up.empty()) {
        rules.emit(fact::Burst{cast.spell, reach.touched});
    }

    const Cause cause{actor.id, Means::spell, cast.spell};
    queue_effects_at(rules, spell.burst, reach.end, cause);
    for (const Pos pos : reach.touched) {
        if (const Actor* target = rules.level().actors.at(pos)) {
            queue_effects(rules, spell.effects, *target, cause);
            if (rules.is_hero(*target) && !hero_sees(rules, actor)) {
                mark_heard(rules, actor.pos);
            }
        }
    }
    queue_effects(rules, spell.on_caster, actor, cause);
    // After the effects, so that the noise does not wake the one whom they were to surprise.
    rules.pending.emplace_back(PendingNoise{actor.id, spell.noise});
    act_suspiciously(rules, actor);
    return spell.turns;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Learn& learn) {
    const world::Player& player = rules.world().player;
    if (!rules.content.has(learn.skill) ||
        !contains(rules.content[learn.skill].classes, player.role)) {
        return Refusal{Code::only_taught};
    }
    if (const auto obstacle = obstacle_to_teaching(rules, actor, learn.skill)) {
        return *obstacle;
    }
    const int level = rules.content[learn.skill].ranks[rank_in(actor, learn.skill)].level;
    if (player.level < level) {
        return Refusal{Code::needs_level, level};
    }
    return player.skill_points > 0 ? Objection{} : Refusal{Code::no_skill_points};
}

int perform(RuleContext& rules, Actor& actor, const action::Learn& learn) {
    --rules.player.skill_points;
    raise_rank(rules, actor, learn.skill);
    return 0;
}

} // namespace andon::rules
