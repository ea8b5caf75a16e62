// The actors of one level, found by id or by place. References stay valid until one is removed.
#pragma once

#include "base/search.hpp"
#include "world/actor.hpp"

#include <map>

namespace andon::world {

/// Visits the entries of a map from cells that lie in an area, skipping the rest row by row.
template <class Map, class Visit>
void each_within(Map& map, Rect area, Visit visit) {
    auto entry = map.lower_bound(area.origin());
    while (entry != map.end() && entry->first.y <= area.bottom()) {
        const Pos pos = entry->first;
        if (area.contains(pos)) {
            visit(pos, entry->second);
            ++entry;
        } else {
            entry = map.lower_bound({area.x, pos.x < area.x ? pos.y : pos.y + 1});
        }
    }
}

class Roster {
public:
    Roster() = default;
    Roster(const Roster& other);
    Roster(Roster&& other) noexcept = default;
    Roster& operator=(Roster other) noexcept;
    ~Roster() = default;

    Actor* find(ActorId id) { return find_in(actors_, id); }
    const Actor* find(ActorId id) const { return find_in(actors_, id); }
    Actor* at(Pos pos) { return standing_at(pos); }
    const Actor* at(Pos pos) const { return standing_at(pos); }
    /// In reading order.
    std::vector<Actor*> within(Rect area);
    std::vector<const Actor*> within(Rect area) const;
    /// In order of id.
    std::vector<Actor*> all();
    std::vector<const Actor*> all() const;

    /// Its cell must be vacant.
    Actor& add(Actor actor);
    Actor remove(ActorId id);
    /// If someone stands there, the two change places.
    void move(Actor& actor, Pos to);

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, actors_);
        if constexpr (is_loading<Archive>) {
            index();
        }
    }

private:
    Actor* standing_at(Pos pos) const {
        const auto found = places_.find(pos);
        return found == places_.end() ? nullptr : found->second;
    }
    void index();

    std::map<ActorId, Actor> actors_;
    std::map<Pos, Actor*> places_;
};

} // namespace andon::world
