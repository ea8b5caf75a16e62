// One whole game played by a bot, without a screen or a save.
#pragma once

#include "bot/bot.hpp"
#include "sim/run_tally.hpp"
#include "store/save/recovery.hpp"

namespace andon::sim {

/// A game is stuck once so many commands have brought no experience, new level or quest stage.
inline constexpr int most_idle_commands = 8'000;

struct BotGame {
    std::optional<view::Ending> ending; ///< Nothing if it got stuck.
    std::string whereabouts;
    std::string objective;
    int turns = 0;
    int level = 1;
    int lanterns = 0;
    int honour = 0;
    bool past_prologue = false; ///< It finished a quest that is not a side quest.
    std::uint64_t hash = 0;
    std::string journal;
    std::string recording;
    RunTally tally;
    int lapses = 0;

    bool won() const { return ending && ending->fate == view::Fate::won; }
};

struct BotPlan {
    bot::PlayStyle style = bot::PlayStyle::careful;
    bool record = false;

    /// Given the game between commands; it may put another in its place, as a test of saving does.
    std::function<void(std::unique_ptr<game::Game>&)> between_commands;
    std::optional<content::VaultDef> scenario; ///< In place of the campaign.
    std::optional<world::World> under_way;     ///< In place of a new game.
};

BotGame play_bot_game(const store::Rules& rules, const game::Setup& setup, const BotPlan& plan);

} // namespace andon::sim
