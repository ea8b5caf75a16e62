// Refusals and questions in words.
#pragma once

#include "content/content.hpp"
#include "view/refusal.hpp"

namespace andon::narration {

std::string words_for(const content::Content& content, const view::Refusal& refusal);
std::string words_for(const content::Content& content, const view::Question& question);

} // namespace andon::narration
