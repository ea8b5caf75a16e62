// Puts what happens into words, as far as the hero perceives it.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// What the hero takes a creature to be.
content::CreatureRef apparent_kind(const ReadContext& rules, const Actor& actor);
/// "you", "the bandit", "Gonbei", or "something" if it cannot be seen.
std::string the(const ReadContext& rules, const Actor& actor);
/// "a bandit" or "the bandit chief", seen or not: for epitaphs.
std::string a_creature(const Content& content, const Actor& actor);

/// "a lit torch", "3 arrows".
std::string an_item(const ReadContext& rules, const Item& item);
/// "the torch", whatever the count.
std::string the_item(const ReadContext& rules, const Item& item);

void tell(RuleContext& rules, std::string text, Tone tone = Tone::plain);
/// "You open the door." or "The guard opens the door.", if the hero sees it.
/// The deed starts with a plain verb; `{}` in it stands for "your" or "its".
void report(RuleContext& rules, const Actor& subject, std::string_view deed,
            Tone tone = Tone::plain);
/// The same words, seen or not.
std::string sentence(const ReadContext& rules, const Actor& subject, std::string_view deed);

} // namespace andon::rules
