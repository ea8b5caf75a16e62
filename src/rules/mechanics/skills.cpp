#include "rules/mechanics/skills.hpp"

#include "rules/query/spells.hpp"

namespace andon::rules {

void raise_rank(RuleContext& rules, Actor& pupil, content::SkillRef skill) {
    const content::SkillDef& def = rules.content[skill];
    if (rank_in(pupil, skill) >= std::ssize(def.ranks)) {
        return;
    }
    // So that new arts are listed last, and the old ones keep their letters.
    std::vector<content::SpellRef>& arts = rules.player.learning.arts;
    for (const content::SpellRef art : spells_of(rules.content, pupil)) {
        if (rules.is_hero(pupil) && !contains(arts, art)) {
            arts.push_back(art);
        }
    }
    rules.emit(fact::SkillLearnt{skill, ++pupil.skills[skill]});
}

} // namespace andon::rules
