// Passing states of a creature: poison, stun, haste and the rest.
#pragma once

#include "content/reactions.hpp"

namespace andon::content {

struct ConditionDef {
    static constexpr std::string_view noun = "condition";
    static constexpr std::string_view source = "data/conditions";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name; ///< An adjective: "poisoned".
    std::string description;
    bool harmful = true;
    bool quiet = false; ///< Comes and goes without a message.
    Element element = Element::plain;
    Stats stats;
    int speed = 0; ///< A percentage of the creature's own, added to it.
    std::optional<Light> light;
    int flame = 0; ///< Added to the radius of every flame that is carried.
    Reactions reactions;
    ConditionRef worsens_to; ///< When it is inflicted again.

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.may("description", description, cosmetic);
        schema.may("harmful", harmful);
        schema.may("quiet", quiet, cosmetic);
        schema.may("element", element);
        stats.describe(schema);
        schema.may("speed", speed, {-90, 200});
        schema.may("light", light);
        schema.may("flame", flame, {-largest_light_radius, largest_light_radius});
        schema.may("reactions", reactions);
        shorthand(schema, "each_turn", reactions, EffectsShorthand{Trigger::each_turn});
        shorthand(schema, "at_end", reactions, EffectsShorthand{Trigger::ends});
        schema.may("worsens_to", worsens_to);
    }
};

} // namespace andon::content
