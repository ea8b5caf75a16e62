// The small effects that spells, items, attacks, hazards and conditions chain together.
#pragma once

#include "content/stats.hpp"

namespace andon::content {

namespace effect {

struct Plain {
    void describe(auto& /*schema*/) {}
};

struct Area {
    int radius = 0;
    void describe(auto& schema) { schema.may("radius", radius, {0, largest_light_radius}); }
};

// These act on a creature.

struct Heal {
    static constexpr std::string_view tag = "heal";
    Dice amount;
    bool past_most = false; ///< Magic may heal to half as much again as full health.
    void describe(auto& schema) {
        schema.need("amount", amount);
        schema.may("past_most", past_most);
    }
};

/// Damage that armour does not stop.
struct Harm {
    static constexpr std::string_view tag = "harm";
    Dice amount;
    Element element = Element::plain;
    bool spirits_only = false;
    bool drains = false; ///< Whoever caused it is healed by as much.
    void describe(auto& schema) {
        schema.need("amount", amount);
        schema.may("element", element);
        schema.may("spirits_only", spirits_only);
        schema.may("drains", drains);
    }
};

/// One blow of the causer's weapon, with both of its rolls.
struct Strike {
    static constexpr std::string_view tag = "strike";
    int percent = 100;
    int accuracy = 0;
    void describe(auto& schema) {
        schema.may("percent", percent, {1, 1000});
        schema.may("accuracy", accuracy, modifier);
    }
};

struct Inflict {
    static constexpr std::string_view tag = "inflict";
    ConditionRef condition;
    int turns = 0;
    int chance = 100;
    bool spirits_only = false;
    void describe(auto& schema) {
        schema.need("condition", condition);
        schema.need("turns", turns, positive);
        schema.may("chance", chance, percentage);
        schema.may("spirits_only", spirits_only);
    }
};

struct Cure {
    static constexpr std::string_view tag = "cure";
    ConditionRef condition;
    void describe(auto& schema) { schema.need("condition", condition); }
};

struct RestoreKi {
    static constexpr std::string_view tag = "restore_ki";
    int amount = 0; ///< Below zero, it drains.
    void describe(auto& schema) { schema.need("amount", amount, modifier); }
};

struct Refuel {
    static constexpr std::string_view tag = "refuel";
    int turns = 0;
    void describe(auto& schema) { schema.need("turns", turns, positive); }
};

struct DrainOil {
    static constexpr std::string_view tag = "drain_oil";
    int turns = 0;
    void describe(auto& schema) { schema.need("turns", turns, positive); }
};

/// Shows the hero the lie of the land.
struct Reveal {
    static constexpr std::string_view tag = "reveal";
    int radius = 0;
    void describe(auto& schema) { schema.need("radius", radius, nearby); }
};

/// The hero hears where every creature nearby stands, whatever is between.
struct Sense {
    static constexpr std::string_view tag = "sense";
    int radius = 0;
    void describe(auto& schema) { schema.need("radius", radius, {1, 12}); }
};

/// Moves the target to the darkest cell it could walk to in so many steps.
struct Vanish {
    static constexpr std::string_view tag = "vanish";
    int steps = 0;
    void describe(auto& schema) { schema.need("steps", steps, nearby); }
};

/// Away from whoever caused it; below zero, towards them.
struct Push {
    static constexpr std::string_view tag = "push";
    int cells = 0;
    void describe(auto& schema) { schema.need("cells", cells, {-12, 12}); }
};

/// Makes a spirit that is weak enough the causer's servant. A unique one cannot be bound.
struct Bind {
    static constexpr std::string_view tag = "bind";
    int below = 50; ///< A percentage of full health.
    void describe(auto& schema) { schema.may("below", below, percentage); }
};

// clang-format off
/// The target changes places with whoever caused it.
struct Swap : Plain     { static constexpr std::string_view tag = "swap"; };
/// A living creature falls asleep, or if it is hunting, loses the trail.
struct Lull : Plain     { static constexpr std::string_view tag = "lull"; };
/// The target knows where the causer is, and comes for them.
struct Provoke : Plain  { static constexpr std::string_view tag = "provoke"; };
/// The hero learns what one unknown thing in the pack is.
struct Identify : Plain { static constexpr std::string_view tag = "identify"; };
/// The hero learns how far off the level's buried thing lies.
struct Seek : Plain     { static constexpr std::string_view tag = "seek"; };
/// The hero reads something true of this world, in weathered letters.
struct Hint : Plain     { static constexpr std::string_view tag = "hint"; };

/// The target's lantern opens, if it is shut and has oil.
struct OpenLantern : Plain { static constexpr std::string_view tag = "open_lantern"; };
/// The target's gadgets are wound, but for the one that caused it.
struct Rewind : Plain   { static constexpr std::string_view tag = "rewind"; };

// These act on a place.

/// Whoever caused it goes there, or as near as there is room.
struct Dash : Plain   { static constexpr std::string_view tag = "dash"; };
/// Puts out every flame nearby: carried, dropped, standing or spreading.
struct Douse : Area   { static constexpr std::string_view tag = "douse"; };
/// Lights the lamps that stand nearby.
struct Kindle : Area  { static constexpr std::string_view tag = "kindle"; };
/// Sets the ground alight.
struct Ignite : Area  { static constexpr std::string_view tag = "ignite"; };
/// Ends every pose, false shape and concealment nearby, and unearths what is buried.
struct Expose : Area  { static constexpr std::string_view tag = "expose"; };
// clang-format on

struct Noise {
    static constexpr std::string_view tag = "noise";
    int loudness = 0;
    void describe(auto& schema) { schema.need("loudness", loudness, nearby); }
};

/// Harms everyone within the radius, whoever caused it.
struct Blast {
    static constexpr std::string_view tag = "blast";
    Dice amount;
    int radius = 1;
    Element element = Element::plain;
    bool shatters = false; ///< Breaks whatever could be bashed.
    void describe(auto& schema) {
        schema.need("amount", amount);
        schema.may("radius", radius, {0, largest_light_radius});
        schema.may("element", element);
        schema.may("shatters", shatters);
    }
};

/// Covers the ground for a while: smoke, spilt oil, caltrops.
struct Cover {
    static constexpr std::string_view tag = "cover";
    TerrainRef terrain;
    int turns = 0;
    int radius = 0;
    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.need("turns", turns, positive);
        schema.may("radius", radius, {0, largest_light_radius});
    }
};

/// Leaves an item there, lit if it is a light. A light of negative radius is a pool of darkness.
struct Conjure {
    static constexpr std::string_view tag = "conjure";
    ItemRef item;
    void describe(auto& schema) { schema.need("item", item); }
};

/// Calls up a servant, bound to an object that is left on the ground. It goes when that does.
struct Summon {
    static constexpr std::string_view tag = "summon";
    CreatureRef monster;
    ItemRef vessel;
    void describe(auto& schema) {
        schema.need("monster", monster);
        schema.need("vessel", vessel);
    }
};

} // namespace effect

