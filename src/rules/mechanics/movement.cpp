#include "rules/mechanics/movement.hpp"

namespace andon::rules {

void move_actor(RuleContext& rules, Actor& actor, Pos to, fact::Gait gait) {
    const Pos from = actor.pos;
    Actor* other = rules.level().actors.at(to);
    rules.light().touch(from);
    rules.light().touch(to);
    rules.level().actors.move(actor, to);
    actor.wind_up.reset();
    rules.emit(fact::Moved{actor.id, from, to, gait, rules.level().terrain_at(to)});
    if (other != nullptr && other != &actor) {
        other->wind_up.reset();
        // Only one who politely makes way can choose where to put their feet.
        const fact::Gait others = gait == fact::Gait::thrown ? gait : fact::Gait::shifted;
        rules.emit(fact::Moved{other->id, to, from, others, rules.level().terrain_at(from)});
    }
}

} // namespace andon::rules
