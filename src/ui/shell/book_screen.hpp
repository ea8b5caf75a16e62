// The book of tales.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/book.hpp"

namespace andon::ui {

void show_book(Console& console, const content::Content& content, const view::Book& book);

} // namespace andon::ui
