#include "rules/minds/thinking.hpp"

#include "rules/actions/actions.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/clock.hpp"
#include "rules/effects/effects.hpp"
#include "rules/hero_sight.hpp"
#include "rules/minds/strategies.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/speech.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

constexpr int range_when_spared = 4;

/// Whoever sets out with a light keeps one burning: a lantern from a private store of oil, and
/// torches for as long as they last. So darkness won by dousing a guard is real, but brief.
bool relights(RuleContext& rules, Actor& actor) {
    if (actor.mind.awareness != Awareness::calm || actor.mind.stance != world::Stance::free) {
        return false;
    }
    for (const content::Stock& stock : rules.kind_of(actor).carries) {
        const auto is_it = [&](const Item& item) { return item.kind == stock.item; };
        const auto burns = [&](const Item& item) { return is_it(item) && item.deadline; };
        Item* spare = stock.lit && std::ranges::none_of(actor.pack, burns)
                          ? find_where(actor.pack, is_it)
                          : nullptr;
        if (spare != nullptr && rules.content[stock.item].light) {
            spare->fuel = std::max(spare->fuel, turns(rules.content[stock.item].lasts / 2));
            carry_out(rules, actor, action::Use{{spare->letter}});
            return true;
        }
    }
    return false;
}

/// A gaze binds whoever sees its owner lit, so darkness, or a pillar, is the answer to it.
void gaze(RuleContext& rules, const Actor& actor) {
    const content::Effects& effects = rules.kind_of(actor).gaze;
    if (effects.empty() || rules.brightness(actor.pos) == Brightness::dark) {
        return;
    }
    for (const Actor* other :
         rules.level().actors.within(Rect::around(actor.pos, view::sight_radius))) {
        const bool looks =
            rules.is_hero(*other)
                ? hero_sees(rules, actor) && rules.has_line_of_sight(other->pos, actor.pos)
                : perceives(rules, *other, actor);
        if (looks && is_foe(rules, actor, *other) && !is_in(rules.content, *other, State::blind)) {
            queue_effects(rules, effects, *other, {actor.id});
        }
    }
}

/// What goes on whether or not it chooses anything.
void live(RuleContext& rules, Actor& actor) {
    constexpr int challenge_reach = 9;
    const content::CreatureDef& kind = rules.kind_of(actor);
    if (actor.mind.awareness == Awareness::asleep) {
        const auto* hours = kind.strategy<strategy::KeepHours>();
        if (hours != nullptr &&
            hours->is_up_at(calendar(rules.content, rules.world()).minute_of_day / 60)) {
            calm_down(rules, actor);
        }
        return;
    }
    if (actor.mind.stance != world::Stance::free) {
        return;
    }
    gaze(rules, actor);
    if (actor.mind.awareness > Awareness::calm &&
        !(kind.when_lit.empty() && kind.when_unlit.empty())) {
        const bool dark = rules.brightness(actor.pos) == Brightness::dark;
        queue_effects(rules, dark ? kind.when_unlit : kind.when_lit, actor, {actor.id});
    }
    if (!actor.conditions.empty() && rules.hero() != nullptr &&
        !within(actor.pos, rules.hero()->pos, challenge_reach)) {
        forfeit_challenge(rules, actor);
    }
}

/// What overrules its own strategies: fear, something to report, or a master to keep up with.
Decision compulsion(AiContext& ai) {
    constexpr int at_heel = 2;
    const world::Mind& mind = ai.mind;
    if (mind.lead && is_in(ai.content, ai.self, State::afraid)) {
        return ai.flee_from(mind.lead->where).value_or(action::Wait{});
    }
    if (const Decision step = mind.reports_at ? ai.go_to(*mind.reports_at) : std::nullopt) {
        return step;
    }
    const std::optional<Pos> master = mind.master ? ai.master_pos() : std::nullopt;
    if (master && ai.quarry() == nullptr && !ai.kind.is(CreatureTrait::lends_eyes)) {
        const Decision step =
            steps_between(ai.self.pos, *master) > at_heel ? ai.go_to(*master) : std::nullopt;
        return step.value_or(action::Wait{});
    }
    return std::nullopt;
}

void show_change_of_stance(RuleContext& rules, Actor& actor) {
    if (actor.mind.stance == world::Stance::yielded) {
        calm_down(rules, actor);
        if (!speak(rules, actor, content::Cue::yields)) {
            report(rules, actor, "yield.", Tone::warning);
        }
    } else if (const auto* pose = rules.kind_of(actor).strategy<strategy::Pose>()) {
        report(rules, actor, "stop being " + an_item(rules, {{}, pose->as}) + "!", Tone::warning);
    }
}

} // namespace

Action decide(AiContext& ai) {
    switch (ai.mind.stance) {
    case world::Stance::yielded:
        return action::Wait{};
    case world::Stance::spared:
        return ai.roam(ai.self.pos, range_when_spared).value_or(action::Wait{});
    case world::Stance::posing:
        return choose(ai, strategy::Pose{}).value_or(action::Wait{});
    case world::Stance::free:
        break;
    }
    if (const Decision compelled = compulsion(ai)) {
        return *compelled;
    }
    for (const content::Strategy& each : ai.kind.minds) {
        if (const Decision choice =
                std::visit([&](const auto& strategy) { return choose(ai, strategy); }, each)) {
            return *choice;
        }
    }
    return action::Wait{};
}

Ticks act(RuleContext& rules, Actor& actor) {
    const Ticks one_turn = time_for(rules.content, actor, 1);
    if (is_in(rules.content, actor, State::stunned)) {
        return turns(1);
    }
    actor.reeling = false;
    live(rules, actor);
    const world::Stance stance = actor.mind.stance;
    const Perception perception = perceive(rules, actor);
    if (stance == world::Stance::free &&
        (update_awareness(rules, actor, perception) || relights(rules, actor))) {
        return one_turn;
    }
    AiContext ai{rules, actor, actor.mind, perception, rules.rng};
    const Action action = intent_of(rules, actor, decide(ai));
    if (actor.mind.stance != stance) {
        show_change_of_stance(rules, actor);
    }
    if (ai.says) {
        speak(rules, actor, *ai.says);
    }
    if (ai.clatters) {
        report(rules, actor, "bolt, noisily.");
    }
    const Objection objection = check_action(rules, actor, action);
    const bool refused = objection && std::holds_alternative<Refused>(*objection);
    const Ticks spent = refused ? one_turn : carry_out(rules, actor, action);
    if (actor.mind.bolt_until > rules.now()) {
        make_noise(rules, {actor.pos, rules.tuning.noise.landing, Sound::clatter, &actor});
    }
    return spent;
}

} // namespace andon::rules
