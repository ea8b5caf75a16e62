// Kinds of ground, wall and furniture.
#pragma once

#include "content/reactions.hpp"

namespace andon::content {

enum class TerrainTrait {
    solid,    ///< Nobody can stand here.
    opaque,   ///< Stops sight and light.
    round,    ///< Solid, but has no corner to stop a diagonal step.
    low,      ///< Solid, but can be leapt, thrown or flown over.
    lattice,  ///< Solid, but lets sound through.
    roofed,   ///< Out of the sun, on a level that has any.
    door,     ///< Anyone with hands may use it to get by.
    boulder,  ///< Can be pushed.
    stairs,   ///< Leads to another level.
    water,    ///< Whoever hides here holds their breath.
    cover,    ///< A place to hide.
    sill,     ///< A high window: can be leapt through from under the roof, and not back.
    lamp,     ///< Can be doused or lit by using it.
    seat,     ///< Where a guard likes to pause.
    road,     ///< Preferred for travel.
    feature,  ///< Keeps its own colour in any light, and is listed beside the map.
    bed,      ///< Where those who keep hours go to sleep.
    hallowed, ///< While it gives light, rest is quick beside it, and what is carried is recharged.
    paper,    ///< Opaque, but passes bright light as dim, and shows shadows.
    rising_mirror,  ///< Stands as `/` does, and turns a beam.
    falling_mirror, ///< The same, slanted the other way.
    chore           ///< Once it is upset, the household comes to put it right.
};
constexpr auto names_of(TerrainTrait /*tag*/) {
    return names("solid", "opaque", "round", "low", "lattice", "roofed", "door", "boulder",
                 "stairs", "water", "cover", "sill", "lamp", "seat", "road", "feature", "bed",
                 "hallowed", "paper", "rising_mirror", "falling_mirror", "chore");
}

/// What can be done to a cell from beside it.
struct TerrainUse {
    std::string verb;
    TerrainRef becomes;
    int noise = 0;
    int turns = 1;
    ItemRef gives;
    Effects effects; ///< On the user.
    DialogueRef dialogue;
    DeedRef deed;

    void describe(auto& schema) {
        schema.need("verb", verb, cosmetic);
        schema.may("becomes", becomes);
        schema.may("noise", noise, {0, nearby.most});
        schema.may("turns", turns, {1, 20});
        schema.may("gives", gives);
        schema.may("effects", effects);
        schema.may("dialogue", dialogue);
        schema.may("deed", deed);
    }
};

struct Fuel {
    int catches = 0; ///< The chance, in each turn beside a fire.
    int turns = 3;
    int damps = 1;     ///< Taken from the strength of a fire as it spreads here, which bounds it.
    TerrainRef leaves; ///< Needed unless it lies over other ground, as spilt oil does.

    void describe(auto& schema) {
        schema.need("catches", catches, {1, 100});
        schema.may("turns", turns, {1, 100});
        schema.may("damps", damps, percentage);
        schema.may("leaves", leaves);
    }
};

struct TerrainDef {
    static constexpr std::string_view noun = "terrain";
    static constexpr std::string_view source = "data/terrain";
    static constexpr Filing filing = Filing::many_to_a_file;

    Look look;
    EnumSet<TerrainTrait> traits;
    std::optional<Light> light;
    std::optional<TerrainUse> use;
    TerrainRef filled;  ///< What a boulder pushed in leaves.
    TerrainRef bashed;  ///< What is left when it is broken,
    int toughness = 1;  ///< which a blow does with a chance of its damage in this.
    TerrainRef in_dark; ///< What the hero takes it for without light.
    int step_noise = 0;
    Reactions reactions;
    bool harmful = false; ///< To step on. Derived from the reactions.
    std::optional<Fuel> burns;
    TerrainRef at_dusk; ///< What it becomes, in a site of the province,
    TerrainRef at_dawn; ///< as lamps are lit and gates are barred by the hour.

    bool is(TerrainTrait trait) const { return traits.has(trait); }
    bool has_corners() const { return is(TerrainTrait::solid) && !is(TerrainTrait::round); }
    bool is_closed_door() const { return is(TerrainTrait::door) && is(TerrainTrait::solid); }
    bool stops_missiles() const { return is(TerrainTrait::solid) && !is(TerrainTrait::low); }
    /// Can be crossed on foot, opening doors as need be.
    bool is_walkable() const { return !is(TerrainTrait::solid) || is(TerrainTrait::door); }
    bool is_dark_lamp() const { return is(TerrainTrait::lamp) && !light; }
    bool is_harmful() const { return harmful; }
    bool is_safe_to_walk() const { return is_walkable() && !is_harmful(); }

    void describe(auto& schema) {
        look.describe(schema);
        schema.may("traits", traits);
        schema.may("light", light);
        schema.may("use", use);
        schema.may("filled", filled);
        schema.may("bashed", bashed);
        schema.may("toughness", toughness, positive);
        schema.may("in_dark", in_dark);
        schema.may("step_noise", step_noise, {0, nearby.most});
        schema.may("reactions", reactions);
        shorthand(schema, "on_step", reactions, EffectsShorthand{Trigger::step});
        schema.may("burns", burns);
        schema.may("at_dusk", at_dusk);
        schema.may("at_dawn", at_dawn);
        schema.check(
            !traits.has_any({TerrainTrait::door, TerrainTrait::lamp, TerrainTrait::chore}) ||
                (use && use->becomes),
            "traits", "make it a door, a lamp or a chore, which needs a `use` with `becomes`");
    }
};

} // namespace andon::content
