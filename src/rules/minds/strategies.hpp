// One function for each strategy, each in the file of its name.
#pragma once

#include "rules/minds/thought.hpp"

namespace andon::rules {

namespace strategy = content::strategy;

Choice choose(Thought& thought, const strategy::Wander& wander);
Choice choose(Thought& thought, const strategy::HugWalls& hug_walls);
Choice choose(Thought& thought, const strategy::Track& track);
Choice choose(Thought& thought, const strategy::Defend& defend);
Choice choose(Thought& thought, const strategy::FightOrFlee& fight_or_flee);
Choice choose(Thought& thought, const strategy::HoldTerritory& territory);
Choice choose(Thought& thought, const strategy::Swarm& swarm);
Choice choose(Thought& thought, const strategy::Guard& guard);
Choice choose(Thought& thought, const strategy::Seek& seek);
Choice choose(Thought& thought, const strategy::Yield& yield);
Choice choose(Thought& thought, const strategy::Heal& heal);
Choice choose(Thought& thought, const strategy::KeepRange& keep_range);
Choice choose(Thought& thought, const strategy::Steal& steal);
Choice choose(Thought& thought, const strategy::ShunLight& shun_light);
Choice choose(Thought& thought, const strategy::SeekLight& seek_light);
Choice choose(Thought& thought, const strategy::DouseLights& douse_lights);
Choice choose(Thought& thought, const strategy::Patrol& patrol);
Choice choose(Thought& thought, const strategy::KeepPost& keep_post);
Choice choose(Thought& thought, const strategy::Tend& tend);
Choice choose(Thought& thought, const strategy::Pose& pose);
Choice choose(Thought& thought, const strategy::Startle& startle);
Choice choose(Thought& thought, const strategy::Cast& cast);
Choice choose(Thought& thought, const strategy::KeepHours& hours);

} // namespace andon::rules
