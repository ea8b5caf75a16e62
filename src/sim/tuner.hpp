// Searches for the values in the data that give a wanted win rate.
#pragma once

#include "content/content.hpp"

#include <functional>

namespace andon::sim {

/// One whole number in the data, and the two ends between which it may be moved.
struct Knob {
    std::string path; ///< "monster.bandit.hp", "rules.combat.dark_aim", "item.katana.attack.damage"
    int from = 0;
    int to = 0;
};

/// For dice, it is the bonus. Throws Failure if the path names no number.
int value_at(content::Content content, const std::string& path);
/// Throws Failure as well if the data would not be allowed that value.
void set_value(content::Content& content, const std::string& path, int value);

struct Trial {
    std::vector<int> values; ///< One for each knob.
    double percent = 0;
};

/// Turns all the knobs together, halving the way between their two ends. Returns every trial, the
/// nearest to the target first.
std::vector<Trial> tune(const content::Content& content, const std::vector<Knob>& knobs,
                        double target,
                        const std::function<double(const content::SharedContent&)>& win_rate);

} // namespace andon::sim
