// Sets off the reactions that facts call for. Their effects are only queued.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void react_to(RuleContext& rules, const Fact& fact);
/// Once in each of its turns: says so if light has reached or left one who reacts to that.
void sense_light(RuleContext& rules, Actor& actor);

} // namespace andon::rules
