// The screens that follow a game: its ending, what to do next, and the scores.
#pragma once

#include "ui/widgets/dialogs.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// `address` is that of the game's page, on a server that has a site.
void show_ending(Console& console, const view::Queries& queries, const std::string& address = "");

enum class AfterDeath { scores, morgue, replay, try_again };
/// Esc goes on to the scores.
AfterDeath ask_after_death(Console& console);

/// `own_run` is marked, if it is there.
void show_scores(Console& console, const std::string& title,
                 std::span<const view::ScoreEntry> scores, std::string_view own_run = "");

} // namespace andon::ui
