// The screens that follow a game: its ending, what to do next, and the scores.
#pragma once

#include "ui/widgets/dialogs.hpp"
#include "view/queries.hpp"

namespace andon::ui {

void show_ending(Console& console, const view::Queries& queries);

enum class AfterDeath { scores, morgue, replay, try_again };
/// Esc goes on to the scores.
AfterDeath ask_after_death(Console& console);

/// `own_run` is marked, if it is there.
void show_scores(Console& console, const std::string& title,
                 std::span<const view::ScoreEntry> scores, std::string_view own_run = "");

} // namespace andon::ui
