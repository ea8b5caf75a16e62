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
bool relights(Turn& turn, Actor& actor) {
    if (actor.mind.awareness != Awareness::calm || actor.mind.stance != world::Stance::free) {
        return false;
    }
    for (const content::Stock& stock : turn.kind_of(actor).carries) {
        const auto is_it = [&](const Item& item) { return item.kind == stock.item; };
        const auto burns = [&](const Item& item) { return is_it(item) && item.deadline; };
        Item* spare = stock.lit && std::ranges::none_of(actor.pack, burns)
                          ? find_where(actor.pack, is_it)
                          : nullptr;
        if (spare != nullptr && turn.content[stock.item].light) {
            spare->fuel = std::max(spare->fuel, turns(turn.content[stock.item].lasts / 2));
            carry_out(turn, actor, action::Use{{spare->letter}});
            return true;
        }
    }
    return false;
}

/// A gaze binds whoever sees its owner lit, so darkness, or a pillar, is the answer to it.
void gaze(Turn& turn, const Actor& actor) {
    const content::Effects& effects = turn.kind_of(actor).gaze;
    if (effects.empty() || turn.brightness(actor.pos) == Brightness::dark) {
        return;
    }
    for (const Actor* other :
         turn.level().actors.within(Rect::around(actor.pos, view::sight_radius))) {
        const bool looks = turn.is_hero(*other) ? hero_sees(turn, actor) &&
                                                      turn.has_line_of_sight(other->pos, actor.pos)
                                                : perceives(turn, *other, actor);
        if (looks && is_foe(turn, actor, *other) && !is_in(turn.content, *other, State::blind)) {
            set_off(turn, effects, *other, {actor.id});
        }
    }
}

/// What goes on whether or not it chooses anything.
void live(Turn& turn, Actor& actor) {
    constexpr int challenge_reach = 9;
    const content::CreatureDef& kind = turn.kind_of(actor);
    if (actor.mind.awareness == Awareness::asleep) {
        const auto* hours = kind.strategy<strategy::KeepHours>();
        if (hours != nullptr &&
            hours->is_up_at(calendar(turn.content, turn.world()).minute_of_day / 60)) {
            calm_down(turn, actor);
        }
        return;
    }
    if (actor.mind.stance != world::Stance::free) {
        return;
    }
    gaze(turn, actor);
    if (actor.mind.awareness > Awareness::calm &&
        !(kind.when_lit.empty() && kind.when_unlit.empty())) {
        const bool dark = turn.brightness(actor.pos) == Brightness::dark;
        set_off(turn, dark ? kind.when_unlit : kind.when_lit, actor, {actor.id});
    }
    if (!actor.conditions.empty() && turn.hero() != nullptr &&
        !within(actor.pos, turn.hero()->pos, challenge_reach)) {
        forfeit_challenge(turn, actor);
    }
}

/// What overrules its own strategies: fear, something to report, or a master to keep up with.
Choice compulsion(Thought& thought) {
    constexpr int at_heel = 2;
    const world::Mind& mind = thought.mind;
    if (mind.lead && is_in(thought.content, thought.self, State::afraid)) {
        return thought.flee_from(mind.lead->where).value_or(action::Wait{});
    }
    if (const Choice step = mind.reports_at ? thought.go_to(*mind.reports_at) : std::nullopt) {
        return step;
    }
    const std::optional<Pos> master = mind.master ? thought.master_pos() : std::nullopt;
    if (master && thought.quarry() == nullptr && !thought.kind.is(CreatureTrait::lends_eyes)) {
        const Choice step = steps_between(thought.self.pos, *master) > at_heel
                                ? thought.go_to(*master)
                                : std::nullopt;
        return step.value_or(action::Wait{});
    }
    return std::nullopt;
}

void show_change_of_stance(Turn& turn, Actor& actor) {
    if (actor.mind.stance == world::Stance::yielded) {
        calm_down(turn, actor);
        if (!speak(turn, actor, content::Cue::yields)) {
            report(turn, actor, "yield.", Tone::warning);
        }
    } else if (const auto* pose = turn.kind_of(actor).strategy<strategy::Pose>()) {
        report(turn, actor, "stop being " + an_item(turn, {{}, pose->as}) + "!", Tone::warning);
    }
}

} // namespace

Action decide(Thought& thought) {
    switch (thought.mind.stance) {
    case world::Stance::yielded:
        return action::Wait{};
    case world::Stance::spared:
        return thought.roam(thought.self.pos, range_when_spared).value_or(action::Wait{});
    case world::Stance::posing:
        return choose(thought, strategy::Pose{}).value_or(action::Wait{});
    case world::Stance::free:
        break;
    }
    if (const Choice compelled = compulsion(thought)) {
        return *compelled;
    }
    for (const content::Strategy& each : thought.kind.minds) {
        if (const Choice choice =
                std::visit([&](const auto& strategy) { return choose(thought, strategy); }, each)) {
            return *choice;
        }
    }
    return action::Wait{};
}

Ticks act(Turn& turn, Actor& actor) {
    const Ticks one_turn = time_for(turn.content, actor, 1);
    if (is_in(turn.content, actor, State::stunned)) {
        return turns(1);
    }
    actor.reeling = false;
    live(turn, actor);
    const world::Stance stance = actor.mind.stance;
    const Perception perception = perceive(turn, actor);
    if (stance == world::Stance::free &&
        (take_stock(turn, actor, perception) || relights(turn, actor))) {
        return one_turn;
    }
    Thought thought{turn, actor, actor.mind, perception, turn.rng};
    const Action action = intent_of(turn, actor, decide(thought));
    if (actor.mind.stance != stance) {
        show_change_of_stance(turn, actor);
    }
    if (thought.says) {
        speak(turn, actor, *thought.says);
    }
    if (thought.clatters) {
        report(turn, actor, "bolt, noisily.");
    }
    const Objection objection = objection_to(turn, actor, action);
    const bool refused = objection && std::holds_alternative<Refused>(*objection);
    const Ticks spent = refused ? one_turn : carry_out(turn, actor, action);
    if (actor.mind.bolt_until > turn.now()) {
        make_noise(turn, {actor.pos, turn.tuning.noise.landing, Sound::clatter, &actor});
    }
    return spent;
}

} // namespace andon::rules
