// Makes for the far end of its quarry's shadow, and hangs back while there is none.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::StalkShadow& /*stalk_shadow*/) {
    constexpr int hangs_back = 3;
    const Sighting* quarry = ai.quarry();
    if (quarry == nullptr) {
        return std::nullopt;
    }
    std::vector<Pos> shadow = ai.shadow_of(*quarry);
    std::erase_if(shadow,
                  [&](Pos pos) { return !ai.is_ground(pos) || ai.perception.at(pos) != nullptr; });
    if (!shadow.empty()) {
        return ai.go_to(shadow.back()).value_or(action::Wait{});
    }
    const Decision step =
        steps_between(ai.self.pos, quarry->pos) > hangs_back ? ai.go_to(quarry->pos) : std::nullopt;
    return step.value_or(action::Wait{});
}

} // namespace andon::rules
