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

Objection object(const Setting& setting, const Actor& actor, const action::Cast& cast) {
    if (const auto obstacle = obstacle_to_casting(setting, actor, cast.spell)) {
        return Refused{*obstacle};
    }
    const content::SpellDef& spell = setting.content[cast.spell];
    if (spell.aim != content::Aim::self &&
        (cast.target == actor.pos || !setting.level().area().contains(cast.target))) {
        return Refused{"Aim it somewhere else."};
    }
    if (!setting.is_hero(actor)) {
        return std::nullopt;
    }
    const SpellReach reach = reach_of(spell, actor.pos, cast.target, as_known_to_hero(setting));
    if (spell.aim != content::Aim::self && reach.path.empty()) {
        return Refused{"There is no room for it that way."};
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : reach.covered) {
        const Actor* other = known_creature(setting, actor, pos);
        const auto wrongs = [&](const content::Effects& effects) {
            return would_wrong(setting.content, effects,
                               setting.content[apparent_kind(setting, *other)]);
        };
        if (other != nullptr &&
            (wrongs(spell.burst) || (other != &actor && wrongs(spell.effects)))) {
            victims.push_back(other);
        }
    }
    return scruple(setting, victims, spell.magic);
}

int perform(Turn& turn, Actor& actor, const action::Cast& cast) {
    const content::SpellDef& spell = turn.content[cast.spell];
    const SpellReach reach =
        reach_of(spell, actor.pos, cast.target,
                 {[&](Pos pos) { return turn.terrain(pos).stops_missiles(); },
                  [&](Pos pos) { return turn.level().actors.at(pos) != nullptr; }});
    actor.ki -= ki_cost(turn, actor, cast.spell);
    actor.facing = reach.path.empty() ? actor.facing : direction_towards(actor.pos, reach.end);
    report(turn, actor, spell.deed + ".", turn.is_hero(actor) ? Tone::plain : Tone::warning);

    view::Flight flight{reach.path, spell.look.glyph, spell.look.colour};
    std::erase_if(flight.cells, [&](Pos pos) { return !hero_sees(turn, pos); });
    if (!flight.cells.empty()) {
        turn.notices.emplace_back(flight);
    }
    if (spell.radius > 0) {
        show_burst(turn, reach.touched, spell.look.glyph, spell.look.colour);
    }

    const Cause cause{actor.id, "killed by their own " + spell.look.name, spell.magic};
    set_off_at(turn, spell.burst, reach.end, cause);
    for (const Pos pos : reach.touched) {
        if (const Actor* target = turn.level().actors.at(pos)) {
            set_off(turn, spell.effects, *target, cause);
            if (turn.is_hero(*target) && !hero_sees(turn, actor)) {
                mark_heard(turn, actor.pos);
            }
        }
    }
    set_off(turn, spell.on_caster, actor, cause);
    // After the effects, so that the noise does not wake the one whom they were to surprise.
    turn.follow_ons.emplace_back(PendingNoise{actor.id, spell.noise});
    act_suspiciously(turn, actor);
    return spell.turns;
}

Objection object(const Setting& setting, const Actor& actor, const action::Learn& learn) {
    const world::Player& player = setting.world().player;
    if (!setting.content.has(learn.skill) ||
        !contains(setting.content[learn.skill].classes, player.role)) {
        return Refused{"That can only be taught."};
    }
    if (const auto obstacle = obstacle_to_teaching(setting, actor, learn.skill)) {
        return Refused{*obstacle};
    }
    const int level = setting.content[learn.skill].ranks[rank_in(actor, learn.skill)].level;
    if (player.level < level) {
        return Refused{fmt::format("The next rank needs level {}, or a teacher.", level)};
    }
    return player.skill_points > 0 ? Objection{}
                                   : Refused{"Each new level gives a point to spend."};
}

int perform(Turn& turn, Actor& actor, const action::Learn& learn) {
    --turn.player.skill_points;
    raise_rank(turn, actor, learn.skill);
    return 0;
}

} // namespace andon::rules
