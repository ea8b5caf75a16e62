// One function for each effect: `apply` if it acts on a creature, `apply_at` if on a place.
#pragma once

#include "rules/core/context.hpp"

#include <functional>

namespace andon::rules {

namespace effect = content::effect;

// on_bodies.cpp
void apply(RuleContext& rules, const effect::Heal& healing, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Harm& harm, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Strike& strike, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Inflict& affliction, Actor& target,
           const Cause& cause);
void apply(RuleContext& rules, const effect::Cure& remedy, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::RestoreKi& restoring, Actor& target,
           const Cause& cause);

// on_gear.cpp
void apply(RuleContext& rules, const effect::Refuel& refuel, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::DrainOil& drain, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::OpenLantern& open, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Rewind& rewind, Actor& target, const Cause& cause);

// on_minds.cpp
void apply(RuleContext& rules, const effect::Sense& sense, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Reveal& reveal, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Bind& bind, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Lull& lull, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Provoke& provoke, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Identify& identify, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Seek& seek, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Hint& hint, Actor& target, const Cause& cause);

// moving.cpp
void apply(RuleContext& rules, const effect::Vanish& vanish, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Push& push, Actor& target, const Cause& cause);
void apply(RuleContext& rules, const effect::Swap& swap, Actor& target, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Dash& dash, Pos pos, const Cause& cause);

// on_places.cpp
void apply_at(RuleContext& rules, const effect::Douse& dousing, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Kindle& kindling, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Ignite& igniting, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Expose& exposing, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Noise& noise, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Blast& blast, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Cover& covering, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Conjure& conjure, Pos pos, const Cause& cause);
void apply_at(RuleContext& rules, const effect::Summon& summon, Pos pos, const Cause& cause);

/// Applies an effect that the target would resent, and holds whoever caused it to account.
void as_an_attack(RuleContext& rules, Actor& target, const Cause& cause,
                  const std::function<void()>& deed);

} // namespace andon::rules
