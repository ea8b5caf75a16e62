// Goes to bed when its hours are over. It is woken by the clock, before it thinks.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::KeepHours& hours) {
    world::Mind& mind = ai.mind;
    std::optional<Pos>& bed = mind.strategies.of<world::state::KeepHours>().bed;
    if (hours.is_up_at(ai.hour()) || mind.awareness != Awareness::calm) {
        return std::nullopt;
    }
    if (!bed || ai.perception.at(*bed) != nullptr) {
        bed = ai.nearest_bed().value_or(ai.self.pos);
    }
    if (const Decision step = ai.go_to(*bed)) {
        return step;
    }
    mind.awareness = Awareness::asleep;
    return action::Wait{};
}

} // namespace andon::rules
