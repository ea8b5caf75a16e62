// Plays a session: turns keys on the map screen into commands.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/queries.hpp"

namespace andon::ui {

class MapScreen;

/// Returns when the player leaves or the game has ended. `preface` is shown first.
/// The view begins at `centre`, and where it ends is returned. Throws HungUp if the terminal goes.
std::optional<Pos> play(Console& console, view::Session& session,
                        std::span<const view::Notice> preface, std::optional<Pos> centre = {});

/// Waits for one key on the map, and does all that follows from it. False if the player leaves.
bool take_command(MapScreen& screen);

} // namespace andon::ui
