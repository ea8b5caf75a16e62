// The lantern puzzles: choosing one, and playing it with its goal shown below the map.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/book.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// An index into the content's puzzles.
std::optional<std::size_t> choose_puzzle(Console& console, const content::Content& content,
                                         const view::Book& book, std::size_t start);

enum class PuzzleEnd { solved, try_again, left };

/// Throws HungUp.
PuzzleEnd play_puzzle(Console& console, view::Session& session, const content::Puzzle& puzzle);

} // namespace andon::ui
