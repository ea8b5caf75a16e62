// All that the hero knows at this moment. The screen and the pilot are given nothing else.
#pragma once

#include "base/grid.hpp"
#include "content/content.hpp"
#include "view/conversation.hpp"
#include "view/ending.hpp"
#include "view/facts/things.hpp"
#include "view/markers.hpp"
#include "view/memory.hpp"
#include "view/records.hpp"
#include "view/senses.hpp"
#include "view/terms.hpp"

namespace andon::view {

enum class LightKind : std::uint8_t { sun, twilight, warm, cold };

struct CellSight {
    bool seen = false;
    Brightness brightness = Brightness::dark;
    LightKind kind = LightKind::warm;

    bool operator==(const CellSight&) const = default;
};

enum class Attitude { hostile, peaceful, yielded };
constexpr auto names_of(Attitude /*tag*/) {
    return names("hostile", "peaceful", "yielded");
}

struct SeenCreature {
    Handle handle;
    Pos pos;
    content::CreatureRef looks_like;
    std::string name;
    Attitude attitude = Attitude::hostile;
    Awareness awareness = Awareness::calm;
    bool after_hero = false; ///< It is the hero that it hunts or searches for.
    Direction facing = Direction::south;
    int health = 100; ///< A percentage.
    std::vector<content::ConditionRef> conditions;
    bool talks = false;        ///< Can be spoken to.
    bool servant = false;      ///< Of the hero's.
    bool witness = false;      ///< On its way to report the hero.
    bool has_own_name = false; ///< Else `name` is that of its kind.
    bool sought = false;       ///< By the objective that is being pursued.
    bool winds_up = false;
    bool proof = false; ///< Nothing would hurt it, where it stands.
    bool inert = false; ///< It can do nothing, where it stands.

    /// A foe that can neither act nor be hurt is only in the way, and can be squeezed past.
    bool is_threat() const { return attitude == Attitude::hostile && !(inert && proof); }
};

inline constexpr std::size_t pack_slots = 26;

/// What is in the pouch has a letter too, for commands to name it by, but not one that is shown.
constexpr bool is_pack_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

struct CarriedItem {
    char letter = 0;
    content::ItemRef looks_like;
    std::string name;
    int count = 1;
    bool worn = false;
    bool lit = false;
    bool beam = false; ///< A lantern that is set to one, open or not.

    bool ready_missile = false; ///< Made to be thrown, and any launcher it needs is carried.
    int turns_left = 0;         ///< Of burning.
    fact::Handling handling = fact::Handling::none; ///< What using it would come to,
    std::string use_verb;                           ///< and the word for that.
    int charges = 0;
    int rewinding = 0;    ///< Turns until a gadget can go off again.
    content::Make make;   ///< As far as it is known.
    bool uncanny = false; ///< It has a quality that is not.
    int stored = 0;       ///< Charges that its reactions have put by.
    int sulking = 0;      ///< Turns until its power comes back.
};

struct ActiveCondition {
    content::ConditionRef kind;
    int turns_left = 0; ///< Zero if it lasts for as long as its cause does.
};

struct HeroSheet {
    std::string name;
    content::ClassRef role;
    Pos pos;
    Direction facing = Direction::south;
    int hp = 0;
    int max_hp = 0;
    int level = 1;
    int xp = 0;
    std::optional<int> next_level_xp;
    int money = 0;
    int ki = 0; ///< The most is in `stats`.
    int honour = 0;
    int skill_points = 0;

    int reach = 1;
    content::Stats stats;
    Brightness light = Brightness::dark;
    bool hidden = false;
    std::optional<int> breath; ///< Turns left under water.
    int winded_turns = 0;
    std::optional<content::Zone> zone;
    std::optional<bool> disguise_holds; ///< If one is worn.
    int unmasked_turns = 0;             ///< Until a disguise will do again.
    int alarm_turns = 0;                ///< Until the level is calm again.
    bool rests_quickly = false;
    std::vector<ActiveCondition> conditions;
    std::vector<CarriedItem> pack;

    std::size_t letters_used() const;
};

struct Calendar {
    int turn = 0;
    int day = 1;
    int minute_of_day = 0;
    Daylight daylight = Daylight::day;
    int season = 0;
    int lanterns = 0;
};

/// The cells whose distance from the centre, rounded, is the radius.
struct BellRing {
    Pos centre;
    int radius = 0;
    int strength = 100; ///< Falls to nothing as it fades.
};

struct Knowledge {
    const content::Content* content = nullptr;
    const Atlas* atlas = nullptr;
    const LevelMemory* memory = nullptr; ///< Of this level.

    LevelKey level;
    std::string whereabouts;
    bool in_town = false;
    bool open_air = false;
    Calendar calendar;
    HeroSheet hero;
    Grid<CellSight> sight;
    std::vector<SeenCreature> creatures; ///< Nearest first.
    std::vector<Trace> traces;
    std::vector<Marker> markers; ///< The most urgent last.
    std::vector<BellRing> rings;
    std::vector<Pos> crossings;          ///< Where every ring so far passes, faded or not.
    std::vector<content::TaleRef> tales; ///< Those whose rules hold here and now.
    std::optional<Objective> aim;        ///< Of the quest being pursued.
    std::optional<Conversation> conversation;
    TermsInForce terms;
    Statistics statistics;
    int score = 0;
    std::optional<Ending> ending;
    bool debug = false;

    bool on_overworld() const { return level.place == content->overworld; }
    bool sees(Pos pos) const { return sight.at(pos).seen; }
    /// Null where the hero has never looked.
    const content::TerrainDef* terrain(Pos pos) const;
    std::span<const RememberedItem> pile(Pos pos) const;
    /// The smallest area that holds the hero and all the ground that is known.
    Rect explored() const;
    const SeenCreature* creature_at(Pos pos) const;
    /// Null if it is not in view.
    const SeenCreature* creature(Handle handle) const;
    const SeenCreature* nearest_foe() const;
    const Marker* marker_at(Pos pos, MarkerKind kind) const;
    /// What the hero knows would hurt someone there, now or soon.
    std::optional<Danger> danger_at(Pos pos) const;
    /// There are foes in view, and none hunts the hero. Once one does, nearly everything is
    /// watched.
    bool is_sneaking() const;
    /// The one that is lit, or else has most put into it, or else most oil.
    const CarriedItem* lantern() const;
    /// What to do next, if anything.
    const Objective* objective() const { return aim ? &*aim : nullptr; }
};

/// "Bandits' cave 2", or without the number for a place of one level.
std::string level_name(const content::Content& content, LevelKey key);

} // namespace andon::view
