// Moves towards its own kind unless it is among them already, so one that finds something
// draws the rest.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Swarm& /*swarm*/) {
    constexpr int huddle = 2;
    constexpr int enough_company = 2;
    int company = 0;
    const Sighting* straggler = nullptr;
    for (const Sighting& other : thought.perception.others) {
        if (other.relation != Relation::friendly || other.kind != thought.self.kind ||
            other.asleep) {
            continue;
        }
        if (other.hunting && thought.quarry() == nullptr) {
            thought.take_up(*other.hunting);
            return thought.go_to(other.hunting->where);
        }
        if (steps_between(thought.self.pos, other.pos) <= huddle) {
            ++company;
        } else if (straggler == nullptr) {
            straggler = &other;
        }
    }
    const bool joins =
        straggler != nullptr && company < enough_company && thought.quarry() == nullptr;
    return joins ? thought.go_to(straggler->pos) : std::nullopt;
}

} // namespace andon::rules
