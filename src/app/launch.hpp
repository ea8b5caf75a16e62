// What the command line and the environment ask of the game.
#pragma once

#include "app/arguments.hpp"
#include "store/save/recovery.hpp"
#include "store/server/settings.hpp"
#include "ui/config/options.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace andon::app {

/// What the operator has set. Nothing that a player can write or type reaches it.
struct Hosting {
    bool lobby = false;
    std::optional<std::string> key; ///< The fingerprint that the player has proved.
    std::optional<int> idle_seconds;
    std::string mail_file; ///< dgamelaunch's.
    store::ServerSettings settings;
};

struct Launch {
    store::Rules rules;
    store::Folders folders;
    ui::Options options;
    std::vector<std::string> option_faults;
    std::optional<std::string> name;
    content::ClassRef role;
    view::Terms terms;
    std::uint64_t seed = 0;
    store::Mode mode = store::Mode::normal;
    std::optional<Hosting> hosting;

    // At most one of these, in place of a character's game.
    std::optional<content::VaultDef> scenario;
    bool tutorial = false;
    std::optional<std::string> replay;
    std::optional<std::string> watched;
};

std::span<const Flag> game_flags();
store::Folders folders_from(const Arguments& arguments);
/// From --from and --to. Throws WrongUsage.
store::Period period_from(const Arguments& arguments);
/// Throws WrongUsage or Failure, before the terminal or any file is touched.
Launch plan_launch(const std::string& invoked_as, const Arguments& arguments);

/// On a server each player has files of their own, unless the operator has named a config file.
void use_players_own_files(ui::Options& options, const store::Folders& folders,
                           std::string_view name);

std::uint64_t random_seed();
std::uint64_t daily_seed();

} // namespace andon::app
