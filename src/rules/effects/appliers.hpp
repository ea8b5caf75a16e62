// One function for each effect: `apply` if it acts on a creature, `apply_at` if on a place.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

namespace effect = content::effect;

// on_bodies.cpp
void apply(Turn& turn, const effect::Heal& healing, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Harm& harm, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Strike& strike, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Inflict& affliction, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Cure& remedy, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::RestoreKi& restoring, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Refuel& refuel, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::DrainOil& drain, Actor& target, const Cause& cause);

// on_minds.cpp
void apply(Turn& turn, const effect::Reveal& reveal, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Bind& bind, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Lull& lull, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Provoke& provoke, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Identify& identify, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Seek& seek, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Hint& hint, Actor& target, const Cause& cause);

// moving.cpp
void apply(Turn& turn, const effect::Vanish& vanish, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Push& push, Actor& target, const Cause& cause);
void apply(Turn& turn, const effect::Swap& swap, Actor& target, const Cause& cause);
void apply_at(Turn& turn, const effect::Dash& dash, Pos pos, const Cause& cause);

// on_places.cpp
void apply_at(Turn& turn, const effect::Douse& dousing, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Kindle& kindling, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Ignite& igniting, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Expose& exposing, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Noise& noise, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Blast& blast, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Cover& covering, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Conjure& conjure, Pos pos, const Cause& cause);
void apply_at(Turn& turn, const effect::Summon& summon, Pos pos, const Cause& cause);

/// Applies an effect that the target would resent, and holds whoever caused it to account.
void as_an_attack(Turn& turn, Actor& target, const Cause& cause, const std::function<void()>& deed);

} // namespace andon::rules
