#include "rules/loop/dispatch.hpp"

#include "rules/loop/debug_actions.hpp"
#include "rules/loop/leaving.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/talk_actions.hpp"

namespace andon::rules {

namespace {

bool keeps_cover(const Action& action) {
    return std::holds_alternative<action::Wait>(action) ||
           std::holds_alternative<action::Hide>(action) ||
           std::holds_alternative<action::Face>(action) ||
           std::holds_alternative<action::Learn>(action) ||
           std::holds_alternative<action::Mark>(action) ||
           std::holds_alternative<action::UndoMark>(action) ||
           std::holds_alternative<action::Pursue>(action);
}

} // namespace

Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action) {
    if (Objection vowed = check_vow(rules, actor, action)) {
        return vowed;
    }
    return std::visit(
        [&](const auto& each) -> Objection {
            if constexpr (requires { check(rules, actor, each); }) {
                return check(rules, actor, each);
            } else {
                return std::nullopt;
            }
        },
        action);
}

Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action) {
    actor.reeling = false;
    if (!keeps_cover(action)) {
        actor.hidden_since.reset();
    }
    // Reckoned first, because taking the stairs moves the actor to another level's roster.
    const Ticks one_turn = time_for(rules.content, actor, 1);
    return {one_turn.count *
            std::visit([&](const auto& each) { return perform(rules, actor, each); }, action)};
}

} // namespace andon::rules
