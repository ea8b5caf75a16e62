// The tests of scripts and reactions in words.
#pragma once

#include "narration/reaction_wording.hpp"

namespace andon::narration {

/// "if it is night and you are in light, unless you are disguised". Empty if it always holds.
std::string describe_requirement(const content::Content& content,
                                 const content::Requirement& requirement, Bearer bearer);

} // namespace andon::narration
