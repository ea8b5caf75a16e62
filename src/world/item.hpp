// One thing, or one stack of like things.
#pragma once

#include "world/cooldown.hpp"

namespace andon::world {

/// What it can do is read through `properties_of`, never from its kind alone.
struct Item {
    static constexpr unsigned class_version = 1;

    ItemId id;
    content::ItemRef kind;
    int count = 1;
    char letter = 0; ///< In its holder's pack.
    bool worn = false;
    bool discarded = false; ///< The hero put it down on purpose.
    /// When it burns out or rots. A light is lit exactly when it has a deadline.
    std::optional<Ticks> deadline;
    Ticks fuel; ///< What is left of a light while it is not lit.
    content::CreatureRef remains_of;
    int charges = 0;
    std::vector<view::Quality> qualities;
    int rank = 0;
    std::string name; ///< Its own, if it has one.
    ActorId owner;    ///< Who carries it, or last did.
    Cooldowns cooldowns;
    bool beam = false;                   ///< Of a lantern. It points the way its carrier faces,
    Direction aim = Direction::south;    ///< or this way once it is set down.
    std::vector<content::ItemRef> parts; ///< Of a lantern, in the order of their sockets.
    int stored = 0;                      ///< Charges that its reactions have put by.
    std::optional<Ticks> sulks_until;    ///< While this is set, its power is lost.
    bool gift = false;                   ///< Taking it forgoes the other gifts in its pile.
    std::vector<content::QualityRef> ruled_out; ///< What its unknown quality is seen not to be.

    bool is_plain() const { return qualities.empty() && rank == 0 && parts.empty(); }
    /// Whether its figures count for whoever carries it.
    bool is_in_use() const { return worn || (deadline && !is_plain()); }

    /// Whether nothing but use and time could tell the two apart.
    bool is_made_like(const Item& other) const {
        return kind == other.kind && qualities == other.qualities && rank == other.rank &&
               name == other.name && parts == other.parts && gift == other.gift;
    }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, kind, count, letter, worn, discarded, deadline, fuel, remains_of,
               charges);
        if (version >= 1) {
            fields(archive, qualities, rank, name, owner, cooldowns, beam, aim, parts, stored,
                   sulks_until, gift, ruled_out);
            return;
        }
        Ticks rewound;
        fields(archive, rewound);
        if (rewound != Ticks{}) {
            cooldowns.push_back({kind, 0, rewound});
        }
    }
};

} // namespace andon::world
