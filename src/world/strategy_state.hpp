// What each strategy remembers between turns. No strategy reads another's.
#pragma once

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "base/ticks.hpp"

#include <vector>

namespace andon::world {

struct PatrolStop {
    Pos pos;
    std::optional<Direction> watches; ///< If it pauses here, the way it looks.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pos, watches); }
};

namespace state {

struct Patrol {
    std::vector<PatrolStop> stops; ///< A round: the next is at the front.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, stops); }
};

struct Tend {
    std::optional<Pos> chore; ///< A lamp or a door that it is on its way to set right.
    Ticks until;              ///< When it will give that up or, with no chore, look for another.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, chore, until); }
};

struct DouseLights {
    std::optional<Pos> flame; ///< The way there may lead out of sight of it.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, flame); }
};

struct Guard {
    std::optional<Pos> ward_seen_at;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, ward_seen_at); }
};

struct Seek {
    std::optional<Pos> found_at;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, found_at); }
};

struct Steal {
    bool has_stolen = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, has_stolen); }
};

struct Startle {
    Ticks bolts_until;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, bolts_until); }
};

struct KeepHours {
    std::optional<Pos> bed;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, bed); }
};

struct LampRound {
    std::optional<Pos> lamp;
    std::vector<Pos> visited; ///< The latest few.
    Ticks idle_until;         ///< Having found no lamp to go to, it does not look again until then.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, lamp, visited, idle_until);
    }
};

struct WalkLamps : LampRound {};
struct LightLamps : LampRound {};

} // namespace state

class StrategyStates {
public:
    /// Made when it is first asked for. The reference lasts until another is made or forgotten.
    template <class State>
    State& of() {
        for (Any& each : states_) {
            if (auto* state = std::get_if<State>(&each)) {
                return *state;
            }
        }
        return std::get<State>(states_.emplace_back(State{}));
    }

    template <class State>
    State peek() const {
        for (const Any& each : states_) {
            if (const auto* state = std::get_if<State>(&each)) {
                return *state;
            }
        }
        return {};
    }

    /// When its awareness changes.
    void drop_chores() { forget<state::Tend, state::DouseLights>(); }
    /// When it leaves the level.
    void forget_places() {
        forget<state::Patrol, state::Guard, state::Seek, state::WalkLamps, state::LightLamps>();
    }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, states_); }

private:
    /// Saves store a state by its position here, so new ones go at the end.
    using Any = std::variant<state::Patrol, state::Tend, state::DouseLights, state::Guard,
                             state::Seek, state::Steal, state::Startle, state::KeepHours,
                             state::WalkLamps, state::LightLamps>;

    template <class... States>
    void forget() {
        std::erase_if(
            states_, [](const Any& each) { return (std::holds_alternative<States>(each) || ...); });
    }

    std::vector<Any> states_;
};

} // namespace andon::world
