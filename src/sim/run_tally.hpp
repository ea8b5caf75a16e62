// What one game came to, counted from its facts.
#pragma once

#include "rules/core/context.hpp"

namespace andon::sim {

/// Content is named by key. Each list has a key once, in the order in which it came up.
struct RunTally {
    std::string place;
    std::string killer; ///< The creature, or else the item, terrain or condition.
    std::vector<std::string> places;
    std::vector<std::string> gear;
    std::vector<std::string> tales;
    std::vector<std::string> foes;
    int waits = 0;
    int hunted = 0;
    int hunted_by_both = 0;

    void count(const rules::ReadContext& context, const view::Fact& fact);
    /// Once the game has ended or is given up on.
    void close(const content::Content& content, const world::World& world);

private:
    void count_turn(const rules::ReadContext& context, int turns);

    bool waiting_ = false;
};

} // namespace andon::sim
