// Casts a spell at what it hunts, or on itself while it hunts.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::CastSpell& cast) {
    const Sighting* quarry = ai.quarry();
    if (quarry == nullptr || ai.self.health() > cast.below) {
        return std::nullopt;
    }
    const Decision spell =
        cast.at_lamps ? ai.cast_at_lamp(cast.spell) : ai.cast(cast.spell, *quarry);
    return spell && ai.rng.percent(cast.chance) ? spell : std::nullopt;
}

} // namespace andon::rules
