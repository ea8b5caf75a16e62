// Facts about noticing and being noticed.
#pragma once

#include "content/creatures.hpp"
#include "view/facts/parts.hpp"

namespace andon::view::fact {

/// It has begun to hunt the target.
struct Noticed {
    Who who;
    Who target;
    bool startled = false; ///< It suspected little, and has no words to say so.
    ANDON_FACT("noticed", who, target, startled)
};

/// For the first time in this game.
struct BossSeen {
    content::CreatureRef kind;
    ANDON_FACT("boss_seen", kind)
};

struct Woke {
    Who who;
    ANDON_FACT("woke", who)
};

struct Lulled {
    Who who;
    bool asleep = false; ///< Else it has only lost the trail.
    ANDON_FACT("lulled", who, asleep)
};

/// By a light that nobody holds.
struct Distracted {
    Who who;
    ANDON_FACT("distracted", who)
};

struct AlarmRaised {
    Who by;
    ANDON_FACT("alarm_raised", by)
};

/// Its disguise has been seen through.
struct Unmasked {
    Who who;
    ANDON_FACT("unmasked", who)
};

/// It was posing as an object.
struct FoundOut {
    Who who;
    ANDON_FACT("found_out", who)
};

struct PoseDropped {
    Who who;
    Thing thing;
    ANDON_FACT("pose_dropped", who, thing)
};

struct TrueShapeSeen {
    Who who;
    content::CreatureRef seemed;
    bool up_close = false;
    ANDON_FACT("true_shape_seen", who, seemed, up_close)
};

struct Yielded {
    Who who;
    bool silently = false;
    ANDON_FACT("yielded", who, silently)
};

struct Spared {
    Who who;
    bool had_yielded = false;
    bool robbed = false;
    std::vector<Thing> given_up;
    ANDON_FACT("spared", who, had_yielded, robbed, given_up)
};

struct Bolted {
    Who who;
    ANDON_FACT("bolted", who)
};

struct Spoke {
    Who who;
    content::Cue cue{};
    std::string text;
    std::optional<Direction> heard_from; ///< If the hero hears it without seeing.
    ANDON_FACT("spoke", who, cue, text, heard_from)
};

/// What a noise sounds like, when that can be told.
enum class Din { fighting, loud, grinding, breaking };

constexpr auto names_of(Din /*tag*/) {
    return names("fighting", "loud", "grinding", "breaking");
}

struct Heard {
    Din din{};
    Direction from{};
    ANDON_FACT("heard", din, from)
};

} // namespace andon::view::fact
