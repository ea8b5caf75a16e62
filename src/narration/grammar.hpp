// Sentences about creatures, in the second person for the hero.
#pragma once

#include "content/content.hpp"
#include "view/facts/parts.hpp"

namespace andon::narration {

/// "you", "the bandit", "Gonbei", or "something" if it is not seen.
std::string the(const content::Content& content, const view::Who& who);
/// "You open the door." or "The guard opens the door.". The predicate starts with a plain verb, and
/// `{}` in it stands for "your", "their" or "its".
std::string sentence(const content::Content& content, const view::Who& subject,
                     std::string_view predicate);
/// "the monk's", "the moths'".
std::string possessive(const std::string& owner);

} // namespace andon::narration
