#include "rules/mechanics/movement.hpp"

namespace andon::rules {

void move_actor(RuleContext& rules, Actor& actor, Pos to, fact::Gait gait) {
    const Pos from = actor.pos;
    const Actor* other = rules.level().actors.at(to);
    rules.light().touch(from);
    rules.light().touch(to);
    rules.level().actors.move(actor, to);
    rules.emit(fact::Moved{actor.id, from, to, gait, rules.level().terrain_at(to)});
    if (other != nullptr && other != &actor) {
        rules.emit(
            fact::Moved{other->id, to, from, fact::Gait::shifted, rules.level().terrain_at(from)});
    }
}

} // namespace andon::rules
