#include "rules/story/honour.hpp"

#include "rules/mechanics/conditions.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/conduct.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::Conduct;
using content::DeedRef;

/// A witness this far from the hero has got away.
constexpr int out_of_reach = 14;
constexpr int knows_the_watch_within = 40;

void change_honour(RuleContext& rules, const fact::HonourChanged& change) {
    rules.player.standing.honour += change.change;
    rules.emit(change);
}

void count(RuleContext& rules, DeedRef deed) {
    ++rules.player.standing.counted[deed];
    change_honour(rules, {rules.content[deed].honour, fact::HonourReason::deed, deed});
}

/// To the nearest authority, or failing that, straight away from the hero.
Pos refuge_of(const ReadContext& rules, const Actor& witness) {
    auto watch = rules.level().actors.within(Rect::around(witness.pos, knows_the_watch_within));
    std::erase_if(watch, [&](const Actor* other) {
        return !rules.kind_of(*other).is(CreatureTrait::authority);
    });
    const auto* nearest = find_least(
        watch, [&](const Actor* other) { return squared_distance(witness.pos, other->mind.home); });
    const Pos away = offset(direction_towards(rules.hero()->pos, witness.pos)) * (2 * out_of_reach);
    return nearest != nullptr ? (*nearest)->mind.home
                              : rules.level().area().nearest_to(witness.pos + away);
}

bool has_got_away(const ReadContext& rules, const Actor& witness) {
    return steps_between(witness.pos, rules.hero()->pos) > out_of_reach ||
           std::ranges::any_of(rules.level().actors.within(Rect::around(witness.pos, 2)),
                               [&](const Actor* other) {
                                   return rules.kind_of(*other).is(CreatureTrait::authority);
                               });
}

/// Counts each deed that has a witness who has got away, and forgets those with none left alive.
void settle_rumours(RuleContext& rules, const std::function<bool(const Actor&)>& is_away) {
    std::vector<world::WitnessedDeed>& unreported = rules.player.standing.unreported;
    for (world::WitnessedDeed& rumour : std::exchange(unreported, {})) {
        world::Level& level = rules.world().levels.at(rumour.level);
        std::erase_if(rumour.witnesses,
                      [&](ActorId id) { return level.actors.find(id) == nullptr; });
        const bool told = std::ranges::any_of(rumour.witnesses, [&](ActorId id) {
            return &level != &rules.level() || is_away(*level.actors.find(id));
        });
        if (told) {
            count(rules, rumour.deed);
            for (const ActorId id : rumour.witnesses) {
                level.actors.find(id)->mind.reports_at.reset();
            }
        } else if (!rumour.witnesses.empty()) {
            unreported.push_back(std::move(rumour));
        }
    }
}

void judge_killing(RuleContext& rules, const Actor& foe, bool helpless) {
    if (const auto conduct = conduct_of_killing(rules, foe, rules.kind_of(foe), helpless)) {
        commit(rules, *conduct);
    }
    const auto was_witness = [&](const world::WitnessedDeed& rumour) {
        return contains(rumour.witnesses, foe.id);
    };
    if (rules.tuning.honour.vengeful_ghost &&
        std::ranges::any_of(rules.player.standing.unreported, was_witness)) {
        rules.story().awaited.push_back({{}, rules.tuning.honour.vengeful_ghost});
        rules.emit(fact::WitnessSilenced{rules.tuning.honour.vengeful_ghost});
    }
}

/// Before the blow lands. Each victim is judged once in a command.
void judge_attack(RuleContext& rules, const Actor& attacker, const Actor& victim, bool by_magic) {
    if (!rules.is_hero(attacker) ||
        std::ranges::count(rules.command.victims, victim.id, &Victim::id) > 0) {
        return;
    }
    rules.command.victims.push_back({victim.id, is_helpless(rules, victim)});
    for (const Conduct conduct : conduct_of_attack(rules, victim, by_magic)) {
        commit(rules, conduct);
    }
}

/// The hero has killed or spared them.
void judge_victory(RuleContext& rules, const Actor& foe, content::Downfall how) {
    const Victim* blow =
        find_where(rules.command.victims, [&](const Victim& each) { return each.id == foe.id; });
    const bool helpless = blow != nullptr && blow->helpless;
    const bool fought =
        how == content::Downfall::killed || foe.mind.stance == world::Stance::yielded;
    if (how == content::Downfall::killed) {
        judge_killing(rules, foe, helpless);
    }
    if (fought && !helpless && !is_citizen(rules, rules.kind_of(foe))) {
        if (is_in(rules.content, foe, State::challenged)) {
            commit(rules, Conduct::win_challenge);
        }
        // By what each is, and not by how the fight has gone. Gear and arts count for a third.
        if (foe.max_hp * 3 >= rules.hero()->max_hp * 2) {
            commit(rules, Conduct::beat_stronger);
        }
    }
}

