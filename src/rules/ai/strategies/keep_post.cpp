// Goes back to where it began, and faces the way it did.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::KeepPost& /*keep_post*/) {
    return ai.go_to(ai.mind.home).value_or(action::Face{{ai.mind.home_facing}});
}

} // namespace andon::rules
