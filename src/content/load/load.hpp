// Loads and validates content from its TOML sources. Faults are Failures, as "file:line: cause".
#pragma once

#include "content/content.hpp"

namespace andon::content {

/// Reads the data/ and maps/ under a folder.
SharedContent load_sources(const std::string& folder);

VaultDef parse_drawn_map(const Content& content, std::string_view text, const std::string& file);
VaultDef load_drawn_map(const Content& content, const std::string& path);

} // namespace andon::content
