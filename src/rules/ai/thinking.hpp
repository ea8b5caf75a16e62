// A creature's turn: it perceives, takes stock, and does what the first strategy that applies says.
#pragma once

#include "rules/ai/ai_context.hpp"

namespace andon::rules {

Action decide(AiContext& ai);

/// The next cells of its round, if nothing distracts it. Empty unless it has a round to walk.
std::vector<Pos> foresee_round(const ReadContext& rules, const Actor& actor, int steps);

/// What goes on whether or not it chooses anything. True if it is awake and free to act.
bool begin_turn(RuleContext& rules, Actor& actor);
/// Nothing if taking something in has used the turn up.
std::optional<Action> choose_action(RuleContext& rules, Actor& actor);
/// After the action that it chose.
void end_turn(RuleContext& rules, const Actor& actor);

} // namespace andon::rules
