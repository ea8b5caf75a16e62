// The book of tales, on disk: a log that is only added to. A line that cannot be read is passed
// over and a book that cannot be read is empty, so it never keeps anyone from playing.
#pragma once

#include "store/logs/log_line.hpp"
#include "store/save/slot.hpp"
#include "view/book.hpp"

namespace andon::store {

/// At home there is one book. On a server each name has its own.
std::string book_path(const Folders& folders, Venue venue, std::string_view name);

view::Book read_book(const std::string& path);

// These two add only what is new, and so are safe to repeat. They throw Failure.
void write_in_book(const std::string& path, view::Chapter chapter, const std::string& key);
/// From a finished game's line in the xlogfile.
void write_in_book(const std::string& path, const LogFields& game);

} // namespace andon::store
