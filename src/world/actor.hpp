// Anyone who takes turns: the hero, a person, a beast or a spirit.
#pragma once

#include "world/item.hpp"
#include "world/mind.hpp"

#include <map>

namespace andon::world {

struct Condition {
    static constexpr unsigned class_version = 1;

    content::ConditionRef kind;
    Ticks ends;
    Ticks next_tick;
    bool lasting = false; ///< It has no end of its own.
    view::Cause cause;

    void serialize(auto& archive, unsigned version) {
        fields(archive, kind, ends, next_tick, lasting);
        if (version >= 1) {
            fields(archive, cause);
        }
    }
};

/// A heavy blow or a shot that has been shown, and is still to fall.
struct WindUp {
    content::SpellRef spell;
    Pos target;
    Ticks since;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, spell, target, since); }
};

struct Actor {
    static constexpr unsigned class_version = 1;

    ActorId id;
    content::CreatureRef kind;
    std::string name;                    ///< Its own, if it has one.
    Pos pos;                             ///< Changed only through the Roster.
    Direction facing = Direction::south; ///< Changed only through `turn_to`, as a beam follows it.

    int hp = 1;
    int max_hp = 1;
    int training = 0;     ///< Accuracy gained by experience.
    Ticks due;            ///< When it next acts.
    bool dormant = false; ///< Too far from the hero, on a planned level, to be given turns.
    Ticks mended;         ///< Up to when its wounds have healed by themselves.
    Ticks winded_until;
    std::optional<Ticks> hidden_since;
    Ticks unmasked_until; ///< Its disguise fools nobody until then.
    bool met = false;     ///< The hero has seen its face up close.
    int discipline = 0;   ///< Room for ki, gained by experience.
    int ki = 0;
    Ticks ki_gathered;       ///< Up to when its ki has come back.
    bool reeling = false;    ///< Has not acted since it was last stunned, so cannot be again.
    bool wanderer = false;   ///< Is forgotten once the hero is far away.
    content::QuestRef quest; ///< Whose target it is.
    content::TaleRef tale;   ///< Whose haunter it is.
    std::map<content::SkillRef, int> skills;
    std::vector<Item> pack;
    std::vector<Condition> conditions;
    Mind mind;
    Cooldowns cooldowns;         ///< Of all its reactions but its items'.
    std::optional<bool> was_lit; ///< At its last turn. Kept only if it has a reaction to light.
    view::Handle handle;         ///< From when the hero first sees it.
    std::optional<Ticks> watched_since; ///< When the hero first saw it going about its business.
    std::optional<WindUp> wind_up;
    Ticks squints_until; ///< No beam dazzles it until then.

    bool is_alive() const { return hp > 0; }
    int health() const { return hp * 100 / max_hp; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, kind, name, pos, facing, hp, max_hp, training, due, dormant, mended,
               winded_until, hidden_since, unmasked_until, met, discipline, ki, ki_gathered,
               reeling, wanderer, quest, tale, skills, pack, conditions, mind);
        if (version >= 1) {
            fields(archive, cooldowns, was_lit, handle, watched_since, wind_up, squints_until);
        }
    }
};

} // namespace andon::world
