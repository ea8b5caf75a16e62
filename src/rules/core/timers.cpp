#include "rules/core/timers.hpp"

namespace andon::rules {

namespace {

namespace event = world::event;

constexpr content::Range ambience_gap{15, 60};

} // namespace

void schedule_turn(RuleContext& rules, Actor& actor, Ticks when) {
    actor.due = when;
    rules.schedule(rules.queue_for(actor.id), when, event::ActorTurn{actor.id});
}

void schedule_ambience(RuleContext& rules) {
    rules.schedule(rules.level().queue, rules.now() + turns(ambience_gap.roll(rules.rng)),
                   event::Ambience{});
}

void schedule_expiry(RuleContext& rules, world::Holder holder, const Item& item) {
    if (item.deadline) {
        const auto* carrier = std::get_if<ActorId>(&holder);
        rules.schedule(carrier != nullptr ? rules.queue_for(*carrier) : rules.level().queue,
                       *item.deadline, world::event::ItemExpires{item.id, holder});
    }
}

} // namespace andon::rules
