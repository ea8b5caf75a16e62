// Moves towards its own kind unless it is among them already, so one that finds something
// draws the rest.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Swarm& /*swarm*/) {
    constexpr int huddle = 2;
    constexpr int enough_company = 2;
    int company = 0;
    const Sighting* straggler = nullptr;
    for (const Sighting& other : ai.perception.others) {
        if (other.relation != Relation::friendly || other.kind != ai.self.kind || other.asleep) {
            continue;
        }
        if (other.hunting && ai.quarry() == nullptr) {
            ai.take_up(*other.hunting);
            return ai.go_to(other.hunting->where);
        }
        if (steps_between(ai.self.pos, other.pos) <= huddle) {
            ++company;
        } else if (straggler == nullptr) {
            straggler = &other;
        }
    }
    const bool joins = straggler != nullptr && company < enough_company && ai.quarry() == nullptr;
    return joins ? ai.go_to(straggler->pos) : std::nullopt;
}

} // namespace andon::rules
