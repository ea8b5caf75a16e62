// Kinds of thing that can be carried.
#pragma once

#include "content/gear/qualities.hpp"

namespace andon::content {

enum class ItemTrait {
    stacks,  ///< Several share one slot.
    money,   ///< Goes to the purse.
    loot,    ///< Goes to the purse at its price, and counts towards a level's rating.
    glints,  ///< Can be seen in the dark.
    silver,  ///< Bites a spirit that is lit.
    lantern, ///< A light with a shutter, which can be refilled.
    relic,   ///< Each one held makes the levels not yet entered harder.
    corpse,  ///< Named after whoever it was.
    buried,  ///< Where a level is dealt it, it lies unseen until someone stands on it.
    fragile, ///< Is lost if it is picked up, burnt or blasted: a spirit's vessel, a conjured light.
    fused,   ///< A light that is lit as it is thrown.
    appearance, ///< No real thing, but one of the looks that its `family` may wear.
    pouch,      ///< Takes no letter in the pack.
    drawn,      ///< May be in a run's pool of finds.
    wick        ///< Can be given to a piece of gear, for good.
};
constexpr auto names_of(ItemTrait /*tag*/) {
    return names("stacks", "money", "loot", "glints", "silver", "lantern", "relic", "corpse",
                 "buried", "fragile", "fused", "guise", "pouch", "drawn", "wick");
}

enum class Slot { weapon, body, head, focus, belt };
constexpr auto names_of(Slot /*tag*/) {
    return names("weapon", "body", "head", "focus", "belt");
}

/// What a stand-in may turn out to be. `silver` is a weapon with the run's silver quality.
enum class FindKind { part, weapon, silver, armour, gadget };
constexpr auto names_of(FindKind /*tag*/) {
    return names("part", "weapon", "silver", "armour", "gadget");
}

/// Who belongs in a room.
enum class Zone { open, household };
constexpr auto names_of(Zone /*tag*/) {
    return names("public", "private");
}

struct Missile {
    Dice damage;
    int range = 7;
    ItemRef launcher;   ///< Must be carried to shoot this.
    int noise = 0;      ///< Made where it is loosed.
    int breaks = 0;     ///< The chance that it is lost on landing.
    int turns = 1;      ///< With reloading.
    Effects on_shooter; ///< Such as a flash.
    Effects effects;    ///< On whoever it hits.
    Effects burst;      ///< Where it lands, hit or miss.

    void describe(auto& schema) {
        schema.need("damage", damage);
        schema.may("range", range, {1, 12});
        schema.may("launcher", launcher);
        schema.may("noise", noise, {0, nearby.most});
        schema.may("breaks", breaks, percentage);
        schema.may("effects", effects);
        schema.may("burst", burst);
        schema.may("turns", turns, {1, 20});
        schema.may("on_shooter", on_shooter);
    }
};

struct ItemDef {
    static constexpr std::string_view noun = "item";
    static constexpr std::string_view source = "data/items";
    static constexpr Filing filing = Filing::many_to_a_file;

    Look look;
    std::string plural; ///< Only if adding -s will not do.
    EnumSet<ItemTrait> traits;
    int price = 0;
    std::optional<Slot> slot;
    std::optional<Attack> attack;
    Stats stats;
    Stats per_rank; ///< Added for each rank that one of these has gained.
    int noise = 0;  ///< Added to the wearer's footsteps.
    std::optional<Zone> disguise;
    std::optional<Missile> missile;
    std::optional<Light> light; ///< While it burns.
    int lasts = 0;              ///< Turns of burning, or for anything else of rotting.
    ItemRef leaves;             ///< What is left after that.
    std::string verb = "use";
    Effects use;
    int charges = 0; ///< Uses before it needs a hallowed light. Without any, using it uses it up.
    Reactions reactions;  ///< While it is worn, or if it has no slot, carried.
    DialogueRef dialogue; ///< Opened by using it.
    /// For a weapon, what arts call it. For a thing that is used, the appearances that it is found
    /// in.
    std::string family;
    /// What using it is seen to do. Without one, or with one that is its own, that gives it away.
    std::string sign;
    std::string knack; ///< What sets a weapon's blows apart, as after "the": "riposte".
    std::optional<Part> part;
    /// Makes it a stand-in: wherever one is made, a find from the run's pool takes its place.
    std::vector<FindKind> stands_for;

