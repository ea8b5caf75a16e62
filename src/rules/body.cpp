#include "rules/body.hpp"

#include "rules/gadgets.hpp"
#include "rules/narration.hpp"

namespace andon::rules {

namespace {

constexpr int slowest_percent = 10;
constexpr int mortal_danger = 30; // A percentage of health.

/// The whole points gained since a time, which is moved on by just that much.
int accrue(Ticks& since, Ticks now, std::int64_t ticks_per_point, int wanted) {
    const std::int64_t points = (now - since).count / ticks_per_point;
    since = points >= wanted ? now : since + Ticks{points * ticks_per_point};
    return static_cast<int>(std::clamp<std::int64_t>(points, 0, std::max(0, wanted)));
}

void each_stats(const Content& content, const Actor& actor, auto visit) {
    visit(content[actor.kind].stats);
    for (const Item& item : actor.pack) {
        if (item.worn) {
            visit(content[item.kind].stats);
        }
    }
    for (const auto& [skill, rank] : actor.skills) {
        const std::vector<content::Rank>& ranks = content[skill].ranks;
        for (int each = 0; each < rank && each < std::ssize(ranks); ++each) {
            visit(ranks[each].stats);
        }
    }
    for (const world::Condition& condition : actor.conditions) {
        visit(content[condition.kind].stats);
    }
}

} // namespace

content::Stats stats_of(const Content& content, const Actor& actor) {
    content::Stats total;
    each_stats(content, actor, [&](const content::Stats& more) { total += more; });
    total.accuracy += actor.training;
    total.armour = std::max(0, total.armour);
    total.ki = std::max(0, total.ki + actor.discipline);
    return total;
}

bool is_in(const Content& content, const Actor& actor, State state) {
    bool found = false;
    each_stats(content, actor,
               [&](const content::Stats& each) { found = found || each.states.has(state); });
    return found;
}

Ticks time_for(const Content& content, const Actor& actor, int work) {
    int percent = 100;
    for (const world::Condition& condition : actor.conditions) {
        percent += content[condition.kind].speed;
    }
    return {turns(work).count * 100 * 100 /
            (std::int64_t{content[actor.kind].speed} * std::max(slowest_percent, percent))};
}

void wound(RuleContext& rules, Actor& victim, int damage, const Cause& cause) {
    if (!victim.is_alive() || damage <= 0) {
        return;
    }
    const bool was_safe = victim.health() >= mortal_danger;
    mend(rules, victim);
    victim.hp = std::max(0, victim.hp - damage);
    victim.hidden_since.reset();
    const bool failing = victim.is_alive() && victim.health() < mortal_danger;
    if (rules.is_hero(victim)) {
        rules.player.statistics.damage_taken += damage;
        if (was_safe && failing) {
            tell(rules, "You are close to death!", Tone::danger);
        }
    } else if (rules.is_hero(cause.actor)) {
        rules.player.statistics.damage_dealt += damage;
    }
    if (failing) {
        trip_gadgets(rules, victim, content::Trigger::failing, cause.actor);
    } else if (!victim.is_alive()) {
        rules.pending.emplace_back(PendingDeath{victim.id, cause});
    }
}

void heal(Actor& actor, int amount, bool past_most) {
    const int most = past_most ? actor.max_hp + actor.max_hp / 2 : actor.max_hp;
    actor.hp = std::max(actor.hp, std::min(most, actor.hp + amount));
}

void restore_ki(const Content& content, Actor& actor, int amount) {
    actor.ki = std::clamp(actor.ki + amount, 0, stats_of(content, actor).ki);
}

void mend(const ReadContext& rules, Actor& actor) {
    const std::int64_t per_point =
        std::max<std::int64_t>(1, turns(rules.tuning.body.mend_turns).count / actor.max_hp);
    heal(actor, accrue(actor.mended, rules.now(), per_point, actor.max_hp - actor.hp));
    const Ticks per_ki = turns(rules.tuning.magic.ki_turns);
    if (rules.now() - actor.ki_gathered >= per_ki) {
        const int wanted = stats_of(rules.content, actor).ki - actor.ki;
        restore_ki(rules.content, actor,
                   accrue(actor.ki_gathered, rules.now(), per_ki.count, wanted));
    }
}

} // namespace andon::rules
