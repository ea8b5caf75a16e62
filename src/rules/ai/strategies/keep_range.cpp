// Shoots while it has a clear line and something to shoot, and backs away between shots.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::KeepRange& keep_range) {
    // Were it to back away every time, a foe no faster than itself could never close.
    constexpr int backs_off_chance = 50;
    const Sighting* quarry = ai.quarry();
    Decision shot = quarry != nullptr ? ai.shoot(*quarry) : std::nullopt;
    if (shot && steps_between(ai.self.pos, quarry->pos) < keep_range.range &&
        ai.rng.percent(backs_off_chance)) {
        return ai.flee_from(quarry->pos).value_or(*shot);
    }
    return shot;
}

} // namespace andon::rules
