#include "rules/loop/engine.hpp"

#include "rules/effects/feats.hpp"
#include "rules/effects/reactions.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/goal.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/lamps.hpp"
#include "rules/story/lasting/chronicle.hpp"
#include "rules/story/progress.hpp"
#include "rules/story/statistics.hpp"

namespace andon::rules {

void Engine::emit(const Fact& fact) {
    if (observer_) {
        observer_(*this, fact);
    }
    count_in_statistics(*this, fact);
    judge_conduct(*this, fact);
    note_progress(*this, fact);
    keep_chronicle(*this, fact);
    judge_feats(*this, fact);
    stir_the_dead(*this, fact);
    hold_to_terms(*this, fact);
    if (const auto* consulted = fact.as<fact::Consulted>()) {
        open_talk(*this, consulted->dialogue);
    }
    react_to(*this, fact);
}

} // namespace andon::rules
