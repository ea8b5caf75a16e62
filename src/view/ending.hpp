// How a run ended, and the tallies that are kept for that moment.
#pragma once

#include "base/fields.hpp"

#include <vector>

namespace andon::view {

enum class Fate { died, won, quit };
constexpr auto names_of(Fate /*tag*/) {
    return names("died", "won", "quit");
}

struct Ending {
    Fate fate = Fate::died;
    std::string cause; ///< "killed by a bandit"

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, fate, cause); }
};

struct Statistics {
    int kills = 0;
    int spared = 0;
    int surprise_blows = 0;
    int damage_dealt = 0;
    int damage_taken = 0;
    int times_seen = 0;
    int turns_in_darkness = 0;
    int quests_done = 0;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, kills, spared, surprise_blows, damage_dealt, damage_taken, times_seen,
               turns_in_darkness, quests_done);
    }
};

/// One line of the score table.
struct ScoreEntry {
    std::string name;
    std::string role;
    int points = 0;
    int turns = 0;
    std::string cause;

    std::string run; ///< Tells one run from another.
    std::string build;
    std::string terms; ///< Its origin, vow and telling, if it had any.
};

} // namespace andon::view
