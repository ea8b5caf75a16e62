// What a lantern is made of: a frame, a paper and a fuel, each of which changes a rule at a price.
#pragma once

#include "content/reactions.hpp"

namespace andon::content {

enum class Socket { frame, paper, fuel };
constexpr auto names_of(Socket /*tag*/) {
    return names("frame", "paper", "fuel");
}

enum class LanternTrait {
    no_beam,
    no_wide,
    dim,       ///< Never bright by itself.
    dark,      ///< Sheds darkness.
    pole,      ///< Wide, the flame hangs ahead of its bearer.
    shaded,    ///< Wide, it leaves its bearer dim.
    twin,      ///< The beam shines backwards too.
    narrow,    ///< The beam is a line, and bright to its end.
    steady,    ///< Cannot be doused.
    glareless, ///< The living take no notice of its light on them.
    stiff,     ///< Shuttering takes a turn.
    piercing,  ///< Dazzles spirits too.
    hops       ///< Comes back from the ground when it is called.
};
constexpr auto names_of(LanternTrait /*tag*/) {
    return names("no_beam", "no_wide", "dim", "dark", "pole", "shaded", "twin", "narrow", "steady",
                 "glareless", "stiff", "piercing", "hops");
}

/// How a lantern's light differs from that of its kind. These add up.
struct Optics {
    int radius = 0;
    int oil = 100;  ///< How long it lasts, as a percentage.
    int dazzle = 0; ///< Cells added to how far its beam dazzles.
    std::optional<Tint> tint;
    EnumSet<LanternTrait> traits;

    bool is(LanternTrait trait) const { return traits.has(trait); }
    /// One that could do neither can still open wide.
    bool allows(bool beam) const {
        return beam ? !is(LanternTrait::no_beam)
                    : !is(LanternTrait::no_wide) || is(LanternTrait::no_beam);
    }
    Light applied_to(Light plain) const;
    /// How many turns it makes of so many turns of oil.
    int stretched(int turns) const { return std::max(1, turns * oil / 100); }
    Optics& operator+=(const Optics& more);

    void describe(auto& schema) {
        schema.may("radius", radius, {-largest_light_radius, largest_light_radius});
        schema.may("oil", oil, {10, 1000});
        schema.may("dazzle", dazzle, {0, 8});
        schema.may("tint", tint);
        schema.may("traits", traits);
    }
};

/// Its stats, noise and reactions hold while the lantern is open and carried.
struct Part {
    Socket socket = Socket::frame;
    std::string adjective; ///< As before "lantern".
    std::string gives;
    std::string costs;
    Optics optics;
    Stats stats;
    int noise = 0;
    Reactions reactions;

    void describe(auto& schema) {
        schema.need("socket", socket);
        schema.need("adjective", adjective, cosmetic);
        schema.need("gives", gives, cosmetic);
        schema.need("costs", costs, cosmetic);
        schema.may("optics", optics);
        stats.describe(schema);
        schema.may("noise", noise, {-10, 10});
        schema.may("reactions", reactions);
    }
};

} // namespace andon::content
