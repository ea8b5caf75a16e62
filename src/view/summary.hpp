// Runs in words, the same on screen, in morgue files and on standard output.
#pragma once

#include "view/knowledge.hpp"

namespace andon::view {

std::vector<std::string> summarise_run(const Knowledge& knowledge);
/// A heading, then one line for each entry.
std::vector<std::string> score_table(std::span<const ScoreEntry> scores);

} // namespace andon::view
