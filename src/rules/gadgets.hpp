// Clockwork on the belt, which goes off by chance and then has to rewind.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// `other` is whoever struck, was struck or noticed, if anyone.
void trip_gadgets(RuleContext& rules, Actor& wearer, content::Trigger trigger, ActorId other = {});

} // namespace andon::rules
