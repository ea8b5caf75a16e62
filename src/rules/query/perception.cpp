#include "rules/query/perception.hpp"

#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

const Sighting* Perception::find(ActorId id) const {
    return find_where(others, [&](const Sighting& each) { return each.id == id; });
}

const Sighting* Perception::at(Pos pos) const {
    return find_where(others, [&](const Sighting& each) { return each.pos == pos; });
}

const Sighting* Perception::nearest(Relation relation) const {
    return find_where(others, [&](const Sighting& each) { return each.relation == relation; });
}

const Sighting* Perception::nearest(content::CreatureRef kind) const {
    return find_where(others, [&](const Sighting& each) { return each.kind == kind; });
}

const Sighting* Perception::chosen_foe(const world::Mind& mind) const {
    const Sighting* closest = nearest(Relation::foe);
    const Sighting* quarry = mind.lead ? find(mind.lead->quarry) : nullptr;
    const bool keeps_quarry =
        quarry != nullptr && quarry->relation == Relation::foe &&
        steps_between(origin, quarry->pos) <= steps_between(origin, closest->pos);
    return keeps_quarry ? quarry : closest;
}

Perception perceive(const ReadContext& rules, const Actor& watcher) {
    Perception perception{{}, watcher.pos};
    const bool sleeping = watcher.mind.awareness == Awareness::asleep;
    const int range = std::max(smell_range(rules, watcher),
                               sleeping ? -1 : sight_range(rules, watcher, Brightness::bright));
    if (range < 0) {
        return perception;
    }
    for (const Actor* other : rules.level().actors.within(Rect::around(watcher.pos, range))) {
        if (other == &watcher || !perceives(rules, watcher, *other)) {
            continue;
        }
        Sighting seen{other->id, other->kind, other->pos};
        seen.asleep = other->mind.awareness == Awareness::asleep;
        seen.outsider = rules.is_hero(*other);
        if (is_foe(rules, watcher, *other)) {
            seen.passes_for_friend = is_fooled(rules, watcher, *other);
            seen.relation = seen.passes_for_friend ? Relation::neutral : Relation::foe;
        } else if (are_friends(rules, watcher, *other)) {
            seen.relation = Relation::friendly;
            seen.hunting =
                other->mind.awareness == Awareness::hunting ? other->mind.lead : std::nullopt;
        }
        perception.others.push_back(seen);
    }
    std::ranges::sort(perception.others, {}, [&](const Sighting& each) {
        return std::pair{squared_distance(watcher.pos, each.pos), each.id};
    });
    return perception;
}

} // namespace andon::rules
