// A creature's figures, from its body, gear, skills and conditions.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Its own, with its gear's, its skills' and its conditions'.
content::Stats stats_of(const Content& content, const Actor& actor);
bool is_in(const Content& content, const Actor& actor, State state);
/// How long so many turns' work takes it, at its present speed.
Ticks time_for(const Content& content, const Actor& actor, int work);

/// Visits every rank that it has reached in every skill.
void each_rank(const Content& content, const Actor& actor, auto visit) {
    for (const auto& [skill, reached] : actor.skills) {
        const std::vector<content::Rank>& ranks = content[skill].ranks;
        for (int rank = 0; rank < reached && rank < std::ssize(ranks); ++rank) {
            visit(skill, ranks[rank]);
        }
    }
}

bool suffers(const Actor& actor, content::ConditionRef kind);

} // namespace andon::rules
