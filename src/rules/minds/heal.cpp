// Uses something it carries that heals, when it is hurt enough.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Heal& heal) {
    const Item* medicine = find_where(ai.self.pack, [&](const Item& item) {
        return std::ranges::any_of(ai.content[item.kind].use, [](const content::Effect& effect) {
            return std::holds_alternative<content::effect::Heal>(effect);
        });
    });
    if (medicine == nullptr || ai.self.health() > heal.below) {
        return std::nullopt;
    }
    return action::Use{{medicine->letter}};
}

} // namespace andon::rules
