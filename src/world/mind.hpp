// What one creature believes, remembers and means to do.
#pragma once

#include "base/id.hpp"
#include "base/ticks.hpp"
#include "view/senses.hpp"
#include "world/item.hpp"

#include <vector>

namespace andon::world {

using ActorId = Id<struct Actor>;

/// Where the creature last had reason to think that something was.
struct Lead {
    ActorId quarry; ///< Nobody, for a noise or a glimpse.
    Pos where;
    Ticks when;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, quarry, where, when); }
};

struct Grudge {
    ActorId against;
    Ticks fades;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, against, fades); }
};

struct PatrolStop {
    Pos pos;
    std::optional<Direction> watches; ///< If it pauses here, the way it looks.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pos, watches); }
};

struct Route {
    Pos goal;
    std::vector<Pos> path; ///< The next step is at the back.
    int balked = 0;        ///< Turns for which someone has stood in the way.
    int detours =
        0; ///< Times that it has planned afresh. After a few, it stops going round people.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, goal, path, balked, detours);
    }
};

/// The object that a summoned spirit cannot outlast.
struct Vessel {
    ItemId item;
    Pos pos;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, item, pos); }
};

enum class Stance { free, posing, yielded, spared };
constexpr auto names_of(Stance /*tag*/) {
    return names("free", "posing", "yielded", "spared");
}

struct Mind {
    view::Awareness awareness = view::Awareness::calm;
    Ticks since; ///< When the awareness last changed.
    Stance stance = Stance::free;
    std::optional<Lead> lead;
    std::vector<Grudge> grudges;
    ActorId leader;
    ActorId master; ///< Whose friends and foes are its own.
    std::optional<Vessel> vessel;
    std::optional<Pos> reports_at; ///< Where it is running with what it has witnessed.
    std::optional<Pos> bed;
    std::string left_off;         ///< The node at which the hero last broke off talking with it.
    std::optional<Pos> sought_at; ///< Where it last knew of the one it guards or seeks.
    Pos home;
    Direction home_facing = Direction::south;
    std::optional<Pos> waypoint;
    std::optional<Route> route;
    std::vector<PatrolStop> patrol; ///< A round: the next stop is at the front.
    Ticks pause_until;
    Ticks bolt_until;
    bool has_stolen = false;
    std::optional<Pos> chore; ///< A lamp or a door that it is on its way to set right.
    Ticks chore_until;        ///< When it will give that up.
    std::vector<Pos> noted;   ///< Bodies, stray lights and chores that it has dealt with already.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, awareness, since, stance, lead, grudges, leader, master, vessel, reports_at,
               bed, left_off, sought_at, home, home_facing, waypoint, route, patrol, pause_until,
               bolt_until, has_stolen, chore, chore_until, noted);
    }
};

} // namespace andon::world
