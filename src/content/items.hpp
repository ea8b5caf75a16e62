// Kinds of thing that can be carried.
#pragma once

#include "content/effects.hpp"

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
    appearance ///< No real thing, but one of the looks that its `family` may wear.
};
constexpr auto names_of(ItemTrait /*tag*/) {
    return names("stacks", "money", "loot", "glints", "silver", "lantern", "relic", "corpse",
                 "buried", "fragile", "fused", "guise");
}

enum class Slot { weapon, body, head, focus, belt };
constexpr auto names_of(Slot /*tag*/) {
    return names("weapon", "body", "head", "focus", "belt");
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

/// What sets a gadget off: its wearer being hit, hitting, killing, being noticed, being close to
/// death, or spending a turn in darkness or in light.
enum class Trigger { struck, strikes, kills, noticed, failing, in_dark, in_light };
constexpr auto names_of(Trigger /*tag*/) {
    return names("struck", "strikes", "kills", "noticed", "failing", "in_dark", "in_light");
}

/// Clockwork for the belt. It goes off by chance, and then has to rewind.
struct Gadget {
    Trigger trigger = Trigger::struck;
    int chance = 100;
    int rewind = 0;
    std::string does; ///< As after "Your flint wheel": "spits sparks".
    Effects on_wearer;
    Effects on_other; ///< Whoever struck, was struck or noticed.

    void describe(auto& schema) {
        schema.need("trigger", trigger);
        schema.need("chance", chance, percentage);
        schema.need("rewind", rewind, positive);
        schema.need("does", does);
        schema.may("on_wearer", on_wearer);
        schema.may("on_other", on_other);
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
    int noise = 0; ///< Added to the wearer's footsteps.
    std::optional<Zone> disguise;
    std::optional<Missile> missile;
    std::optional<Light> light; ///< While it burns.
    int lasts = 0;              ///< Turns of burning, or for anything else of rotting.
    ItemRef leaves;             ///< What is left after that.
    std::string verb = "use";
    Effects use;
    int charges = 0;  ///< Uses before it needs a hallowed light. Without any, using it uses it up.
    Effects goes_off; ///< Wherever it is when it burns out.
    std::optional<Gadget> gadget;
    DialogueRef dialogue; ///< Opened by using it.
    /// For a weapon, what arts call it. For a thing that is used, the appearances that it is found
    /// in.
    std::string family;
    /// What using it is seen to do. Without one, or with one that is its own, that gives it away.
    std::string sign;

    bool hides_its_kind() const { return !family.empty() && !slot && !is(ItemTrait::appearance); }

    bool is(ItemTrait trait) const { return traits.has(trait); }

    void describe(auto& schema) {
        look.describe(schema);
        schema.may("plural", plural);
        schema.may("traits", traits);
        schema.may("price", price);
        schema.may("slot", slot);
        schema.may("attack", attack);
        stats.describe(schema);
        schema.may("noise", noise, {0, 10});
        schema.may("disguise", disguise);
        schema.may("missile", missile);
        schema.may("light", light);
        schema.may("lasts", lasts);
        schema.may("leaves", leaves);
        schema.may("verb", verb);
        schema.may("use", use);
        schema.may("charges", charges, {0, 99});
        schema.may("goes_off", goes_off);
        schema.may("gadget", gadget);
        schema.may("dialogue", dialogue);
        schema.may("family", family);
        schema.may("sign", sign);
        schema.check(gadget.has_value() == (slot == Slot::belt), gadget ? "gadget" : "slot",
                     "needs both `gadget` and `slot = \"belt\"`");
        schema.check(!hides_its_kind() || (!use.empty() && !missile && !light && charges == 0 &&
                                           is(ItemTrait::stacks)),
                     "family",
                     "hides what it is, so it must stack, have a `use`, and have no missile, light "
                     "or charges");
        schema.check(goes_off.empty() || lasts > 0, "goes_off", "needs `lasts`");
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

    void describe(auto& schema) {
        schema.need("item", item);
        schema.may("count", count);
        schema.may("chance", chance, percentage);
        schema.may("lit", lit);
    }
};

} // namespace andon::content