    bool hides_its_kind() const { return !family.empty() && !slot && !is(ItemTrait::appearance); }

    bool goes_off() const { return reacts_to(reactions, Trigger::burns_out); }
    bool is(ItemTrait trait) const { return traits.has(trait); }
    bool goes_in_pouch() const { return is(ItemTrait::pouch) || part; }
    std::optional<GearKind> gear_kind() const {
        if (is(ItemTrait::lantern)) {
            return GearKind::lantern;
        }
        if (!slot || slot == Slot::focus) {
            return std::nullopt;
        }
        if (slot == Slot::belt) {
            return GearKind::gadget;
        }
        return slot == Slot::weapon ? GearKind::weapon : GearKind::armour;
    }

    void describe(auto& schema) {
        look.describe(schema);
        schema.may("plural", plural, cosmetic);
        schema.may("traits", traits);
        schema.may("price", price);
        schema.may("slot", slot);
        schema.may("attack", attack);
        stats.describe(schema);
        schema.may("per_rank", per_rank);
        schema.may("noise", noise, {0, 10});
        schema.may("disguise", disguise);
        schema.may("missile", missile);
        schema.may("light", light);
        schema.may("lasts", lasts);
        schema.may("leaves", leaves);
        schema.may("verb", verb, cosmetic);
        schema.may("use", use);
        schema.may("charges", charges, {0, 99});
        schema.may("reactions", reactions);
        const std::size_t spelt_out = reactions.size();
        shorthand(schema, "gadget", reactions, GadgetShorthand{});
        const bool is_gadget = reactions.size() > spelt_out;
        shorthand(schema, "goes_off", reactions, EffectsShorthand{Trigger::burns_out});
        schema.may("dialogue", dialogue);
        schema.may("family", family);
        schema.may("sign", sign, cosmetic);
        schema.may("knack", knack, cosmetic);
        schema.may("part", part);
        schema.may("stands_for", stands_for);
        schema.check(!goes_in_pouch() || (!slot && !light), part ? "part" : "traits",
                     "would put something that is worn or lit in the pouch");
        schema.check(slot == Slot::belt ? !reactions.empty() : !is_gadget,
                     is_gadget ? "gadget" : "slot", "needs both `gadget` and `slot = \"belt\"`");
        schema.check(!hides_its_kind() || (!use.empty() && !missile && !light && charges == 0 &&
                                           is(ItemTrait::stacks)),
                     "family",
                     "hides what it is, so it must stack, have a `use`, and have no missile, light "
                     "or charges");
        schema.check(!goes_off() || lasts > 0, "goes_off", "needs `lasts`");
        schema.check(!light || lasts > 0, "light", "needs `lasts`, the turns for which it burns");
        schema.check(light || !is(ItemTrait::lantern), "traits", "make it a lantern with no light");
        schema.check(attack.has_value() == (slot == Slot::weapon), attack ? "attack" : "slot",
                     "needs both `attack` and `slot = \"weapon\"`");
    }
};

/// Some of one kind of item, as carried, dealt or drawn on a map.
struct Stock {
    ItemRef item;
    Dice count = Dice::exactly(1);
    int chance = 100;
    bool lit = false;
    bool beam = false;
    Make make;

    void describe(auto& schema) {
        schema.need("item", item);
        schema.may("count", count);
        schema.may("chance", chance, percentage);
        schema.may("lit", lit);
        schema.may("beam", beam);
        make.describe(schema);
    }
};

} // namespace andon::content
