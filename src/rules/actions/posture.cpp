// Staying put: waiting, turning and hiding.
#include "rules/actions/actions.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"

namespace andon::rules {

namespace {

std::vector<const Actor*> hunters_watching(const ReadContext& rules, const Actor& actor) {
    auto others =
        rules.level().actors.within(Rect::around(actor.pos, rules.tuning.senses.alert.light));
    std::erase_if(others, [&](const Actor* other) {
        return other->mind.awareness != Awareness::hunting || !other->mind.lead ||
               other->mind.lead->quarry != actor.id || !sees_cell(rules, *other, actor.pos);
    });
    return others;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Hide& /*hide*/) {
    if (!rules.terrain(actor.pos).is(TerrainTrait::cover)) {
        return Refused{
            "There is nowhere to hide here. Stand in a bush, behind a screen or in water."};
    }
    if (actor.hidden_since) {
        return Refused{"You are hidden already."};
    }
    if (rules.terrain(actor.pos).is(TerrainTrait::water) && rules.now() < actor.winded_until) {
        return Refused{"You have not got your breath back."};
    }
    if (has_lit_item(rules.content, actor.pack)) {
        return Refused{"You cannot hide while you carry a light."};
    }
    for (const Actor* hunter : hunters_watching(rules, actor)) {
        if (hero_sees(rules, *hunter)) {
            return Refused{sentence(rules, *hunter, "are looking straight at you.")};
        }
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Hide& /*hide*/) {
    if (const auto hunters = hunters_watching(rules, actor); !hunters.empty()) {
        tell(rules, "It is no use: something in the dark is looking straight at you.",
             Tone::warning);
        mark_heard(rules, hunters.front()->pos);
        return 1;
    }
    act_suspiciously(rules, actor);
    actor.hidden_since = rules.now();
    report(rules, actor,
           rules.terrain(actor.pos).is(TerrainTrait::water) ? "slide under the water." : "hide.");
    return 1;
}

int perform(RuleContext& rules, Actor& actor, const action::Wait& /*wait*/) {
    actor.ki_gathered = actor.ki_gathered - turns(rules.tuning.magic.rest_factor - 1);
    if (actor.hidden_since && rules.terrain(actor.pos).is(TerrainTrait::water) &&
        rules.now() - *actor.hidden_since >= turns(rules.tuning.body.breath_turns)) {
        actor.hidden_since.reset();
        actor.winded_until = rules.now() + turns(rules.tuning.body.winded_turns);
        report(rules, actor, "come up, gasping.", Tone::warning);
        make_noise(rules, {actor.pos, rules.terrain(actor.pos).step_noise, Sound::clatter, &actor});
    }
    return 1;
}

int perform(RuleContext& rules, Actor& actor, const action::Face& face) {
    actor.facing = face.way;
    return perform(rules, actor, action::Wait{});
}

} // namespace andon::rules
