// What sets one item apart from the rest of its kind: qualities, and the powers of things that
// wake.
#pragma once

#include "content/gear/lantern.hpp"

namespace andon::content {

/// What can take a wick.
enum class GearKind { lantern, weapon, armour, gadget };
constexpr auto names_of(GearKind /*tag*/) {
    return names("lantern", "weapon", "armour", "gadget");
}

/// What a thing that has woken asks of its bearer. If it is crossed, its power is lost for a while.
struct Demand {
    std::string asks;
    std::vector<Trigger> broken_by;
    Requirement requirement;
    int sulks = 0; ///< Turns.
    std::string complains;

    void describe(auto& schema) {
        schema.need("asks", asks, cosmetic);
        schema.need("broken_by", broken_by);
        requirement.describe(schema);
        schema.need("sulks", sulks, positive);
        schema.need("complains", complains, cosmetic);
    }
};

struct Awakening {
    std::string called;
    std::string story; ///< Told as it wakes.
    Demand demand;

    void describe(auto& schema) {
        schema.need("called", called, cosmetic);
        schema.need("story", story, cosmetic);
        schema.need("demand", demand);
    }
};

/// All of it adds to what the item's kind has.
struct QualityDef {
    static constexpr std::string_view noun = "quality";
    static constexpr std::string_view source = "data/qualities";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name; ///< An adjective: "silvered".
    std::string description;
    EnumSet<GearKind> fits; ///< With none, it is found only where it is named.
    bool hidden = false;    ///< It is not known until one of its reactions goes off.
    bool silver = false;
    int price = 0;
    Stats stats;
    int noise = 0;
    int reach = 0;
    std::optional<Light> light; ///< In place of the light of an item that has one.
    Optics optics;
    Reactions reactions;
    std::optional<Awakening> wakes; ///< Makes it a power, which only wicks can bring.

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("description", description, cosmetic);
        schema.may("fits", fits);
        schema.may("hidden", hidden);
        schema.may("silver", silver);
        schema.may("price", price);
        stats.describe(schema);
        schema.may("noise", noise, {-10, 10});
        schema.may("reach", reach, {0, 2});
        schema.may("light", light);
        schema.may("optics", optics);
        schema.may("reactions", reactions);
        schema.may("wakes", wakes);
        schema.check(!hidden || !reactions.empty(), "hidden",
                     "needs a reaction by which it is found out");
        schema.check(!hidden || (!wakes && std::ranges::none_of(reactions, &Reaction::has_edge)),
                     "hidden",
                     "cannot go with `wakes`, or with a reaction that the odds would give away");
        schema.check(!wakes || !fits.empty(), "wakes", "needs `fits`, to say what can wake so");
    }
};

/// How an item differs from the rest of its kind: as data asks for it, or as the hero knows it.
struct Make {
    std::vector<QualityRef> qualities;
    int rank = 0;
    std::string called;         ///< A name of its own.
    std::vector<ItemRef> parts; ///< Of a lantern.

    bool operator==(const Make&) const = default;
    bool is_plain() const { return qualities.empty() && rank == 0 && parts.empty(); }
    Make& operator+=(const Make& more) {
        qualities.insert(qualities.end(), more.qualities.begin(), more.qualities.end());
        parts.insert(parts.end(), more.parts.begin(), more.parts.end());
        rank = std::min(highest_rank, rank + more.rank);
        return *this;
    }

    static constexpr int highest_rank = 99;

    void describe(auto& schema) {
        schema.may("qualities", qualities);
        schema.may("rank", rank, {0, highest_rank});
        schema.may("called", called, any_words);
        schema.may("parts", parts);
    }
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, qualities, rank, called, parts);
    }
};

} // namespace andon::content
