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

bool applies(const Setting& setting, DeedRef deed) {
    const content::DeedDef& def = setting.content[deed];
    const world::Player& player = setting.world().player;
    const int* times = find_in(player.standing.counted, deed);
    return (def.classes.empty() || contains(def.classes, player.role)) &&
           (!def.most || times == nullptr || *times < *def.most);
}

bool is_citizen(const Setting& setting, const content::CreatureDef& kind) {
    return kind.is(CreatureTrait::person) && setting.content[kind.faction].lawful;
}

/// Those who see the hero, and would tell. `as_known`, it is by what the hero sees of them.
std::vector<const Actor*> onlookers(const Setting& setting, bool as_known) {
    const Actor& hero = *setting.hero();
    auto near =
        setting.level().actors.within(Rect::around(hero.pos, setting.tuning.senses.alert.light));
    std::erase_if(near, [&](const Actor* other) {
        const content::CreatureRef kind = as_known ? apparent_kind(setting, *other) : other->kind;
        return other == &hero || !other->is_alive() ||
               !is_citizen(setting, setting.content[kind]) ||
               (as_known && !hero_sees(setting, *other)) || !perceives(setting, *other, hero);
    });
    return near;
}

void enter_in_ledger(Turn& turn, int change, const std::string& reason) {
    world::Standing& standing = turn.player.standing;
    standing.honour += change;
    standing.ledger.push_back({turn.now().whole_turns(), change, reason});
    tell(turn, fmt::format("{}: {:+} honour.", reason, change),
         change < 0 ? Tone::warning : Tone::good);
}

void count(Turn& turn, DeedRef deed) {
    ++turn.player.standing.counted[deed];
    enter_in_ledger(turn, turn.content[deed].honour, turn.content[deed].text);
}

/// To the nearest authority, or failing that, straight away from the hero.
Pos refuge_of(const Setting& setting, const Actor& witness) {
    auto watch = setting.level().actors.within(Rect::around(witness.pos, knows_the_watch_within));
    std::erase_if(watch, [&](const Actor* other) {
        return !setting.kind_of(*other).is(CreatureTrait::authority);
    });
    const auto* nearest = find_least(
        watch, [&](const Actor* other) { return squared_distance(witness.pos, other->mind.home); });
    const Pos away =
        offset(direction_towards(setting.hero()->pos, witness.pos)) * (2 * out_of_reach);
    return nearest != nullptr ? (*nearest)->mind.home
                              : setting.level().area().nearest_to(witness.pos + away);
}

bool has_got_away(const Setting& setting, const Actor& witness) {
    return steps_between(witness.pos, setting.hero()->pos) > out_of_reach ||
           std::ranges::any_of(setting.level().actors.within(Rect::around(witness.pos, 2)),
                               [&](const Actor* other) {
                                   return setting.kind_of(*other).is(CreatureTrait::authority);
                               });
}

bool is_helpless(const Setting& setting, const Actor& victim) {
    return victim.mind.stance == world::Stance::yielded ||
           is_unaware(setting, victim, *setting.hero());
}

std::optional<Conduct> conduct_of_killing(const Setting& setting, const Actor& foe,
                                          const content::CreatureDef& kind, bool helpless) {
    if (kind.is(CreatureTrait::spirit) && !foe.mind.master) {
        return Conduct::lay_spirit;
    }
    if (is_citizen(setting, kind)) {
        return Conduct::murder;
    }
    const bool sparable = foe.mind.stance == world::Stance::yielded ||
                          foe.mind.stance == world::Stance::spared ||
                          (helpless && kind.strategy<content::strategy::Yield>() != nullptr);
    return sparable ? std::optional{Conduct::kill_sparable} : std::nullopt;
}

void judge_killing(Turn& turn, const Actor& foe, bool helpless) {
    if (const auto conduct = conduct_of_killing(turn, foe, turn.kind_of(foe), helpless)) {
        commit(turn, *conduct);
    }
    const auto was_witness = [&](const world::Rumour& rumour) {
        return contains(rumour.witnesses, foe.id);
    };
    if (turn.tuning.honour.vengeful_ghost &&
        std::ranges::any_of(turn.player.standing.unreported, was_witness)) {
        turn.story().awaited.push_back({{}, turn.tuning.honour.vengeful_ghost});
        tell(turn, "They saw your face, and they will not rest.", Tone::warning);
    }
}

} // namespace

std::vector<DeedRef> deeds_of(const Setting& setting, std::span<const Conduct> conducts) {
    std::vector<DeedRef> deeds =
        conducts.empty() ? std::vector<DeedRef>{} : setting.content.all<content::DeedDef>();
    std::erase_if(deeds,
                  [&](DeedRef deed) { return !contains(conducts, setting.content[deed].on); });
    return deeds;
}

void commit(Turn& turn, Conduct conduct) {
    for (const DeedRef deed : deeds_of(turn, {&conduct, 1})) {
        commit(turn, deed);
    }
}

void commit(Turn& turn, DeedRef deed) {
    if (turn.hero() == nullptr || !applies(turn, deed)) {
        return;
    }
    if (!turn.content[deed].witnessed) {
        count(turn, deed);
        return;
    }
    world::Rumour rumour{deed, turn.level().key};
    for (const Actor* onlooker : onlookers(turn, false)) {
        Actor& witness = *turn.level().actors.find(onlooker->id);
        rumour.witnesses.push_back(witness.id);
        if (!std::exchange(witness.mind.reports_at, refuge_of(turn, witness))) {
            report(turn, witness, "have seen it, and will tell!", Tone::warning);
        }
    }
    if (!rumour.witnesses.empty()) {
        turn.player.standing.unreported.push_back(std::move(rumour));
    }
}

