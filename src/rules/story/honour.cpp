#include "rules/story/honour.hpp"

#include "base/text.hpp"
#include "rules/body.hpp"
#include "rules/combat.hpp"
#include "rules/conditions.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

using content::Conduct;
using content::DeedRef;

/// A witness this far from the hero has got away.
constexpr int out_of_reach = 14;
constexpr int knows_the_watch_within = 40;

bool applies(const ReadContext& rules, DeedRef deed) {
    const content::DeedDef& def = rules.content[deed];
    const world::Player& player = rules.world().player;
    const int* times = find_in(player.standing.counted, deed);
    return (def.classes.empty() || contains(def.classes, player.role)) &&
           (!def.most || times == nullptr || *times < *def.most);
}

bool is_citizen(const ReadContext& rules, const content::CreatureDef& kind) {
    return kind.is(CreatureTrait::person) && rules.content[kind.faction].lawful;
}

/// Those who see the hero, and would tell. `as_known`, it is by what the hero sees of them.
std::vector<const Actor*> onlookers(const ReadContext& rules, bool as_known) {
    const Actor& hero = *rules.hero();
    auto near =
        rules.level().actors.within(Rect::around(hero.pos, rules.tuning.senses.alert.light));
    std::erase_if(near, [&](const Actor* other) {
        const content::CreatureRef kind = as_known ? apparent_kind(rules, *other) : other->kind;
        return other == &hero || !other->is_alive() || !is_citizen(rules, rules.content[kind]) ||
               (as_known && !hero_sees(rules, *other)) || !perceives(rules, *other, hero);
    });
    return near;
}

void enter_in_ledger(RuleContext& rules, int change, const std::string& reason) {
    world::Standing& standing = rules.player.standing;
    standing.honour += change;
    standing.ledger.push_back({rules.now().whole_turns(), change, reason});
    tell(rules, fmt::format("{}: {:+} honour.", reason, change),
         change < 0 ? Tone::warning : Tone::good);
}

void count(RuleContext& rules, DeedRef deed) {
    ++rules.player.standing.counted[deed];
    enter_in_ledger(rules, rules.content[deed].honour, rules.content[deed].text);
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

bool is_helpless(const ReadContext& rules, const Actor& victim) {
    return victim.mind.stance == world::Stance::yielded || is_unaware(rules, victim, *rules.hero());
}

std::optional<Conduct> conduct_of_killing(const ReadContext& rules, const Actor& foe,
                                          const content::CreatureDef& kind, bool helpless) {
    if (kind.is(CreatureTrait::spirit) && !foe.mind.master) {
        return Conduct::lay_spirit;
    }
    if (is_citizen(rules, kind)) {
        return Conduct::murder;
    }
    const bool sparable = foe.mind.stance == world::Stance::yielded ||
                          foe.mind.stance == world::Stance::spared ||
                          (helpless && kind.strategy<content::strategy::Yield>() != nullptr);
    return sparable ? std::optional{Conduct::kill_sparable} : std::nullopt;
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
        tell(rules, "They saw your face, and they will not rest.", Tone::warning);
    }
}

} // namespace

std::vector<DeedRef> deeds_of(const ReadContext& rules, std::span<const Conduct> conducts) {
    std::vector<DeedRef> deeds =
        conducts.empty() ? std::vector<DeedRef>{} : rules.content.all<content::DeedDef>();
    std::erase_if(deeds, [&](DeedRef deed) { return !contains(conducts, rules.content[deed].on); });
    return deeds;
}

void commit(RuleContext& rules, Conduct conduct) {
    for (const DeedRef deed : deeds_of(rules, {&conduct, 1})) {
        commit(rules, deed);
    }
}

void commit(RuleContext& rules, DeedRef deed) {
    if (rules.hero() == nullptr || !applies(rules, deed)) {
        return;
    }
    if (!rules.content[deed].witnessed) {
        count(rules, deed);
        return;
    }
    world::WitnessedDeed rumour{deed, rules.level().key};
    for (const Actor* onlooker : onlookers(rules, false)) {
        Actor& witness = *rules.level().actors.find(onlooker->id);
        rumour.witnesses.push_back(witness.id);
        if (!std::exchange(witness.mind.reports_at, refuge_of(rules, witness))) {
            report(rules, witness, "have seen it, and will tell!", Tone::warning);
        }
    }
    if (!rumour.witnesses.empty()) {
        rules.player.standing.unreported.push_back(std::move(rumour));
    }
}

