// Refusals and questions in words.
#pragma once

#include "content/content.hpp"
#include "view/refusal.hpp"

namespace andon::narration {

std::string words_for(const content::Content& content, const view::Refusal& refusal);
std::string words_for(const content::Content& content, const view::Question& question);
/// As after "that would put you": "on the stakes".
std::string describe_danger(const content::Content& content, const view::Danger& danger);

} // namespace andon::narration
