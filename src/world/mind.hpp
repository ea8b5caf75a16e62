// What one creature believes, remembers and means to do.
#pragma once

#include "view/senses.hpp"
#include "world/item.hpp"
#include "world/strategy_state.hpp"

#include <vector>

namespace andon::world {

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

struct Route {
    Pos goal;
    std::vector<Pos> path; ///< The next step is at the back.
    int balked = 0;        ///< Turns for which someone has stood in the way.
    /// Times that it has planned afresh. After a few, it stops going round people.
    int detours = 0;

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
    static constexpr unsigned class_version = 1;

    view::Awareness awareness = view::Awareness::calm;
    Ticks since; ///< When the awareness last changed.
    std::optional<Ticks>
        glimpsed_at; ///< When it first caught sight of the hero, since it was calm.
    Stance stance = Stance::free;
    std::optional<Lead> lead;
    std::vector<Grudge> grudges;
    ActorId leader;
    ActorId master; ///< Whose friends and foes are its own.
    std::optional<Vessel> vessel;
    std::optional<Pos> reports_at; ///< Where it is running with what it has witnessed.

    std::string left_off; ///< The node at which the hero last broke off talking with it,
    std::string due_then; ///< and the one that a fresh talk would then have opened at.

    Pos home;
    Direction home_facing = Direction::south;
    std::optional<Pos> waypoint;
    std::optional<Route> route;
    Ticks pause_until;      ///< It stands still until then.
    std::vector<Pos> noted; ///< Bodies, stray lights and chores that it has dealt with already.
    StrategyStates strategies;

    /// Only the latest few are kept.
    void note(Pos pos) {
        constexpr std::size_t most_noted = 8;
        noted.push_back(pos);
        if (noted.size() > most_noted) {
            noted.erase(noted.begin());
        }
    }

    /// Whether it is this one that it hunts, or searches for.
    bool is_after(ActorId other) const { return lead && lead->quarry == other; }
    bool is_hunting(ActorId other) const {
        return awareness == view::Awareness::hunting && is_after(other);
    }

    void serialize(auto& archive, unsigned version) {
        fields(archive, awareness, since, stance, lead, grudges, leader, master, vessel,
               reports_at);
        if (version >= 1) {
            fields(archive, left_off, home, home_facing, waypoint, route, pause_until, noted,
                   strategies, glimpsed_at, due_then);
        } else {
            read_shared_fields(archive);
        }
    }

private:
    /// Format 1 has one set of fields for all strategies. Each gets a copy of what it used.
    void read_shared_fields(auto& archive) {
        state::KeepHours hours;
        std::optional<Pos> sought_at;
        state::Patrol patrol;
        state::Startle startle;
        state::Steal steal;
        state::Tend tend;
        fields(archive, hours.bed, left_off, sought_at, home, home_facing, waypoint, route,
               patrol.stops, pause_until, startle.bolts_until, steal.has_stolen, tend.chore,
               tend.until, noted);
        strategies.of<state::KeepHours>() = hours;
        strategies.of<state::Guard>() = {sought_at};
        strategies.of<state::Seek>() = {sought_at};
        strategies.of<state::Patrol>() = patrol;
        strategies.of<state::Startle>() = startle;
        strategies.of<state::Steal>() = steal;
        strategies.of<state::Tend>() = tend;
        strategies.of<state::DouseLights>() = {tend.chore};
    }
};

} // namespace andon::world
