// A bot's style, and all that it keeps in mind from one command to the next.
#pragma once

#include "base/rng.hpp"
#include "pilot/interrupt_watcher.hpp"

#include <set>

namespace andon::bot {

/// All but `reckless` and `autopilot` are `careful` with one habit changed.
enum class PlayStyle {
    careful,
    reckless,     ///< Explores, wears what it finds, attacks every foe and presses on.
    lightblind,   ///< Keeps its lantern open, and gives light no thought.
    always_dark,  ///< Never makes a light.
    always_rests, ///< To full health and ki, after every fight.
    stair_dancer, ///< Takes the stairs whenever a fight near them goes against it.
    silencer,     ///< Does whatever pays, and kills the witnesses.
    switcher,     ///< Opens wide for spirits and shutters for the living, and never makes a beam.
    autopilot     ///< Only travels to the task, explores, presses Tab and rests.
};
constexpr auto names_of(PlayStyle /*tag*/) {
    return names("careful", "reckless", "lightblind", "always_dark", "always_rests", "stair_dancer",
                 "silencer", "switch", "autopilot");
}

namespace purpose {

struct None {
    bool operator==(const None&) const = default;
};
struct Explore {
    bool operator==(const Explore&) const = default;
};
struct Roam {
    bool operator==(const Roam&) const = default;
};

} // namespace purpose

/// What an automatic action is for. A cell or a level means going there.
using Purpose = std::variant<purpose::None, purpose::Explore, purpose::Roam, Pos, view::LevelKey>;

/// Forgotten on changing level.
struct LevelState {
    pilot::AutoAction auto_action;
    Purpose purpose; ///< Of `auto_action`, which is dropped when this changes.
    std::optional<Pos> last_foe;
    int fruitless_turns = 0; ///< Spent on foes without hurting any.
    int ignores_foes_until = 0;

    int retreats_until = 0;
    Pos last_cell;
    int commands_there = 0;
    std::map<Pos, int> returns; ///< To each cell, since it last trod new ground.
    int repeated_steps = 0;     ///< Steps in a row onto cells that it keeps coming back to.
    std::vector<view::BellRing> rings;
    std::map<Pos, int> tries_for_oil; ///< Moves made towards each lamp.
    std::set<Pos> visited;
    std::set<Pos> searched; ///< Seen since it began to look for someone who has moved.
    int searches_until = 0;
    std::set<Pos> gifts_declined;
    std::map<Pos, int> tries_for_gift;
    pilot::AutoAction pursuit;
    const view::Queries* pursued_in = nullptr; ///< The game that `pursuit` asks, until a reload.
};

struct BotMemory {
    PlayStyle style = PlayStyle::careful;
    Rng rng;
    std::uint64_t taste = 0;           ///< Orders the tasks that may be done in any order.
    std::optional<content::Goal> goal; ///< Of a scenario, which has no quest log.
    view::LevelKey level;
    LevelState here;
    std::map<view::LevelKey, int> turns_on;
    std::set<view::LevelKey> explored;
    int last_turn = 0;
    int last_hp = 0;
    int hurt_at = -100;
    int damage_dealt = 0;
    int dark_until = 0;
    int lit_until = 0;
    int avoids_gaze_until = 0; ///< This outweighs any reason for light.
    int shuttered_at = -1;
    std::map<view::Handle, int> dazzled_at;
    bool resting = false;
    int rest_began = 0;
    int well_at = 0; ///< When it last had no passing ailment.
    int shopped_at = 0;
    std::map<view::Handle, int> spoke_at;
    /// In a town it greets everyone who has a name, and of the rest, one of each kind.
    std::map<content::CreatureRef, int> greeted_at;
    std::set<view::AnswerKey> said; ///< In the present talk.
    bool gave_alms = false;         ///< In the present talk.
    std::set<content::ItemRef> tried;
    std::map<content::TaleRef, int> tries_for_remedy;
    std::map<content::QuestRef, int> errand_turns;
    pilot::InterruptWatcher watcher;
    view::TaskKey task; ///< As it was when the log was last looked at.
    std::uint64_t settled_pack =
        0; ///< A hash of the pack when there was last nothing to change in it.
};

} // namespace andon::bot
