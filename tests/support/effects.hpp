// Sets off effects in a scene, as a spell or an item would.
#pragma once

#include "rules/core/pending.hpp"
#include "rules/effects/effects.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/query/stats.hpp"
#include "support/scene.hpp"

namespace andon::test {

namespace effect = content::effect;

/// By the hero, on whoever began at a glyph or else on its cell.
inline void apply_effects(Scene& scene, char glyph, const content::Effects& effects) {
    const Pos pos = scene.names_a_creature(glyph) ? scene.actor(glyph).pos : scene.at(glyph);
    scene.edit([&](rules::RuleContext& context) {
        rules::queue_effects_at(context, effects, pos, {context.player.actor});
        rules::resolve_pending(context);
        rules::look_around(context);
    });
}

inline bool suffers(const world::Actor& actor, std::string_view condition) {
    return rules::suffers(actor, keyed<content::ConditionDef>(condition));
}

inline effect::Inflict affliction(std::string_view condition, int turns) {
    return {keyed<content::ConditionDef>(condition), turns};
}

} // namespace andon::test
