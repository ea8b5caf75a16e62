// Facts about bodies: moving, fighting, wounds, conditions and death.
#pragma once

#include "content/stats.hpp"
#include "view/facts/parts.hpp"

namespace andon::view::fact {

/// One who is `shifted` only makes room, and sets off nothing underfoot.
enum class Gait { walk, leap, thrown, shifted };

constexpr auto names_of(Gait /*tag*/) {
    return names("walk", "leap", "thrown", "shifted");
}

struct Moved {
    Who who;
    Pos from;
    Pos to;
    Gait gait{};
    content::TerrainRef terrain;
    ANDON_FACT("moved", who, from, to, gait, terrain)
};

enum class Force { vanished, pushed, pulled, swapped };

constexpr auto names_of(Force /*tag*/) {
    return names("vanished", "pushed", "pulled", "swapped");
}

/// Stated before the move, which may take it out of sight.
struct Displaced {
    Who who;
    Force force{};
    Who other; ///< Who pushed, pulled or changed places.
    ANDON_FACT("displaced", who, force, other)
};

struct Bumped {
    Who who;
    Who other;
    ANDON_FACT("bumped", who, other)
};

/// Stated for the hero only: monsters do little else.
struct Waited {
    Who who;
    ANDON_FACT("waited", who)
};

struct Hid {
    Who who;
    bool under_water = false;
    ANDON_FACT("hid", who, under_water)
};

struct Surfaced {
    Who who;
    ANDON_FACT("surfaced", who)
};

enum class Obstacle {
    behind_boulder,
    no_landing,
    blocked_doorway,
    watched,
    nothing_to_read,
    will_not_talk,
    nothing_unknown,
    nothing_new,
    cannot_be_bound,
    too_strong_to_bind
};

constexpr auto names_of(Obstacle /*tag*/) {
    return names("behind_boulder", "no_landing", "blocked_doorway", "watched", "nothing_to_read",
                 "will_not_talk", "nothing_unknown", "nothing_new", "cannot_be_bound",
                 "too_strong_to_bind");
}

/// Something that could not be known beforehand made an action come to nothing.
struct Foiled {
    Who who;
    Obstacle obstacle{};
    content::TerrainRef terrain;
    ANDON_FACT("foiled", who, obstacle, terrain)
};

/// Stated before any roll, while the target still stands as it did.
struct AttackBegun {
    Who who;
    Who target;
    bool by_magic = false;
    ANDON_FACT("attack_begun", who, target, by_magic)
};

/// One roll to hit.
struct Attacked {
    Who who;
    Who target;
    std::string verb;
    std::optional<Thing> missile;
    bool hit = false;
    int damage = 0;
    bool unaware = false;
    ANDON_FACT("attacked", who, target, verb, missile, hit, damage, unaware)
};

/// Stated once a hit has done its own damage.
struct BlowLanded {
    Who who;
    Who target;
    bool ranged = false;
    ANDON_FACT("blow_landed", who, target, ranged)
};

struct Wounded {
    Who who;
    int damage = 0;
    Cause cause;
    std::optional<content::Element> element; ///< Given unless it came from a blow.
    bool failing = false;                    ///< It lives, and is close to death,
    bool newly_failing = false;              ///< and was not before.
    ANDON_FACT("wounded", who, damage, cause, element, failing, newly_failing)
};

struct Resisted {
    Who who;
    content::Element element{};
    Cause cause;
    ANDON_FACT("resisted", who, element, cause)
};

struct Scorched {
    Who who;
    content::TerrainRef terrain;
    Cause cause;
    ANDON_FACT("scorched", who, terrain, cause)
};

struct Healed {
    Who who;
    int amount = 0;
    Cause cause;
    ANDON_FACT("healed", who, amount, cause)
};

/// It is still on the level, with all that it carried.
struct Died {
    Who who;
    Cause cause;
    Who killer;            ///< Who answers for it, whatever the last wound came from.
    bool for_hero = false; ///< By the hero, or a servant of the hero's.
    bool fades = false;    ///< As a spirit does, whatever it passed for.
    ANDON_FACT("died", who, cause, killer, for_hero, fades)
};

struct ConditionGained {
    Who who;
    content::ConditionRef condition;
    bool lasting = false;
    Cause cause;
    ANDON_FACT("condition_gained", who, condition, lasting, cause)
};

struct ConditionTicked {
    Who who;
    content::ConditionRef condition;
    ANDON_FACT("condition_ticked", who, condition)
};

struct ConditionLost {
    Who who;
    content::ConditionRef condition;
    bool ran_its_course = false;
    ANDON_FACT("condition_lost", who, condition, ran_its_course)
};

/// Stated for the hero, and for whoever has a reaction to time or light.
struct TurnSpent {
    Who who;
    bool dark = false;
    int turns = 0;
    ANDON_FACT("turn_spent", who, dark, turns)
};

struct LightChanged {
    Who who;
    bool lit = false;
    ANDON_FACT("light_changed", who, lit)
};

/// It will fall on these cells once the hero has had a move.
struct WoundUp {
    Who who;
    content::SpellRef spell;
    std::vector<Pos> cells;
    ANDON_FACT("wound_up", who, spell, cells)
};

struct SpellCast {
    Who who;
    content::SpellRef spell;
    ANDON_FACT("spell_cast", who, spell)
};

struct Flew {
    Source what; ///< An item or a spell.
    std::vector<Pos> cells;
    ANDON_FACT("flew", what, cells)
};

struct Burst {
    content::SpellRef spell; ///< None for a blast.
    std::vector<Pos> cells;
    ANDON_FACT("burst", spell, cells)
};

struct Reacted {
    Who who;
    Source source;
    std::string does;
    ANDON_FACT("reacted", who, source, does)
};

struct Summoned {
    Who who;
    Thing vessel;
    Who master;
    ANDON_FACT("summoned", who, vessel, master)
};

struct Bound {
    Who who;
    Who master;
    ANDON_FACT("bound", who, master)
};

struct Departed {
    Who who;
    ANDON_FACT("departed", who)
};

} // namespace andon::view::fact
