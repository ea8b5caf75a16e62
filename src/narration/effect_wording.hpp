// What effects do, as the main clause of a sentence.
#pragma once

#include "content/content.hpp"

namespace andon::narration {

/// "it is no longer poisoned and regains 2-8 health". The subject is whoever the effects fall on:
/// "you", or anything in the third person singular.
std::string effects_on(const content::Content& content, std::string_view subject,
                       const content::Effects& effects);

} // namespace andon::narration
