#include "rules/query/story/conduct.hpp"

#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

namespace {

using content::Conduct;
using content::DeedRef;

} // namespace

bool still_counts(const ReadContext& rules, DeedRef deed) {
    const content::DeedDef& def = rules.content[deed];
    const world::Player& player = rules.world().player;
    const int* times = find_in(player.standing.counted, deed);
    return !contains(rules.world().story.killed_by_others, def.for_killing) &&
           (def.classes.empty() || contains(def.classes, player.role)) &&
           (!def.most || times == nullptr || *times < *def.most);
}

bool is_citizen(const ReadContext& rules, const content::CreatureDef& kind) {
    return kind.is(CreatureTrait::person) && rules.content[kind.faction].lawful;
}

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
                          (helpless && kind.is(CreatureTrait::yields));
    return sparable ? std::optional{Conduct::kill_sparable} : std::nullopt;
}

std::vector<DeedRef> deeds_of(const ReadContext& rules, std::span<const Conduct> conducts) {
    std::vector<DeedRef> deeds =
        conducts.empty() ? std::vector<DeedRef>{} : rules.content.all<content::DeedDef>();
    std::erase_if(deeds, [&](DeedRef deed) { return !contains(conducts, rules.content[deed].on); });
    return deeds;
}

int foreseen_change(const ReadContext& rules, DeedRef deed) {

    const bool counts = still_counts(rules, deed) &&
                        (!rules.content[deed].witnessed || !onlookers(rules, true).empty());
    return counts ? rules.content[deed].honour : 0;
}

std::vector<DeedRef> costly_deeds(const ReadContext& rules, std::span<const DeedRef> deeds) {
    std::vector<DeedRef> costly;
    std::ranges::copy_if(deeds, std::back_inserter(costly),
                         [&](DeedRef deed) { return foreseen_change(rules, deed) < 0; });
    return costly;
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

int penance_due(const ReadContext& rules, content::Penance penance) {
    const content::HonourTuning& honour = rules.tuning.honour;
    return (rules.world().player.standing.atonements + 1) *
           (penance == content::Penance::money ? honour.atonement_mon : honour.atonement_turns);
}

} // namespace andon::rules