int foreseen_change(const Setting& setting, DeedRef deed) {

    const bool counts = applies(setting, deed) &&
                        (!setting.content[deed].witnessed || !onlookers(setting, true).empty());
    return counts ? setting.content[deed].honour : 0;
}

std::optional<std::string> foreseen_cost(const Setting& setting, std::span<const DeedRef> deeds) {
    int cost = 0;
    std::vector<std::string> reasons;
    for (const DeedRef deed : deeds) {
        if (const int change = foreseen_change(setting, deed); change < 0) {
            cost -= change;
            reasons.push_back(setting.content[deed].text);
        }
    }
    if (cost == 0) {
        return std::nullopt;
    }
    return fmt::format("It would cost {} honour ({}).", cost, joined(reasons, "; "));
}

std::vector<Conduct> conduct_of_attack(const Setting& setting, const Actor& victim, bool by_magic) {
    const content::CreatureDef& kind = setting.content[apparent_kind(setting, victim)];
    const bool threatens = victim.mind.awareness >= Awareness::searching &&
                           attitude_of(setting, victim) == view::Attitude::hostile;
    std::vector<Conduct> conducts;
    if (!kind.is(CreatureTrait::person) || kind.is(CreatureTrait::spirit) || threatens ||
        setting.is_hero(victim)) {
        return conducts;
    }
    if (is_helpless(setting, victim)) {
        conducts.push_back(Conduct::strike_helpless);
    }
    if (attitude_of(setting, victim) == view::Attitude::peaceful) {
        conducts.push_back(Conduct::assault);
    }
    if (by_magic) {
        conducts.push_back(Conduct::harm_by_magic);
    }
    return conducts;
}

bool could_be_spared(const Setting& setting, const Actor& victim) {
    return conduct_of_killing(setting, victim, setting.content[apparent_kind(setting, victim)],
                              is_helpless(setting, victim)) == Conduct::kill_sparable;
}

void judge_attack(Turn& turn, const Actor& attacker, const Actor& victim, bool by_magic) {
    if (!turn.is_hero(attacker) || std::ranges::count(turn.victims, victim.id, &Victim::id) > 0) {
        return;
    }
    turn.victims.push_back({victim.id, is_helpless(turn, victim)});
    for (const Conduct conduct : conduct_of_attack(turn, victim, by_magic)) {
        commit(turn, conduct);
    }
}

void judge_victory(Turn& turn, const Actor& foe, content::Downfall how) {
    const Victim* blow =
        find_where(turn.victims, [&](const Victim& each) { return each.id == foe.id; });
    const bool helpless = blow != nullptr && blow->helpless;
    const bool fought =
        how == content::Downfall::killed || foe.mind.stance == world::Stance::yielded;
    if (how == content::Downfall::killed) {
        judge_killing(turn, foe, helpless);
    }
    if (fought && !helpless && !is_citizen(turn, turn.kind_of(foe))) {
        if (is_in(turn.content, foe, State::challenged)) {
            commit(turn, Conduct::win_challenge);
        }
        if (foe.max_hp > turn.hero()->hp) {
            commit(turn, Conduct::beat_stronger);
        }
    }
}

void forfeit_challenge(Turn& turn, Actor& foe) {
    constexpr int still_willing = 50; // A percentage of health.
    const world::Condition* challenge =
        find_where(foe.conditions, [&](const world::Condition& each) {
            return turn.content[each.kind].prowess.states.has(State::challenged);
        });
    if (challenge != nullptr && foe.mind.stance == world::Stance::free &&
        foe.health() > still_willing) {
        cure(turn, foe, challenge->kind);
        commit(turn, Conduct::flee_challenge);
    }
}

void review_witnesses(Turn& turn) {
    std::vector<world::Rumour>& unreported = turn.player.standing.unreported;
    for (world::Rumour& rumour : std::exchange(unreported, {})) {
        world::Level& level = turn.world().levels.at(rumour.level);
        std::erase_if(rumour.witnesses,
                      [&](ActorId id) { return level.actors.find(id) == nullptr; });
        const bool told = std::ranges::any_of(rumour.witnesses, [&](ActorId id) {
            return &level != &turn.level() || has_got_away(turn, *level.actors.find(id));
        });
        if (told) {
            count(turn, rumour.deed);
            for (const ActorId id : rumour.witnesses) {
                level.actors.find(id)->mind.reports_at.reset();
            }
        } else if (!rumour.witnesses.empty()) {
            unreported.push_back(std::move(rumour));
        }
    }
}

int penance_due(const Setting& setting, content::Penance penance) {
    const content::HonourTuning& honour = setting.tuning.honour;
    return (setting.world().player.standing.atonements + 1) *
           (penance == content::Penance::money ? honour.atonement_mon : honour.atonement_turns);
}

void break_vigil(Turn& turn) {
    --turn.player.standing.atonements;
    enter_in_ledger(turn, -turn.tuning.honour.atonement, "Broke off a vigil");
}

void atone(Turn& turn, content::Penance penance) {
    const int due = penance_due(turn, penance);
    const bool money = penance == content::Penance::money;
    turn.player.money -= money ? std::min(due, turn.player.money) : 0;
    turn.idle_turns += money ? 0 : due;
    ++turn.player.standing.atonements;
    enter_in_ledger(turn, turn.tuning.honour.atonement,
                    money ? "Atoned with alms" : "Atoned with a vigil");
}

} // namespace andon::rules
