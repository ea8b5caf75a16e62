// The one way in which anything is set off by what happens. Creatures, items, qualities,
// conditions, skills, terrain and tales all list `reactions`.
//
// A reaction's bearer is the creature that has it: the creature itself, or whoever wears the item,
// suffers the condition, knows the skill, stands on the terrain or is where the tale holds.
#pragma once

#include "content/requirement.hpp"

#include <algorithm>

namespace andon::content {

enum class Trigger {
    struck,  ///< The bearer is hit, and lives.
    strikes, ///< It hits in melee.
    kills,
    noticed,  ///< Someone begins to hunt it.
    failing,  ///< It is wounded, and close to death.
    in_dark,  ///< It spends a turn in darkness,
    in_light, ///< or in light.
    lit,      ///< Light has reached it since its last turn,
    unlit,    ///< or left it.
    touched,  ///< It is hit from the next cell, even if the blow kills.
    dies,
    step, ///< It sets foot on a cell, or the cell burns under it.
    each_turn,
    ends,       ///< This condition runs its course, and is not cured.
    used,       ///< This item is used up or rung, or this terrain is worked.
    burns_out,  ///< This item's time runs out, wherever it is.
    attacks,    ///< The bearer swings in melee, hit or miss,
    attacked,   ///< or is swung or shot at,
    dodges,     ///< and missed.
    shot_at,    ///< As `attacked`, by a missile alone.
    approached, ///< Someone who is after it steps into the next cell.
    opens,      ///< Its lantern.
    shutters,
    doused,  ///< A flame that it carries is put out for it.
    dazzles, ///< Its beam catches someone in the face.
    kindles, ///< It lights a standing lamp.
    waits,
    leaps,
    throws,
    casts,
    consumes, ///< It uses a medicine, a charm or the like.
    taken     ///< It takes a gift.
};

constexpr auto names_of(Trigger /*tag*/) {
    return names("struck", "strikes", "kills", "noticed", "failing", "in_dark", "in_light", "lit",
                 "unlit", "touched", "dies", "step", "each_turn", "ends", "used", "burns_out",
                 "attacks", "attacked", "dodges", "shot_at", "approached", "opens", "shutters",
                 "doused", "dazzles", "kindles", "waits", "leaps", "throws", "casts", "consumes",
                 "taken");
}

enum class Target {
    self,      ///< The bearer, or the cell where it was.
    other,     ///< Whoever struck, was struck, was killed or noticed.
    onlookers, ///< Each foe who sees the bearer.
    near,      ///< Each foe within the radius, whatever is between,
    shone_on   ///< or on whom the bearer's own light falls bright. Both are tested one by one.
};

constexpr auto names_of(Target /*tag*/) {
    return names("self", "other", "onlookers", "near", "shone_on");
}

/// What a reaction does to the very attack that sets it off.
struct Edge {
    int accuracy = 0;
    int damage = 100; ///< A percentage.

    bool operator==(const Edge&) const = default;
    Edge& operator+=(Edge more) {
        constexpr int most_damage = 1000;
        accuracy += more.accuracy;
        damage = std::min(most_damage, damage * more.damage / 100);
        return *this;
    }
};

struct Reaction {
    Trigger on = Trigger::struck;
    Target target = Target::self;
    Requirement requirement;
    std::optional<int> chance; ///< Without one it is certain, and draws no random number.
    int cooldown = 0;          ///< Turns before it can go off again.
    Effects effects;
    Effects on_self;  ///< On the bearer as well, and first.
    std::string does; ///< As after "Your flint wheel": "spits sparks".
    int radius = 1;   ///< For Target::near.
    Edge edge;
    int stores = 0; ///< Its item gains a charge, up to this many.
    int spends = 0; ///< Charges that it takes from its item, and cannot go off without.

    bool has_edge() const { return edge != Edge{}; }
    bool is_tested_one_by_one() const {
        return target == Target::near || target == Target::shone_on;
    }

    void describe(auto& schema) {
        schema.need("on", on);
        schema.may("target", target);
        requirement.describe(schema);
        schema.may("chance", chance, percentage);
        schema.may("cooldown", cooldown);
        schema.may("effects", effects);
        schema.may("on_self", on_self);
        schema.may("does", does, cosmetic);
        schema.may("radius", radius, nearby);
        schema.may("accuracy", edge.accuracy, modifier);
        schema.may("damage", edge.damage, {0, 1000});
        schema.may("stores", stores, {0, 99});
        schema.may("spends", spends, {0, 99});
        schema.check(!effects.empty() || !on_self.empty() || has_edge() || stores > 0, "effects",
                     "must be given: the reaction does nothing");
        // The odds on the screen count every edge, so none may be left to luck or to a timer.
        schema.check(!has_edge() || ((on == Trigger::attacks || on == Trigger::attacked ||
                                      on == Trigger::shot_at) &&
                                     !chance && cooldown == 0),
                     "on",
                     "must be attacks, attacked or shot_at, with no chance or cooldown, to change "
                     "`accuracy` or `damage`");
    }
};

using Reactions = std::vector<Reaction>;

inline bool reacts_to(const Reactions& reactions, Trigger trigger) {
    return std::ranges::any_of(reactions, [&](const Reaction& each) { return each.on == trigger; });
}

/// A key such as `on_death`, whose list of effects is short for a whole reaction.
struct EffectsShorthand {
    Trigger on;
    Target target = Target::self;
    bool only_when_roused = false;

    Reaction blank() const {
        Reaction reaction{on, target};
        if (only_when_roused) {
            reaction.requirement.all.emplace_back(test::Roused{});
        }
        return reaction;
    }
    bool matches(const Reaction& reaction) const {
        return reaction.on == on && reaction.target == target;
    }
    static Effects& keys_of(Reaction& reaction) { return reaction.effects; }
};

/// The key `gadget`, which is a reaction under other names.
struct GadgetShorthand {
    struct Keys {
        Reaction& reaction;

        void describe(auto& schema) {
            schema.need("trigger", reaction.on);
            schema.may("chance", reaction.chance, percentage);
            schema.need("rewind", reaction.cooldown, positive);
            schema.need("does", reaction.does);
            schema.may("on_wearer", reaction.on_self);
            schema.may("on_other", reaction.effects);
        }
    };

    static Reaction blank() { return {.target = Target::other}; }
    static bool matches(const Reaction& reaction) { return reaction.cooldown > 0; }
    static Keys keys_of(Reaction& reaction) { return {reaction}; }
};

/// Only schemas that deal in written keys know of shorthand. The rest see the reaction it made.
void shorthand(auto& schema, std::string_view key, Reactions& reactions, const auto& spelling) {
    if constexpr (requires { schema.shorthand(key, reactions, spelling); }) {
        schema.shorthand(key, reactions, spelling);
    }
}

} // namespace andon::content
