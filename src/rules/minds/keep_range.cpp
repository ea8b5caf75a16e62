// Shoots while it has a clear line and something to shoot, and backs away between shots.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::KeepRange& keep_range) {
    // Were it to back away every time, a foe no faster than itself could never close.
    constexpr int backs_off_chance = 50;
    const Sighting* quarry = thought.quarry();
    Choice shot = quarry != nullptr ? thought.shoot(*quarry) : std::nullopt;
    if (shot && steps_between(thought.self.pos, quarry->pos) < keep_range.range &&
        thought.rng.percent(backs_off_chance)) {
        return thought.flee_from(quarry->pos).value_or(*shot);
    }
    return shot;
}

} // namespace andon::rules
