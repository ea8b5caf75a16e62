// What a body, a piece of gear, a skill or a condition adds to a creature. They all add up.
#pragma once

#include "content/look.hpp"

namespace andon::content {

enum class Element { plain, fire, cold, lightning, poison, holy };
constexpr auto names_of(Element /*tag*/) {
    return names("plain", "fire", "cold", "lightning", "poison", "holy");
}

/// Percentages taken off harm. At 100 it does nothing, and nor do conditions of that element.
struct Resistances {
    std::array<int, enum_names<Element>.size()> percent{};

    int operator[](Element element) const { return percent[static_cast<std::size_t>(element)]; }
    void describe(auto& schema) {
        for (std::size_t index = 0; index < percent.size(); ++index) {
            schema.may(enum_names<Element>[index], percent[index], modifier);
        }
    }
};

/// Rules that are changed for whoever is in this state.
enum class State {
    stunned,       ///< Loses its turns, but always gets one between two stuns.
    blind,         ///< Makes out only the next cell.
    afraid,        ///< Cannot strike in melee. A monster runs.
    deaf,          ///< Hears nothing.
    held,          ///< Cannot step or leap.
    silent,        ///< Makes no footsteps.
    veiled,        ///< The living see it as if it stood in one degree less light.
    sees_hidden,   ///< Is not taken in by poses, shapes or ground that hides in the dark.
    sees_through,  ///< Sees the near cells whatever stands between, lit or not.
    silver_touch,  ///< All its blows bite as silver does.
    quick_shutter, ///< Opens a lantern in no time.
    challenged,    ///< Has been called out by the hero.
    hallowing,     ///< Rests by any lit lamp as by a hallowed one.
    hands_full,    ///< Cannot throw or shoot.
    official,      ///< With no weapon in hand, passes among people as if disguised.
    shadowless,    ///< Casts none, on the ground or on paper.
    dull_silver,   ///< Its silver does not bite.
    quiet_blows,   ///< Its fights make no noise.
    tireless       ///< Is not winded by a leap.
};
constexpr auto names_of(State /*tag*/) {
    return names("stunned", "blind", "afraid", "deaf", "held", "silent", "veiled", "sees_hidden",
                 "sees_through", "silver_touch", "quick_shutter", "challenged", "hallowing",
                 "hands_full", "official", "shadowless", "dull_silver", "quiet_blows", "tireless");
}

struct Stats {
    int accuracy = 0;
    int evasion = 0;
    int armour = 0;
    int power = 0;      ///< Added to the damage of each blow in melee.
    int ki = 0;         ///< The most that it can hold.
    int focus = 0;      ///< A percentage taken off the cost of spells and arts.
    int sight = 0;      ///< Cells added to how far it sees into light, or taken off by fog.
    int dark_sight = 0; ///< Cells added to how far it sees into darkness.
    Resistances resists;
    EnumSet<State> states;

    Stats& operator+=(const Stats& more) {
        accuracy += more.accuracy;
        evasion += more.evasion;
        armour += more.armour;
        power += more.power;
        ki += more.ki;
        focus += more.focus;
        sight += more.sight;
        dark_sight += more.dark_sight;
        for (std::size_t index = 0; index < resists.percent.size(); ++index) {
            resists.percent[index] += more.resists.percent[index];
        }
        states.add_all(more.states);
        return *this;
    }

    void describe(auto& schema) {
        schema.may("accuracy", accuracy, modifier);
        schema.may("evasion", evasion, modifier);
        schema.may("armour", armour, modifier);
        schema.may("power", power, modifier);
        schema.may("ki", ki, modifier);
        schema.may("focus", focus, modifier);
        schema.may("sight", sight, {-12, 12});
        schema.may("dark_sight", dark_sight, {-12, 12});
        schema.may("resists", resists);
        schema.may("states", states);
    }
};

} // namespace andon::content
