// Spells and arts, and learning them.
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/effects/effects.hpp"
#include "rules/hero_sight.hpp"
#include "rules/magic.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"

#include <fmt/core.h>

namespace andon::rules {

Objection check(const ReadContext& rules, const Actor& actor, const action::Cast& cast) {
    if (const auto obstacle = obstacle_to_casting(rules, actor, cast.spell)) {
        return Refused{*obstacle};
    }
    const content::SpellDef& spell = rules.content[cast.spell];
    if (spell.aim != content::Aim::self &&
        (cast.target == actor.pos || !rules.level().area().contains(cast.target))) {
        return Refused{"Aim it somewhere else."};
    }
    if (!rules.is_hero(actor)) {
        return std::nullopt;
    }
    const SpellReach reach = reach_of(spell, actor.pos, cast.target, as_known_to_hero(rules));
    if (spell.aim != content::Aim::self && reach.path.empty()) {
        return Refused{"There is no room for it that way."};
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : reach.covered) {
        const Actor* other = known_creature(rules, actor, pos);
        const auto wrongs = [&](const content::Effects& effects) {
            return would_wrong(rules.content, effects, rules.content[apparent_kind(rules, *other)]);
        };
        if (other != nullptr &&
            (wrongs(spell.burst) || (other != &actor && wrongs(spell.effects)))) {
            victims.push_back(other);
        }
    }
    return confirm_if_costly(rules, victims, spell.magic);
}

int perform(RuleContext& rules, Actor& actor, const action::Cast& cast) {
    const content::SpellDef& spell = rules.content[cast.spell];
    const SpellReach reach =
        reach_of(spell, actor.pos, cast.target,
                 {[&](Pos pos) { return rules.terrain(pos).stops_missiles(); },
                  [&](Pos pos) { return rules.level().actors.at(pos) != nullptr; }});
    actor.ki -= ki_cost(rules, actor, cast.spell);
    actor.facing = reach.path.empty() ? actor.facing : direction_towards(actor.pos, reach.end);
    report(rules, actor, spell.deed + ".", rules.is_hero(actor) ? Tone::plain : Tone::warning);

    view::Flight flight{reach.path, spell.look.glyph, spell.look.colour};
    std::erase_if(flight.cells, [&](Pos pos) { return !hero_sees(rules, pos); });
    if (!flight.cells.empty()) {
        rules.notices.emplace_back(flight);
    }
    if (spell.radius > 0) {
        show_burst(rules, reach.touched, spell.look.glyph, spell.look.colour);
    }

    const Cause cause{actor.id, "killed by their own " + spell.look.name, spell.magic};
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
        return Refused{"That can only be taught."};
    }
    if (const auto obstacle = obstacle_to_teaching(rules, actor, learn.skill)) {
        return Refused{*obstacle};
    }
    const int level = rules.content[learn.skill].ranks[rank_in(actor, learn.skill)].level;
    if (player.level < level) {
        return Refused{fmt::format("The next rank needs level {}, or a teacher.", level)};
    }
    return player.skill_points > 0 ? Objection{}
                                   : Refused{"Each new level gives a point to spend."};
}

int perform(RuleContext& rules, Actor& actor, const action::Learn& learn) {
    --rules.player.skill_points;
    raise_rank(rules, actor, learn.skill);
    return 0;
}

} // namespace andon::rules
