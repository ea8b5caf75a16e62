#include "rules/perception.hpp"

#include "rules/senses.hpp"
#include "rules/society.hpp"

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

Perception perceive(const Setting& setting, const Actor& watcher) {
    Perception perception{{}, watcher.pos};
    const bool sleeping = watcher.mind.awareness == Awareness::asleep;
    const int range = std::max(smell_range(setting, watcher),
                               sleeping ? -1 : sight_range(setting, watcher, Brightness::bright));
    if (range < 0) {
        return perception;
    }
    for (const Actor* other : setting.level().actors.within(Rect::around(watcher.pos, range))) {
        if (other == &watcher || !perceives(setting, watcher, *other)) {
            continue;
        }
        Sighting seen{other->id, other->kind, other->pos};
        seen.asleep = other->mind.awareness == Awareness::asleep;
        seen.outsider = setting.is_hero(*other);
        if (is_foe(setting, watcher, *other)) {
            seen.passes_for_friend = is_fooled(setting, watcher, *other);
            seen.relation = seen.passes_for_friend ? Relation::neutral : Relation::foe;
        } else if (are_friends(setting, watcher, *other)) {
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
