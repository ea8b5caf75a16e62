// Finds the words of the glossary in any text.
#pragma once

#include "content/content.hpp"

namespace andon::view {

/// Those that stand in it as whole words, in any letter case, or as plurals.
std::vector<content::TermRef> terms_in(const content::Content& content, std::string_view text);
/// Those in its name and description, and any others that it marks.
std::vector<content::TermRef> terms_in(const content::Content& content, const content::Look& look);

} // namespace andon::view
