// Staying put: waiting, turning and hiding.
#include "rules/actions/actions.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"

namespace andon::rules {

namespace {

std::vector<const Actor*> hunters_watching(const Setting& setting, const Actor& actor) {
    auto others =
        setting.level().actors.within(Rect::around(actor.pos, setting.tuning.senses.alert.light));
    std::erase_if(others, [&](const Actor* other) {
        return other->mind.awareness != Awareness::hunting || !other->mind.lead ||
               other->mind.lead->quarry != actor.id || !sees_cell(setting, *other, actor.pos);
    });
    return others;
}

} // namespace

Objection object(const Setting& setting, const Actor& actor, const action::Hide& /*hide*/) {
    if (!setting.terrain(actor.pos).is(TerrainTrait::cover)) {
        return Refused{
            "There is nowhere to hide here. Stand in a bush, behind a screen or in water."};
    }
    if (actor.hidden_since) {
        return Refused{"You are hidden already."};
    }
    if (setting.terrain(actor.pos).is(TerrainTrait::water) && setting.now() < actor.winded_until) {
        return Refused{"You have not got your breath back."};
    }
    if (has_lit_item(setting.content, actor.pack)) {
        return Refused{"You cannot hide while you carry a light."};
    }
    for (const Actor* hunter : hunters_watching(setting, actor)) {
        if (hero_sees(setting, *hunter)) {
            return Refused{sentence(setting, *hunter, "are looking straight at you.")};
        }
    }
    return std::nullopt;
}

int perform(Turn& turn, Actor& actor, const action::Hide& /*hide*/) {
    if (const auto hunters = hunters_watching(turn, actor); !hunters.empty()) {
        tell(turn, "It is no use: something in the dark is looking straight at you.",
             Tone::warning);
        mark_heard(turn, hunters.front()->pos);
        return 1;
    }
    act_suspiciously(turn, actor);
    actor.hidden_since = turn.now();
    report(turn, actor,
           turn.terrain(actor.pos).is(TerrainTrait::water) ? "slide under the water." : "hide.");
    return 1;
}

int perform(Turn& turn, Actor& actor, const action::Wait& /*wait*/) {
    actor.ki_gathered = actor.ki_gathered - turns(turn.tuning.magic.rest_factor - 1);
    if (actor.hidden_since && turn.terrain(actor.pos).is(TerrainTrait::water) &&
        turn.now() - *actor.hidden_since >= turns(turn.tuning.body.breath_turns)) {
        actor.hidden_since.reset();
        actor.winded_until = turn.now() + turns(turn.tuning.body.winded_turns);
        report(turn, actor, "come up, gasping.", Tone::warning);
        make_noise(turn, {actor.pos, turn.terrain(actor.pos).step_noise, Sound::clatter, &actor});
    }
    return 1;
}

int perform(Turn& turn, Actor& actor, const action::Face& face) {
    actor.facing = face.way;
    return perform(turn, actor, action::Wait{});
}

} // namespace andon::rules
