// Who knows which spells and skills, what they cost, and what they would touch.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// By its skills, or for a monster, by its strategies.
std::vector<content::SpellRef> spells_of(const Content& content, const Actor& actor);
int ki_cost(const ReadContext& rules, const Actor& caster, content::SpellRef spell);
/// Why it cannot be cast now, wherever it is aimed.
std::optional<std::string> obstacle_to_casting(const ReadContext& rules, const Actor& caster,
                                               content::SpellRef spell);

struct SpellReach {
    std::vector<Pos> path;
    Pos end;
    std::vector<Pos> touched; ///< By its effects.
    std::vector<Pos> covered; ///< By those, or by any blast or fire.
};

/// The world as the asker believes it to be.
struct Obstacles {
    std::function<bool(Pos)> stops;
    std::function<bool(Pos)> is_occupied;
};

SpellReach reach_of(const content::SpellDef& spell, Pos from, Pos target, const Obstacles& world);
Obstacles as_known_to_hero(const ReadContext& rules);

int rank_in(const Actor& actor, content::SkillRef skill);
/// Why no teacher could give another rank in it.
std::optional<std::string> obstacle_to_teaching(const ReadContext& rules, const Actor& pupil,
                                                content::SkillRef skill);
void raise_rank(RuleContext& rules, Actor& pupil, content::SkillRef skill);

} // namespace andon::rules
