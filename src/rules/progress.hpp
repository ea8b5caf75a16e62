// Experience, foes overcome and the score.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

void gain_experience(RuleContext& rules, int xp);
/// A foe is killed or spared. Quests accept a unique's fall whoever brought it about.
void overcome(RuleContext& rules, const Actor& foe, content::Downfall how, bool by_hero);
/// It hands over any relic, or if it is `robbed`, all that it has.
void spare(RuleContext& rules, Actor& foe, bool robbed = false);
/// It walks out of the story. References to it are stale afterwards.
void send_away(RuleContext& rules, const Actor& actor);

/// Sums up the visit as the hero takes the stairs, and rewards going down unseen.
void judge_visit(RuleContext& rules, view::LevelKey next);

int score(const Content& content, const world::World& world);

} // namespace andon::rules
