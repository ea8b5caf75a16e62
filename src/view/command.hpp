// Everything that can be asked of the world. Heroes, monsters, bots and replays share these.
// Things are named by where they are or by their letter in the pack, never by a true id.
#pragma once

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "content/gear/lantern.hpp"

namespace andon::view {

namespace action {

struct Aimed {
    Direction way = Direction::north;
    void flatten(auto& archive) { fields(archive, way); }
};

struct AtCell {
    Pos target;
    void flatten(auto& archive) { fields(archive, target); }
};

struct WithItem {
    char letter = 0;
    void flatten(auto& archive) { fields(archive, letter); }
};

struct Wait {};
/// Walks, or bumps: attacks a foe, talks, opens, uses or pushes.
struct Step : Aimed {};
/// Strikes whatever is there on purpose: a friend, or a boulder.
struct Strike : AtCell {};
/// Works a door, a lamp or the like.
struct Operate : Aimed {};
struct Leap : Aimed {};
struct Spare : Aimed {};
struct Steal : Aimed {};
struct Face : Aimed {};
struct Hide {};
struct Climb {};
/// Opens or closes the lantern; without one that burns, makes what light it can.
struct Shutter {};
/// These two open the lantern, if it is shut.
struct AimBeam : Aimed {};
struct Widen {};
/// Looks through a closed door, until the next command.
struct Peek : Aimed {};
struct Drop : WithItem {};
/// Wields, wears, takes off, lights, puts out or consumes, as suits the item.
struct Use : WithItem {};
struct Abandon {};

/// Takes a part out of the lantern. Using a part puts it in.
struct Unfit {
    content::Socket socket = content::Socket::frame;
    void flatten(auto& archive) { fields(archive, socket); }
};

/// Gives a wick to something in the pack.
struct Invest {
    char letter = 0;
    int power = 0; ///< Which of those on offer, if this wakes it.
    void flatten(auto& archive) { fields(archive, letter, power); }
};

struct PickUp {
    int index = 0; ///< In the pile underfoot.
    void flatten(auto& archive) { fields(archive, index); }
};

struct Throw {
    char letter = 0;
    Pos target;
    void flatten(auto& archive) { fields(archive, letter, target); }
};

/// A spell that is aimed at oneself ignores the target.
struct Cast {
    content::SpellRef spell;
    Pos target;
    void flatten(auto& archive) { fields(archive, spell, target); }
};

/// Spends a point on one more rank.
struct Learn {
    content::SkillRef skill;
    void flatten(auto& archive) { fields(archive, skill); }
};

/// The player's own belief about an appearance, for the notebook.
struct Mark {
    content::ItemRef appearance;
    content::ItemRef kind;
    bool is = false;
    void flatten(auto& archive) { fields(archive, appearance, kind, is); }
};
struct UndoMark {};

struct FromList {
    int index = 0;
    void flatten(auto& archive) { fields(archive, index); }
};

/// Talk takes no time. Any action but the four that follow ends it.
struct Talk : AtCell {};
struct Answer : FromList {};
struct Buy : FromList {};
struct Sell : WithItem {};
/// From a shop back to the talk, or from the talk back to the map.
struct TakeLeave {};

/// Gives a tale's haunter what it wants.
struct Appease : AtCell {};
/// Makes an entry of the quest log the one whose objective is shown.
struct Pursue : FromList {};

struct DebugTeleport : AtCell {};
struct DebugReveal {};

struct DebugSpawn {
    std::string key; ///< Of a monster or an item.
    Pos target;
    void flatten(auto& archive) { fields(archive, key, target); }
};

struct DebugVisit {
    std::string place;
    int depth = 1;
    void flatten(auto& archive) { fields(archive, place, depth); }
};

} // namespace action

/// Journals store an action by its position here, so new ones go at the end.
using Action =
    std::variant<action::Wait, action::Step, action::Strike, action::Operate, action::Leap,
                 action::Spare, action::Steal, action::Face, action::Hide, action::Climb,
                 action::Shutter, action::Drop, action::Use, action::Abandon, action::PickUp,
                 action::Throw, action::DebugTeleport, action::DebugReveal, action::DebugSpawn,
                 action::DebugVisit, action::Cast, action::Learn, action::Mark, action::UndoMark,
                 action::Talk, action::Answer, action::Buy, action::Sell, action::TakeLeave,
                 action::Appease, action::Pursue, action::AimBeam, action::Widen, action::Peek,
                 action::Unfit, action::Invest>;

struct Command {
    Action action;
    bool confirmed = false; ///< The player has seen the warning and goes ahead.

    void flatten(auto& archive) { fields(archive, action, confirmed); }
};

} // namespace andon::view
