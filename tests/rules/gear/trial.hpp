// A drawn scene and a script, played with a piece of gear and without it.
#pragma once

#include "support/scene.hpp"

#include <span>

namespace andon::test {

/// What comes of a trial. `x` and `m` are glyphs of the drawing.
enum class Measure {
    dealt,
    taken,
    swings,    ///< By the hero.
    attacks,   ///< On the hero.
    alertness, ///< Of m.
    distance,  ///< From m.
    light_at_x,
    light_at_m,
    light_on_hero,
    sees_x,
    oil,
    ki,
    accuracy,
    health,
    time,
    traces,
    refusals,
    summons,
    sulks,
    afflictions, ///< Turns of harmful conditions that m has at the end.
};

enum class Change { more, less };

/// The drawing's rows are parted by `|`, and it is dark. In the script, `hjklyubn.` walk and wait,
/// and the other keys are in trial.cpp.
struct Trial {
    std::string_view key;
    std::string_view drawing;
    std::string_view script;
    Measure measure;
    Change change;
};

/// What the hero holds, wears and carries. An empty kind is left out.
struct Outfit {
    std::string_view kind;
    content::Make make;
};

/// Summed over several seeds.
int outcome_of(const Trial& trial, const Outfit& outfit);
/// Fails the test unless the outcome changes as the trial says.
void check_trial(const Trial& trial, const Outfit& without, const Outfit& with);
bool covers(std::span<const Trial> trials, std::string_view key);

} // namespace andon::test
