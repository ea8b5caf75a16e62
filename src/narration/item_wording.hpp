// Items in words: their kind, parts, qualities and powers.
#pragma once

#include "narration/wording.hpp"

namespace andon::narration {

/// Its description, then what it does.
std::string describe_item(const content::Content& content, content::ItemRef kind,
                          const content::Make& make = {});
std::string describe_quality(const content::Content& content, const content::QualityDef& quality);
/// What it gives and costs, and then the figures.
std::string describe_part(const content::Content& content, const content::Part& part);
std::string describe_demand(const content::Demand& demand);
/// What one more wick would add to it.
std::string describe_wick(const content::Content& content, const content::ItemDef& gear);

} // namespace andon::narration
