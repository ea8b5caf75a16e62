// Chains of effects, and the bounded queue through which they and deaths take place.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Both only queue the effects. They belong to the content, and so outlive the turn.
void queue_effects(RuleContext& rules, const content::Effects& effects, const Actor& target,
                   const Cause& cause);
void queue_effects_at(RuleContext& rules, const content::Effects& effects, Pos pos,
                      const Cause& cause);

/// Carries out everything queued, and whatever that queues in turn. Actors may be removed.
void resolve_pending(RuleContext& rules);

/// Whether a creature of this kind would take it as an attack.
bool would_wrong(const Content& content, const content::Effect& effect,
                 const content::CreatureDef& kind);
bool would_wrong(const Content& content, const content::Effects& effects,
                 const content::CreatureDef& kind);
/// How far from where they are set off they would burn or blast anyone.
std::optional<int> danger_radius(const content::Effects& effects);

/// What is left of some harm after the target's resistance, and for a spirit, the dark.
int harm_after_resistance(const ReadContext& rules, const Actor& target, int amount,
                          content::Element element);

/// The cells within a radius that nothing solid shields from the centre.
std::vector<Pos> cells_round(Pos centre, int radius, const std::function<bool(Pos)>& stops);
std::vector<Pos> cells_round(const ReadContext& rules, Pos centre, int radius);
/// Lets the screen show those of them that the hero sees.
void show_burst(RuleContext& rules, std::vector<Pos> cells, char glyph, content::Colour colour);

} // namespace andon::rules
