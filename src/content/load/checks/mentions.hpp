// Every count, amount and reference in the content, with where it was written. They are found by
// walking each `describe`, so that a new key is checked without being listed anywhere.
#pragma once

#include "content/load/cross_check.hpp"

namespace andon::content {

/// Stands for one definition of any kind. With no noun, it stands for rules.toml.
struct DefId {
    std::string_view noun;
    std::uint16_t index = 0;

    bool operator==(const DefId&) const = default;
    bool operator<(const DefId& other) const {
        return std::pair{noun, index} < std::pair{other.noun, other.index};
    }
};

template <class Def>
DefId id_of(Ref<Def> ref) {
    return {Def::noun, ref.index};
}

/// Where a value was written. It points into a Source, which must outlive it.
struct Spot {
    const Source* source = nullptr;
    const TomlNode* node = nullptr; ///< The value's own, or else the nearest that holds it.
    DefId owner;
    std::string_view key;

    /// The spot of one of this value's keys.
    Spot at(std::string_view inner) const;
    [[noreturn]] void fail(std::string_view cause) const;
};

Spot stage_spot(const Source& quest, std::string_view stage);

template <class Value>
struct Mention {
    Value value;
    Spot spot;
};

/// What each definition can bring into the game, as against what it only asks about.
using Brings = std::map<DefId, std::vector<DefId>>;

struct Mentions {
    std::vector<Mention<Band>> bands;
    std::vector<Mention<Stock>> stocks; ///< With those that a legend draws.
    std::vector<Mention<Dice>> dice;
    std::vector<Mention<Act>> acts;
    Brings brings;
};

Mentions mentions_in(const Content& content, const Sources& sources, const Source& rules);
Mentions mentions_in(const VaultDef& map, const Source& source);

} // namespace andon::content
