// Who knows which spells and skills, what they cost, and whom they would hurt.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// By its skills, or by its nature.
std::vector<content::SpellRef> spells_of(const Content& content, const Actor& actor);
int ki_cost(const ReadContext& rules, const Actor& caster, content::SpellRef spell);
/// Its own tests, which may be about whoever it is aimed at. A beam counts as already turned on
/// them.
bool suits_target(const ReadContext& rules, const Actor& caster, const content::SpellDef& spell,
                  const Actor* target);
/// Why it cannot be cast now, wherever it is aimed.
std::optional<Refusal> obstacle_to_casting(const ReadContext& rules, const Actor& caster,
                                           content::SpellRef spell);

int rank_in(const Actor& actor, content::SkillRef skill);
/// Why no teacher could give another rank in it.
std::optional<Refusal> obstacle_to_teaching(const ReadContext& rules, const Actor& pupil,
                                            content::SkillRef skill);

/// How a spell would hurt a creature of some kind who stood in the cells that it covers.
struct SpellHarm {
    bool by_effects = false; ///< These never fall on the caster.
    bool by_burst = false;

    bool falls_on(bool caster) const { return by_burst || (by_effects && !caster); }
};

SpellHarm harm_of(const Content& content, const content::SpellDef& spell,
                  const content::CreatureDef& kind);

} // namespace andon::rules
