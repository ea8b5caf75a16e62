// Every command on the map screen, and the keys that the player has for each. The help, the Enter
// menu and the options screen are all made from this.
#pragma once

#include "base/geometry.hpp"
#include "render/input.hpp"
#include "ui/config/key_names.hpp"

#include <optional>
#include <span>
#include <vector>

namespace andon::ui {

// clang-format off
enum class KeyCommand {
    // Each of these two sets is in the order of Direction.
    north, north_east, east, south_east, south, south_west, west, north_west,
    run_north, run_north_east, run_east, run_south_east,
    run_south, run_south_west, run_west, run_north_west,

    fight, fire, cast, strike,
    wait, explore, travel, go_down, go_up, rest, wait_until, repeat,
    shutter, aim, lantern, set_down_light, operate, peek, hide, leap, watched_cells,
    pick_up, inventory, use, throw_item, drop, ready, search,
    examine, pan, overview, province_map, list_creatures, list_items, list_exits,
    quests, character, skills, ledger, notebook, bestiary, glossary, history,
    menu, help, options, save, abandon, debug
};
// clang-format on

struct Binding {
    KeyCommand command;
    std::string_view name; ///< In the config file.
    std::string_view keys; ///< The usual ones, as the config file would give them.
    std::string_view label;
    std::string_view group; ///< Its heading in the help. Without one it is not listed.
};

/// In the order of KeyCommand.
std::span<const Binding> bindings();
const Binding& binding_of(KeyCommand command);

struct Heading {
    Direction way;
    bool running = false;
};

std::optional<Heading> heading_of(KeyCommand command);
KeyCommand command_of(Heading heading);

class KeyMap {
public:
    KeyMap();

    std::optional<KeyCommand> command_for(render::Key key) const;
    std::optional<Heading> heading_for(render::Key key) const;
    const std::u32string& keys_of(KeyCommand command) const;
    /// The first of them, or zero.
    render::Key key_of(KeyCommand command) const;
    /// Of the first key. A command without one is still in the menu, so that is named instead.
    std::string name(KeyCommand command) const;
    /// Of all its keys, with spaces between.
    std::string names(KeyCommand command) const;
    /// Replaces each `{explore}` and the like with the name of that command's key.
    std::string filled_in(std::string text) const;

    /// These become the command's only keys, and other commands lose them. The arrows and Enter
    /// never change hands, so no choice can lock the player out. Returns what is wrong, if
    /// anything.
    std::optional<std::string> bind(KeyCommand command, std::u32string_view keys);

private:
    std::vector<std::u32string> keys_;
};

} // namespace andon::ui
