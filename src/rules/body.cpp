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

void each_prowess(const Content& content, const Actor& actor, auto visit) {
    visit(content[actor.kind].prowess);
    for (const Item& item : actor.pack) {
        if (item.worn) {
            visit(content[item.kind].prowess);
        }
    }
    for (const auto& [skill, rank] : actor.skills) {
        const std::vector<content::Rank>& ranks = content[skill].ranks;
        for (int each = 0; each < rank && each < std::ssize(ranks); ++each) {
            visit(ranks[each].prowess);
        }
    }
    for (const world::Condition& condition : actor.conditions) {
        visit(content[condition.kind].prowess);
    }
}

} // namespace

content::Prowess prowess_of(const Content& content, const Actor& actor) {
    content::Prowess total;
    each_prowess(content, actor, [&](const content::Prowess& more) { total += more; });
    total.accuracy += actor.training;
    total.armour = std::max(0, total.armour);
    total.ki = std::max(0, total.ki + actor.discipline);
    return total;
}

bool is_in(const Content& content, const Actor& actor, State state) {
    bool found = false;
    each_prowess(content, actor,
                 [&](const content::Prowess& each) { found = found || each.states.has(state); });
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

void wound(Turn& turn, Actor& victim, int damage, const Cause& cause) {
    if (!victim.is_alive() || damage <= 0) {
        return;
    }
    const bool was_safe = victim.health() >= mortal_danger;
    mend(turn, victim);
    victim.hp = std::max(0, victim.hp - damage);
    victim.hidden_since.reset();
    const bool failing = victim.is_alive() && victim.health() < mortal_danger;
    if (turn.is_hero(victim)) {
        turn.player.statistics.damage_taken += damage;
        if (was_safe && failing) {
            tell(turn, "You are close to death!", Tone::danger);
        }
    } else if (turn.is_hero(cause.actor)) {
        turn.player.statistics.damage_dealt += damage;
    }
    if (failing) {
        trip_gadgets(turn, victim, content::Trigger::failing, cause.actor);
    } else if (!victim.is_alive()) {
        turn.follow_ons.emplace_back(PendingDeath{victim.id, cause});
    }
}

void heal(Actor& actor, int amount, bool past_most) {
    const int most = past_most ? actor.max_hp + actor.max_hp / 2 : actor.max_hp;
    actor.hp = std::max(actor.hp, std::min(most, actor.hp + amount));
}

void restore_ki(const Content& content, Actor& actor, int amount) {
    actor.ki = std::clamp(actor.ki + amount, 0, prowess_of(content, actor).ki);
}

void mend(const Setting& setting, Actor& actor) {
    const std::int64_t per_point =
        std::max<std::int64_t>(1, turns(setting.tuning.body.mend_turns).count / actor.max_hp);
    heal(actor, accrue(actor.mended, setting.now(), per_point, actor.max_hp - actor.hp));
    const Ticks per_ki = turns(setting.tuning.magic.ki_turns);
    if (setting.now() - actor.ki_gathered >= per_ki) {
        const int wanted = prowess_of(setting.content, actor).ki - actor.ki;
        restore_ki(setting.content, actor,
                   accrue(actor.ki_gathered, setting.now(), per_ki.count, wanted));
    }
}

} // namespace andon::rules
