#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

constexpr int slowest_percent = 10;

/// Of everything but its gear.
void each_stats(const Content& content, const Actor& actor, auto visit) {
    visit(content[actor.kind].stats);
    each_rank(content, actor,
              [&](content::SkillRef /*skill*/, const content::Rank& rank) { visit(rank.stats); });
    for (const world::Condition& condition : actor.conditions) {
        visit(content[condition.kind].stats);
    }
}

using content::ConditionRef;

} // namespace

content::Stats stats_of(const Content& content, const Actor& actor) {
    content::Stats total;
    each_stats(content, actor, [&](const content::Stats& more) { total += more; });
    for (const Item& item : actor.pack) {
        if (item.is_in_use()) {
            total += properties_of(content, item).stats();
        }
    }
    total.accuracy += actor.training;
    total.armour = std::max(0, total.armour);
    total.ki = std::max(0, total.ki + actor.discipline);
    return total;
}

bool is_in(const Content& content, const Actor& actor, State state) {
    bool found = false;
    each_stats(content, actor,
               [&](const content::Stats& each) { found = found || each.states.has(state); });
    return found || std::ranges::any_of(actor.pack, [&](const Item& item) {
               return item.is_in_use() && properties_of(content, item).gives(state);
           });
}

Ticks time_for(const Content& content, const Actor& actor, int work) {
    int percent = 100;
    for (const world::Condition& condition : actor.conditions) {
        percent += content[condition.kind].speed;
    }
    return {turns(work).count * 100 * 100 /
            (std::int64_t{content[actor.kind].speed} * std::max(slowest_percent, percent))};
}

bool suffers(const Actor& actor, ConditionRef kind) {
    return std::ranges::count(actor.conditions, kind, &world::Condition::kind) > 0;
}

} // namespace andon::rules
