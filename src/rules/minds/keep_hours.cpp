// Goes to bed when its hours are over. It is woken by the clock, before it thinks.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::KeepHours& hours) {
    world::Mind& mind = ai.mind;
    if (hours.is_up_at(ai.hour()) || mind.awareness != Awareness::calm) {
        return std::nullopt;
    }
    if (!mind.bed || ai.perception.at(*mind.bed) != nullptr) {
        mind.bed = ai.nearest_bed().value_or(ai.self.pos);
    }
    if (const Decision step = ai.go_to(*mind.bed)) {
        return step;
    }
    mind.awareness = Awareness::asleep;
    return action::Wait{};
}

} // namespace andon::rules