int foreseen_change(const ReadContext& rules, DeedRef deed) {

    const bool counts =
        applies(rules, deed) && (!rules.content[deed].witnessed || !onlookers(rules, true).empty());
    return counts ? rules.content[deed].honour : 0;
}

std::optional<std::string> foreseen_cost(const ReadContext& rules, std::span<const DeedRef> deeds) {
    int cost = 0;
    std::vector<std::string> reasons;
    for (const DeedRef deed : deeds) {
        if (const int change = foreseen_change(rules, deed); change < 0) {
            cost -= change;
            reasons.push_back(rules.content[deed].text);
        }
    }
    if (cost == 0) {
        return std::nullopt;
    }
    return fmt::format("It would cost {} honour ({}).", cost, joined(reasons, "; "));
}

std::vector<Conduct> conduct_of_attack(const ReadContext& rules, const Actor& victim,
                                       bool by_magic) {
    const content::CreatureDef& kind = rules.content[apparent_kind(rules, victim)];
    const bool threatens = victim.mind.awareness >= Awareness::searching &&
                           attitude_of(rules, victim) == view::Attitude::hostile;
    std::vector<Conduct> conducts;
    if (!kind.is(CreatureTrait::person) || kind.is(CreatureTrait::spirit) || threatens ||
        rules.is_hero(victim)) {
        return conducts;
    }
    if (is_helpless(rules, victim)) {
        conducts.push_back(Conduct::strike_helpless);
    }
    if (attitude_of(rules, victim) == view::Attitude::peaceful) {
        conducts.push_back(Conduct::assault);
    }
    if (by_magic) {
        conducts.push_back(Conduct::harm_by_magic);
    }
    return conducts;
}

bool could_be_spared(const ReadContext& rules, const Actor& victim) {
    return conduct_of_killing(rules, victim, rules.content[apparent_kind(rules, victim)],
                              is_helpless(rules, victim)) == Conduct::kill_sparable;
}

void judge_attack(RuleContext& rules, const Actor& attacker, const Actor& victim, bool by_magic) {
    if (!rules.is_hero(attacker) || std::ranges::count(rules.victims, victim.id, &Victim::id) > 0) {
        return;
    }
    rules.victims.push_back({victim.id, is_helpless(rules, victim)});
    for (const Conduct conduct : conduct_of_attack(rules, victim, by_magic)) {
        commit(rules, conduct);
    }
}

void judge_victory(RuleContext& rules, const Actor& foe, content::Downfall how) {
    const Victim* blow =
        find_where(rules.victims, [&](const Victim& each) { return each.id == foe.id; });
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
        if (foe.max_hp > rules.hero()->hp) {
            commit(rules, Conduct::beat_stronger);
        }
    }
}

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

void review_witnesses(RuleContext& rules) {
    std::vector<world::WitnessedDeed>& unreported = rules.player.standing.unreported;
    for (world::WitnessedDeed& rumour : std::exchange(unreported, {})) {
        world::Level& level = rules.world().levels.at(rumour.level);
        std::erase_if(rumour.witnesses,
                      [&](ActorId id) { return level.actors.find(id) == nullptr; });
        const bool told = std::ranges::any_of(rumour.witnesses, [&](ActorId id) {
            return &level != &rules.level() || has_got_away(rules, *level.actors.find(id));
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

int penance_due(const ReadContext& rules, content::Penance penance) {
    const content::HonourTuning& honour = rules.tuning.honour;
    return (rules.world().player.standing.atonements + 1) *
           (penance == content::Penance::money ? honour.atonement_mon : honour.atonement_turns);
}

void break_vigil(RuleContext& rules) {
    --rules.player.standing.atonements;
    enter_in_ledger(rules, -rules.tuning.honour.atonement, "Broke off a vigil");
}

void atone(RuleContext& rules, content::Penance penance) {
    const int due = penance_due(rules, penance);
    const bool money = penance == content::Penance::money;
    rules.player.money -= money ? std::min(due, rules.player.money) : 0;
    rules.idle_turns += money ? 0 : due;
    ++rules.player.standing.atonements;
    enter_in_ledger(rules, rules.tuning.honour.atonement,
                    money ? "Atoned with alms" : "Atoned with a vigil");
}

} // namespace andon::rules
