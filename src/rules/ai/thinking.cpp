#include "rules/ai/thinking.hpp"

#include "rules/actions/actions.hpp"
#include "rules/ai/strategies/strategies.hpp"
#include "rules/ai/vigilance.hpp"
#include "rules/core/clock.hpp"
#include "rules/effects/reactions.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/speech.hpp"
#include "rules/query/perception.hpp"
#include "rules/query/reactions.hpp"
#include "rules/query/stats.hpp"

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
            perform(rules, actor, action::Use{{spare->letter}});
            return true;
        }
    }
    return false;
}

/// Those who were dealt together are met together: a rover keeps near its leader, and joins a hunt.
Decision keep_company(AiContext& ai) {
    constexpr int at_heel = 2;
    constexpr int out_of_touch = 12;
    const Actor* leader = ai.mind.awareness == Awareness::calm ? ai.leader() : nullptr;
    if (leader == nullptr || leader->mind.stance != world::Stance::free ||
        !within(ai.self.pos, leader->pos, out_of_touch)) {
        return std::nullopt;
    }
    if (leader->mind.awareness == Awareness::hunting && leader->mind.lead) {
        ai.take_up(*leader->mind.lead);
        return std::nullopt;
    }
    const bool roves = content::first_of<strategy::Wander>(ai.kind.minds) != nullptr ||
                       content::first_of<strategy::HugWalls>(ai.kind.minds) != nullptr;
    return roves && steps_between(ai.self.pos, leader->pos) > at_heel ? ai.go_to(leader->pos)
                                                                      : std::nullopt;
}

/// What overrules its own strategies: fear, something to report, or someone to keep up with.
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
    return keep_company(ai);
}

void show_change_of_stance(RuleContext& rules, Actor& actor) {
    if (actor.mind.stance == world::Stance::yielded) {
        calm_down(rules, actor);
        const bool spoke = speak(rules, actor, content::Cue::yields);
        rules.emit(fact::Yielded{actor.id, !spoke});
    } else if (const content::ItemRef pose = rules.kind_of(actor).poses_as) {
        rules.emit(fact::PoseDropped{actor.id, {pose}});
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

std::vector<Pos> foresee_round(const ReadContext& rules, const Actor& actor, int steps) {
    const std::vector<content::Strategy>& minds = rules.kind_of(actor).minds;
    const bool patrols = content::first_of<strategy::Patrol>(minds) != nullptr;
    if (!patrols && content::first_of<strategy::WalkLamps>(minds) == nullptr) {
        return {};
    }
    Actor walker = actor;
    Rng scratch{0};
    const Perception nobody;
    std::vector<Pos> cells;
    while (std::ssize(cells) < steps) {
        AiContext ai{rules, walker, walker.mind, nobody, scratch};
        const Decision choice =
            patrols ? choose(ai, strategy::Patrol{}) : choose(ai, strategy::WalkLamps{});
        const auto* step = choice ? std::get_if<action::Step>(&*choice) : nullptr;
        if (step == nullptr) {
            break;
        }
        walker.pos = walker.pos + step->way;
        cells.push_back(walker.pos);
    }
    return cells;
}

bool begin_turn(RuleContext& rules, Actor& actor) {
    actor.reeling = false;
    sense_light(rules, actor);
    if (actor.mind.awareness == Awareness::asleep) {
        const auto* hours = content::first_of<strategy::KeepHours>(rules.kind_of(actor).minds);
        if (hours != nullptr &&
            hours->is_up_at(calendar(rules.content, rules.world()).minute_of_day / 60)) {
            calm_down(rules, actor);
        }
        return false;
    }
    if (actor.mind.stance != world::Stance::free) {
        return false;
    }
    // Asking for the light at its cell may mean casting it, which most creatures have no need of.
    using content::Trigger;
    if (has_reaction(rules, actor, {Trigger::in_light, Trigger::in_dark, Trigger::each_turn})) {
        rules.emit(fact::TurnSpent{actor.id, rules.is_dark(actor.pos), 1});
    }
    return true;
}

std::optional<Action> choose_action(RuleContext& rules, Actor& actor) {
    const world::Stance stance = actor.mind.stance;
    const Perception perception = perceive(rules, actor);
    if (stance == world::Stance::free &&
        (update_awareness(rules, actor, perception) || relights(rules, actor))) {
        return std::nullopt;
    }
    AiContext ai{rules, actor, actor.mind, perception, rules.rng};
    Action action = intent_of(rules, actor, decide(ai));
    if (actor.mind.stance != stance) {
        show_change_of_stance(rules, actor);
    }
    if (ai.says) {
        speak(rules, actor, *ai.says);
    }
    if (ai.clatters) {
        rules.emit(fact::Bolted{actor.id});
    }
    return action;
}

void end_turn(RuleContext& rules, const Actor& actor) {
    if (actor.mind.strategies.peek<world::state::Startle>().bolts_until > rules.now()) {
        make_noise(rules, {actor.pos, rules.tuning.noise.landing, Sound::clatter, &actor});
    }
}

} // namespace andon::rules
