// Reactions in words. Whatever bears one, it is explained in the same way.
#pragma once

#include "content/content.hpp"

namespace andon::narration {

/// How the creature that bears a reaction is spoken of.
enum class Bearer {
    you,
    it,
    ground ///< As `you`, when you stand on the terrain that has the reaction.
};

/// One sentence for each: "When you kill, if it is night (30% chance), you regain 2 health."
std::string describe_reactions(const content::Content& content, const content::Reactions& reactions,
                               Bearer bearer);

} // namespace andon::narration
