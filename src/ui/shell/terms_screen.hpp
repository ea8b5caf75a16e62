// Choosing an origin, a vow and a telling, from those that the book has opened.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/book.hpp"
#include "view/terms.hpp"

namespace andon::ui {

/// A new player has nothing to choose, and is not asked. Nothing on Esc.
std::optional<view::TermsInForce> ask_terms(Console& console, const content::Content& content,
                                            const view::Book& book, content::ClassRef role,
                                            view::TermsInForce terms);

} // namespace andon::ui
