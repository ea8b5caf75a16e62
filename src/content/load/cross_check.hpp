// The checks that need more than one definition: each is sound alone, but do they fit together?
#pragma once

#include "content/content.hpp"
#include "content/load/toml_node.hpp"

namespace andon::content {

/// Where a definition was written.
struct Source {
    std::string file;
    TomlNode node;

    /// Blames the line of a key at any depth, or else the definition's first line.
    [[noreturn]] void fail(std::string_view cause, std::string_view key = "") const;
};

using KindSources = std::map<std::string, Source>;
using Sources = std::map<std::string_view, KindSources>; ///< By noun, then by key.

template <class Def>
const Source& source_of(const Content& content, const Sources& sources, Ref<Def> ref) {
    return sources.at(Def::noun).at(content.key(ref));
}

void cross_check(const Content& content, const Sources& sources, const Source& rules);
void check_drawn_map(const Content& content, const VaultDef& map, const Source& source);

} // namespace andon::content
