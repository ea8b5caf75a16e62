#include "rules/mechanics/wounds.hpp"

#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

constexpr int mortal_danger = 30; // A percentage of health.

/// The whole points gained since a time, which is moved on by just that much.
int accrue(Ticks& since, Ticks now, std::int64_t ticks_per_point, int wanted) {
    const std::int64_t points = (now - since).count / ticks_per_point;
    since = points >= wanted ? now : since + Ticks{points * ticks_per_point};
    return static_cast<int>(std::clamp<std::int64_t>(points, 0, std::max(0, wanted)));
}

} // namespace

void wound(RuleContext& rules, Actor& victim, int damage, const Cause& cause,
           std::optional<content::Element> element) {
    if (!victim.is_alive() || damage <= 0) {
        return;
    }
    const bool was_safe = victim.health() >= mortal_danger;
    mend(rules, victim);
    victim.hp = std::max(0, victim.hp - damage);
    victim.hidden_since.reset();
    const bool failing = victim.is_alive() && victim.health() < mortal_danger;
    rules.emit(fact::Wounded{victim.id, damage, cause, element, failing, failing && was_safe});
    if (!victim.is_alive()) {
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
