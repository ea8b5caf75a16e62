// One function for each strategy, each in the file of its name. The two lamp rounds share one.
#pragma once

#include "rules/ai/ai_context.hpp"

namespace andon::rules {

namespace strategy = content::strategy;

Decision choose(AiContext& ai, const strategy::Wander& wander);
Decision choose(AiContext& ai, const strategy::HugWalls& hug_walls);
Decision choose(AiContext& ai, const strategy::Track& track);
Decision choose(AiContext& ai, const strategy::Defend& defend);
Decision choose(AiContext& ai, const strategy::FightOrFlee& fight_or_flee);
Decision choose(AiContext& ai, const strategy::HoldTerritory& territory);
Decision choose(AiContext& ai, const strategy::Swarm& swarm);
Decision choose(AiContext& ai, const strategy::Guard& guard);
Decision choose(AiContext& ai, const strategy::Seek& seek);
Decision choose(AiContext& ai, const strategy::Yield& yield);
Decision choose(AiContext& ai, const strategy::Heal& heal);
Decision choose(AiContext& ai, const strategy::KeepRange& keep_range);
Decision choose(AiContext& ai, const strategy::Steal& steal);
Decision choose(AiContext& ai, const strategy::ShunLight& shun_light);
Decision choose(AiContext& ai, const strategy::SeekLight& seek_light);
Decision choose(AiContext& ai, const strategy::DouseLights& douse_lights);
Decision choose(AiContext& ai, const strategy::Patrol& patrol);
Decision choose(AiContext& ai, const strategy::KeepPost& keep_post);
Decision choose(AiContext& ai, const strategy::Tend& tend);
Decision choose(AiContext& ai, const strategy::Pose& pose);
Decision choose(AiContext& ai, const strategy::Startle& startle);
Decision choose(AiContext& ai, const strategy::CastSpell& cast);
Decision choose(AiContext& ai, const strategy::KeepHours& hours);
Decision choose(AiContext& ai, const strategy::WalkLamps& walk_lamps);
Decision choose(AiContext& ai, const strategy::LightLamps& light_lamps);
Decision choose(AiContext& ai, const strategy::StalkShadow& stalk_shadow);
Decision choose(AiContext& ai, const strategy::Haunt& haunt);

} // namespace andon::rules
