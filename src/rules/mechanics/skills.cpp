#include "rules/mechanics/skills.hpp"

#include "rules/query/spells.hpp"

namespace andon::rules {

void raise_rank(RuleContext& rules, Actor& pupil, content::SkillRef skill) {
    const content::SkillDef& def = rules.content[skill];
    if (rank_in(pupil, skill) >= std::ssize(def.ranks)) {
        return;
    }
    rules.emit(fact::SkillLearnt{skill, ++pupil.skills[skill]});
}

} // namespace andon::rules
