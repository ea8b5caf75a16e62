// Facts about items and terrain.
#pragma once

#include "view/facts/parts.hpp"

namespace andon::view::fact {

struct ItemsUnderfoot {
    std::vector<Thing> things;
    ANDON_FACT("items_underfoot", things)
};

struct ItemTaken {
    Who who;
    Thing thing;
    char letter = 0;
    int worth = 0; ///< If it is loot.
    ANDON_FACT("item_taken", who, thing, letter, worth)
};

/// The hero is about to take what belongs to a town.
struct Pilfered {
    Thing thing;
    ANDON_FACT("pilfered", thing)
};

struct Snatched {
    Who who;
    Who target;
    Thing thing;
    ANDON_FACT("snatched", who, target, thing)
};

struct ItemDropped {
    Who who;
    Thing thing;
    ANDON_FACT("item_dropped", who, thing)
};

struct ItemBroken {
    Who who;
    Thing thing;
    ANDON_FACT("item_broken", who, thing)
};

struct ItemThrown {
    Who who;
    Thing thing;
    bool shot = false;
    ANDON_FACT("item_thrown", who, thing, shot)
};

/// What using an item comes to. To `apply` it is to do what its own verb says.
enum class Handling {
    none,
    wield,
    put_away,
    put_on,
    take_off,
    open,
    shutter,
    light,
    put_out,
    apply,
    fit,
    take_out
};

constexpr auto names_of(Handling /*tag*/) {
    return names("none", "wield", "put_away", "put_on", "take_off", "open", "shutter", "light",
                 "put_out", "apply", "fit", "take_out");
}

struct ItemUsed {
    Who who;
    Thing thing;
    Handling handling{};
    ANDON_FACT("item_used", who, thing, handling)
};

struct ItemFound {
    Who who;
    Thing thing;
    ANDON_FACT("item_found", who, thing)
};

struct ItemReceived {
    Thing thing;
    ANDON_FACT("item_received", thing)
};

struct ItemSurrendered {
    Thing thing;
    ANDON_FACT("item_surrendered", thing)
};

struct ItemOffered {
    Thing thing;
    Who target;
    ANDON_FACT("item_offered", thing, target)
};

struct Traded {
    Thing thing;
    int price = 0;
    bool bought = false;
    ANDON_FACT("traded", thing, price, bought)
};

struct MoneyReceived {
    int amount = 0;
    ANDON_FACT("money_received", amount)
};

struct PackOverflowed {
    Thing thing;
    ANDON_FACT("pack_overflowed", thing)
};

/// It is still where it was.
struct ItemExpired {
    Thing thing;
    Pos pos;
    Who holder;
    Cause cause;
    ANDON_FACT("item_expired", thing, pos, holder, cause)
};

struct Recharged {
    Thing thing;
    ANDON_FACT("recharged", thing)
};

struct Unearthed {
    Thing thing;
    Pos pos;
    ANDON_FACT("unearthed", thing, pos)
};

struct BellRang {
    std::optional<int> distance;
    ANDON_FACT("bell_rang", distance)
};

struct Identified {
    content::ItemRef appearance;
    content::ItemRef kind;
    ANDON_FACT("identified", appearance, kind)
};

struct QualityLearnt {
    Thing thing;
    content::QualityRef quality;
    ANDON_FACT("quality_learnt", thing, quality)
};

struct GiftTaken {
    Who who;
    int forgone = 0; ///< The others, which are gone.
    ANDON_FACT("gift_taken", who, forgone)
};

struct PrizeLeft {
    Who who;
    Thing thing;
    ANDON_FACT("prize_left", who, thing)
};

/// The thing is as it was before.
struct WickGiven {
    Who who;
    Thing thing;
    int to_wake = 0; ///< Wicks still wanted.
    ANDON_FACT("wick_given", who, thing, to_wake)
};

struct ThingWoke {
    Who who;
    Thing thing;
    content::QualityRef power;
    ANDON_FACT("thing_woke", who, thing, power)
};

/// Its demand has been crossed, or it has got over that.
struct MoodChanged {
    Who who;
    content::QualityRef power;
    bool sulks = false;
    ANDON_FACT("mood_changed", who, power, sulks)
};

struct SignSeen {
    std::string text;
    ANDON_FACT("sign_seen", text)
};

struct LightImprovised {
    Who who;
    Thing thing;
    ANDON_FACT("light_improvised", who, thing)
};

/// Stated once it is burning.
struct LanternOpened {
    Who who;
    ANDON_FACT("lantern_opened", who)
};

struct LanternCameBack {
    Who who;
    ANDON_FACT("lantern_came_back", who)
};

struct Dazzled {
    Who who;
    Who by;
    ANDON_FACT("dazzled", who, by)
};

struct LanternAimed {
    Who who;
    std::optional<Direction> beam; ///< Else it is wide.
    ANDON_FACT("lantern_aimed", who, beam)
};

/// Something will rise there, unless it is lit first.
struct LampStirred {
    Pos pos;
    content::TerrainRef terrain;
    Direction way{}; ///< From the hero.
    ANDON_FACT("lamp_stirred", pos, terrain, way)
};

struct LampQuietened {
    Pos pos;
    content::TerrainRef terrain;
    ANDON_FACT("lamp_quietened", pos, terrain)
};

struct Rose {
    Who creature;
    content::TerrainRef terrain;
    ANDON_FACT("rose", creature, terrain)
};

struct Peeked {
    Who who;
    ANDON_FACT("peeked", who)
};

struct LightLost {
    Who who;
    Cause cause;
    ANDON_FACT("light_lost", who, cause)
};

/// It has put out a light that lay on the ground.
struct LightSnuffed {
    Who who;
    ANDON_FACT("light_snuffed", who)
};

struct OilChanged {
    Who who;
    int change = 0;
    int left = 0;
    Cause cause;
    ANDON_FACT("oil_changed", who, change, left, cause)
};

struct OilRanLow {
    int left = 0;
    ANDON_FACT("oil_ran_low", left)
};

struct LampChanged {
    Pos pos;
    content::TerrainRef terrain;
    bool lit = false;
    ANDON_FACT("lamp_changed", pos, terrain, lit)
};

struct Operated {
    Who who;
    Pos pos;
    content::TerrainRef terrain;
    ANDON_FACT("operated", who, pos, terrain)
};

struct Bashed {
    Who who;
    content::TerrainRef terrain;
    bool broke = false;
    ANDON_FACT("bashed", who, terrain, broke)
};

struct HoleFilled {
    content::TerrainRef boulder;
    content::TerrainRef hole;
    ANDON_FACT("hole_filled", boulder, hole)
};

struct GroundRevealed {
    int radius = 0;
    ANDON_FACT("ground_revealed", radius)
};

struct InscriptionRead {
    std::string text;
    ANDON_FACT("inscription_read", text)
};

} // namespace andon::view::fact
