#include "rules/core/pending.hpp"

namespace andon::rules {

void queue_effects(RuleContext& rules, const content::Effects& effects, const Actor& target,
                   const Cause& cause) {
    for (const content::Effect& each : effects) {
        rules.pending.emplace_back(PendingEffect{&each, target.id, target.pos, cause});
    }
}

void queue_effects_at(RuleContext& rules, const content::Effects& effects, Pos pos,
                      const Cause& cause) {
    const Actor* there = rules.level().actors.at(pos);
    for (const content::Effect& each : effects) {
        rules.pending.emplace_back(
            PendingEffect{&each, there != nullptr ? there->id : ActorId{}, pos, cause});
    }
}

} // namespace andon::rules
