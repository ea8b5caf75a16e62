// What the hero has found out about things and creatures.
#pragma once

#include "base/fields.hpp"
#include "content/ref.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace andon::world {

/// What has been seen of one appearance. The notebook is worked out from these alone.
struct Clues {
    content::ItemRef known_as;
    std::string sign;
    std::optional<int> price;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, known_as, sign, price); }
};

struct Belief {
    content::ItemRef appearance;
    content::ItemRef kind;
    bool is = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, appearance, kind, is); }
};

struct Learning {
    static constexpr unsigned class_version = 1;

    std::map<content::ItemRef, Clues> clues; ///< For every appearance seen.
    std::vector<Belief> marks;
    std::vector<std::string> hints;
    std::vector<content::CreatureRef> met;
    std::vector<content::SpellRef> arts; ///< Those known before the latest rank, oldest first.

    void serialize(auto& archive, unsigned version) {
        fields(archive, clues, marks, hints, met);
        if (version >= 1) {
            fields(archive, arts);
        }
    }
};

} // namespace andon::world
