// Goes to bed when its hours are over. It is woken by the clock, before it thinks.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::KeepHours& hours) {
    world::Mind& mind = thought.mind;
    if (hours.is_up_at(thought.hour()) || mind.awareness != Awareness::calm) {
        return std::nullopt;
    }
    if (!mind.bed || thought.perception.at(*mind.bed) != nullptr) {
        mind.bed = thought.nearest_bed().value_or(thought.self.pos);
    }
    if (const Choice step = thought.go_to(*mind.bed)) {
        return step;
    }
    mind.awareness = Awareness::asleep;
    return action::Wait{};
}

} // namespace andon::rules
