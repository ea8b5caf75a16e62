// Fights without a player, on the real turn loop.
#pragma once

#include "content/content.hpp"
#include "sim/seeds.hpp"

namespace andon::sim {

/// In `lantern`, the arena is dark and the first fighter's lights are lit.
enum class ArenaLight { bright, dark, lantern };
constexpr auto names_of(ArenaLight /*tag*/) {
    return names("bright", "dark", "lantern");
}

struct Duel {
    std::vector<content::CreatureRef> fighters; ///< The first against all the rest.
    ArenaLight light = ArenaLight::bright;
    int level = 1;                   ///< Of any fighter that is a class's body.
    std::vector<content::Stock> kit; ///< For the first, in place of what it wears there.
    bool melee_only = false;         ///< Classes use no missile, art or medicine.
};

inline constexpr std::size_t most_duellists = 13;
inline constexpr int longest_duel = 200;

enum class Verdict { victory, defeat, draw };

struct Blows {
    int tried = 0;
    int landed = 0;
};

struct Bout {
    Verdict verdict = Verdict::draw;
    int turns = 0;
    int health = 0; ///< The first fighter's at the end, as a percentage.
    Blows first;
    Blows rest;
};

std::vector<Bout> fight(const content::Content& content, const Duel& duel, const Sweep& sweep);

} // namespace andon::sim
