// The screens that are only read: an ending and the scores.
#pragma once

#include "ui/widgets/dialogs.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

void show_ending(Console& console, const view::Knowledge& knowledge);
/// `own_run` is marked, if it is there.
void show_scores(Console& console, const std::string& title,
                 std::span<const view::ScoreEntry> scores, std::string_view own_run = "");

} // namespace andon::ui
