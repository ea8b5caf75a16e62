// Goes back to where it began, and faces the way it did.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::KeepPost& /*keep_post*/) {
    return thought.go_to(thought.mind.home).value_or(action::Face{{thought.mind.home_facing}});
}

} // namespace andon::rules
