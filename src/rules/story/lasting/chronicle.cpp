#include "rules/story/lasting/chronicle.hpp"

#include "rules/query/story/campaign.hpp"

namespace andon::rules {

namespace {

using content::Lapse;
using content::Manner;

void lapse(RuleContext& rules, Lapse how, ActorId other) {
    constexpr int excused_turns = 20;
    constexpr int lapses_to_darkness = 25;
    const content::VowRef vow = rules.story().plan.terms.vow;
    world::Chronicle& chronicle = rules.player.chronicle;
    if (!vow || rules.content[vow].lapse != how || rules.now() < chronicle.excused_until ||
        rules.kind_of(*rules.actor(other)).is(CreatureTrait::spirit)) {
        return;
    }
    ++chronicle.lapses;
    chronicle.excused_until = rules.now() + turns(excused_turns);
    int& lanterns = rules.world().lanterns;
    lanterns = std::max(0, lanterns - std::max(1, most_lanterns(rules) / lapses_to_darkness));
    rules.emit(fact::VowLapsed{vow, lanterns});
}

Manner manner_of(const ReadContext& rules, const fact::RunEnded& death) {
    switch (death.means) {
    case Means::fire:
    case Means::fuse:
        return Manner::fire;
    case Means::condition:
        return Manner::wasting;
    case Means::ground:
        return Manner::ground;
    case Means::spell:
        return Manner::magic;
    default:
        break;
    }
    if (death.killer && rules.content[death.killer].is(CreatureTrait::spirit)) {
        return Manner::spirit;
    }
    return death.killer_in_dark ? Manner::dark : Manner::blade;
}

} // namespace

void keep_chronicle(RuleContext& rules, const Fact& fact) {
    if (const auto* died = fact.as<fact::Died>(); died != nullptr && died->for_hero) {
        lapse(rules, Lapse::killing, died->who.id);
    } else if (const auto* noticed = fact.as<fact::Noticed>();
               noticed != nullptr && rules.is_hero(noticed->target.id)) {
        lapse(rules, Lapse::being_seen, noticed->who.id);
    } else if (const auto* woke = fact.as<fact::ThingWoke>()) {
        rules.player.chronicle.woken.push_back(woke->power);
    } else if (const auto* ended = fact.as<fact::RunEnded>();
               ended != nullptr && ended->fate == view::Fate::died) {
        rules.player.chronicle.died = manner_of(rules, *ended);
    }
}

} // namespace andon::rules
