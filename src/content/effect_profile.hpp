// What an effect does, for whoever must judge it without carrying it out: rules, minds, forecasts
// and bots.
#pragma once

#include "content/content.hpp"

namespace andon::content {

struct Damage {
    Dice amount;
    Element element = Element::plain;
    bool spirits_only = false;
};

/// Of one effect, or of a list. Where a list does a thing twice, the first is given.
struct EffectProfile {
    bool harms_living = false;        ///< They would take it as an attack,
    bool harms_spirits = false;       ///< or they would.
    std::optional<int> danger_radius; ///< How far from its cell it burns or blasts anyone.
    std::optional<Damage> damage;     ///< That needs no roll to hit.
    std::optional<effect::Strike> blow;
    int blows = 0;
    std::optional<Dice> healing;
    std::optional<effect::Inflict> inflicts;
    ConditionRef cures;
    CreatureRef summons;
    std::optional<int> binds_below; ///< A percentage of the target's health.
    int ki = 0;
    int oil = 0;
    bool moves_causer = false;
    bool moves_target = false;
    bool escapes = false; ///< Takes the target out of harm's way.

    bool calms = false;
    bool draws_attention = false;
    bool informs = false; ///< Tells the hero something.
    bool seeks = false;   ///< Shows how far off the buried thing lies.
    bool brightens = false;
    bool darkens = false;
    bool changes_ground = false;
    bool rewinds = false;

    bool is_harmful() const { return harms_living || harms_spirits; }
    bool harms(const CreatureDef& kind) const {
        return kind.is(CreatureTrait::spirit) ? harms_spirits : harms_living;
    }
};

EffectProfile profile(const Content& content, const Effect& effect);
EffectProfile profile(const Content& content, const Effects& effects);
/// Of all that a trigger may set off.
EffectProfile profile(const Content& content, const Reactions& reactions, Trigger trigger);

} // namespace andon::content