using Effect =
    std::variant<effect::Heal, effect::Harm, effect::Strike, effect::Inflict, effect::Cure,
                 effect::RestoreKi, effect::Refuel, effect::DrainOil, effect::Reveal,
                 effect::Vanish, effect::Push, effect::Bind, effect::Swap, effect::Lull,
                 effect::Provoke, effect::Identify, effect::Seek, effect::Hint, effect::Dash,
                 effect::Douse, effect::Kindle, effect::Ignite, effect::Expose, effect::Noise,
                 effect::Blast, effect::Cover, effect::Conjure, effect::Summon, effect::Sense,
                 effect::OpenLantern, effect::Rewind>;
using Effects = std::vector<Effect>;

/// The first alternative of one kind in a list of variants, or null.
template <class Kind, class Variant>
const Kind* first_of(const std::vector<Variant>& list) {
    for (const Variant& each : list) {
        if (const auto* found = std::get_if<Kind>(&each)) {
            return found;
        }
    }
    return nullptr;
}

/// Whom a blow strikes besides its target, or when it is struck without being asked for.
enum class AttackShape {
    single,
    sweep,  ///< Those on either side of the target.
    circle, ///< Everyone next to the attacker.
    pierce, ///< Those in line with the target, and one cell behind it.
    lunge,  ///< Whoever a step ends in front of.
    passing ///< Whoever a step goes past.
};
constexpr auto names_of(AttackShape /*tag*/) {
    return names("single", "sweep", "circle", "pierce", "lunge", "passing");
}

struct Attack {
    Dice damage;
    std::string verb = "hit"; ///< As after "you"; the third person is made from it.
    int reach = 1;
    int blows = 1;                  ///< In one turn.
    std::optional<int> until_lamps; ///< It is lost while so many lamps reach the attacker.
    Effects effects;
    AttackShape shape = AttackShape::single;

    void describe(auto& schema) {
        schema.need("damage", damage);
        schema.may("verb", verb, cosmetic);
        schema.may("reach", reach, {1, 3});
        schema.may("blows", blows, {1, 4});
        schema.may("until_lamps", until_lamps, {1, 9});
        schema.may("shape", shape);
        schema.may("effects", effects);
    }
};

} // namespace andon::content
