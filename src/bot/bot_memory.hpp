// A bot's style, and all that it keeps in mind from one command to the next.
#pragma once

#include "base/rng.hpp"
#include "pilot/auto_actions.hpp"

#include <set>

namespace andon::bot {

/// All but `reckless` are `careful` with one habit changed.
enum class Style {
    careful,
    reckless,     ///< Explores, wears what it finds, attacks every foe and presses on.
    lightblind,   ///< Keeps its lantern open, and gives light no thought.
    always_dark,  ///< Never makes a light.
    always_rests, ///< To full health and ki, after every fight.
    stair_dancer, ///< Takes the stairs whenever a fight near them goes against it.
    silencer      ///< Does whatever pays, and kills the witnesses.
};
constexpr auto names_of(Style /*tag*/) {
    return names("careful", "reckless", "lightblind", "always_dark", "always_rests", "stair_dancer",
                 "silencer");
}

/// Forgotten on changing level.
struct LevelWits {
    pilot::AutoAction errand;
    std::string purpose; ///< Of the errand, so that it is dropped when the purpose changes.
    std::optional<Pos> last_foe;
    int fruitless_turns = 0; ///< Spent on foes without hurting any.
    int ignores_foes_until = 0;

    int retreats_until = 0;
    Pos last_cell;
    int commands_there = 0;
    std::map<Pos, int> returns; ///< To each cell, since it last trod new ground.
    int shuffles = 0;           ///< Steps in a row onto cells that it keeps coming back to.
    std::vector<view::BellRing> rings;
    std::set<Pos> trodden;
    std::set<Pos> combed; ///< Seen since it began to look for someone who has moved.
    int combs_until = 0;
};

struct BotMemory {
    Style style = Style::careful;
    Rng rng;
    view::LevelKey level;
    LevelWits here;
    std::map<view::LevelKey, int> turns_on;
    std::set<view::LevelKey> explored;
    int last_turn = 0;
    int last_hp = 0;
    int hurt_at = -100;
    int damage_dealt = 0;
    int dark_until = 0;
    int lit_until = 0;
    int blind_until = 0; ///< To a gaze, which outweighs any reason for light.
    int shuttered_at = -1;
    bool resting = false;
    int sat_down_at = 0;
    int shopped_at = 0;
    std::map<std::string, int> spoke_at; ///< By name.
    std::set<std::string> said;          ///< In the present talk.
    std::set<content::ItemRef> tasted;
};

} // namespace andon::bot