/// If it stands challenged and is still willing, the hero has run from it.
void forfeit_challenge(RuleContext& rules, Actor& foe) {
    constexpr int still_willing = 50; // A percentage of health.
    const world::Condition* challenge =
        find_where(foe.conditions, [&](const world::Condition& each) {
            return rules.content[each.kind].stats.states.has(State::challenged);
        });
    if (challenge != nullptr && foe.mind.stance == world::Stance::free &&
        foe.health() > still_willing) {
        cure(rules, foe, challenge->kind);
        commit(rules, Conduct::flee_challenge);
    }
}

/// Takes back what a vigil was to earn.
void break_vigil(RuleContext& rules) {
    --rules.player.standing.atonements;
    change_honour(rules, {-rules.tuning.honour.atonement, fact::HonourReason::broken_vigil});
}

struct Judge {
    RuleContext& rules;

    const Actor& actor(const view::Who& who) const { return *rules.actor(who.id); }

    void operator()(const fact::AttackBegun& attack) const {
        judge_attack(rules, actor(attack.who), actor(attack.target), attack.by_magic);
    }
    void operator()(const fact::Died& death) const {
        if (rules.is_hero(death.killer.id) && !rules.is_hero(death.who.id)) {
            judge_victory(rules, actor(death.who), content::Downfall::killed);
        }
    }
    void operator()(const fact::Spared& spared) const {
        if (spared.had_yielded) {
            judge_victory(rules, actor(spared.who), content::Downfall::spared);
        }
        if (spared.had_yielded && !spared.robbed) {
            commit(rules, Conduct::spare);
        }
    }
    void operator()(const fact::Bound& bound) const {
        if (rules.is_hero(bound.master.id)) {
            commit(rules, Conduct::bind_spirit);
        }
    }
    void operator()(const fact::Unmasked& unmasked) const {
        if (rules.is_hero(unmasked.who.id)) {
            commit(rules, Conduct::be_unmasked);
        }
    }
    void operator()(const fact::LevelLeft& /*left*/) const {
        for (Actor* other :
             rules.level().actors.within(Rect::around(rules.hero()->pos, view::sight_radius))) {
            forfeit_challenge(rules, *other);
        }
        // Whoever saw a crime here will tell of it, whether they stay or follow.
        settle_rumours(rules, [](const Actor& /*witness*/) { return true; });
    }
    void operator()(const fact::TimePassed& time) const {
        if (time.interrupted && rules.command.hero_atoned) {
            break_vigil(rules);
        }
    }
    void operator()(const fact::DeedDone& done) const { commit(rules, done.deed); }
    void operator()(const fact::Pilfered& /*theft*/) const { commit(rules, Conduct::theft); }
    void operator()(const fact::PassedUnseen& /*passed*/) const {
        commit(rules, Conduct::pass_unseen);
    }
    void operator()(const fact::TaleLaidToRest& /*laid*/) const {
        commit(rules, Conduct::lay_tale);
    }
    void operator()(const auto& /*other*/) const {}
};

} // namespace

void commit(RuleContext& rules, Conduct conduct) {
    for (const DeedRef deed : deeds_of(rules, {&conduct, 1})) {
        commit(rules, deed);
    }
}

void commit(RuleContext& rules, DeedRef deed) {
    if (rules.hero() == nullptr || !still_counts(rules, deed)) {
        return;
    }
    if (!rules.content[deed].witnessed) {
        count(rules, deed);
        return;
    }
    world::WitnessedDeed rumour{deed, rules.level().key};
    for (const Actor* onlooker : onlookers(rules, false)) {
        Actor& witness = *rules.actor(onlooker->id);
        rumour.witnesses.push_back(witness.id);
        if (!std::exchange(witness.mind.reports_at, refuge_of(rules, witness))) {
            rules.emit(fact::Witnessed{witness.id});
        }
    }
    if (!rumour.witnesses.empty()) {
        rules.player.standing.unreported.push_back(std::move(rumour));
    }
}

void review_witnesses(RuleContext& rules) {
    settle_rumours(rules, [&](const Actor& witness) { return has_got_away(rules, witness); });
}

void atone(RuleContext& rules, content::Penance penance) {
    const int due = penance_due(rules, penance);
    const bool money = penance == content::Penance::money;
    if (money) {
        rules.player.money -= std::min(due, rules.player.money);
    } else {
        rules.command.idle_turns += due;
    }
    ++rules.player.standing.atonements;
    rules.command.hero_atoned = true;
    change_honour(rules, {rules.tuning.honour.atonement,
                          money ? fact::HonourReason::alms : fact::HonourReason::vigil});
}

void review_challenge(RuleContext& rules, Actor& foe) {
    constexpr int challenge_reach = 9;
    if (!foe.conditions.empty() && rules.hero() != nullptr &&
        !within(foe.pos, rules.hero()->pos, challenge_reach)) {
        forfeit_challenge(rules, foe);
    }
}

void judge_conduct(RuleContext& rules, const Fact& fact) {
    fact.visit(Judge{rules});
}

} // namespace andon::rules
