// Uses something it carries that heals, when it is hurt enough.
#include "rules/ai/strategies/strategies.hpp"

#include "content/effect_profile.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Heal& heal) {
    const Item* medicine = find_where(ai.self.pack, [&](const Item& item) {
        return profile(ai.content, properties_of(ai.content, item).use()).healing.has_value();
    });
    if (medicine == nullptr || ai.self.health() > heal.below) {
        return std::nullopt;
    }
    return action::Use{{medicine->letter}};
}

} // namespace andon::rules
