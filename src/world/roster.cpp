#include "world/roster.hpp"

namespace andon::world {

namespace {

template <class Pointer, class Map>
std::vector<Pointer> gather_within(const Map& places, Rect area) {
    constexpr std::size_t usual_crowd = 16;
    std::vector<Pointer> found;
    found.reserve(usual_crowd);
    each_within(places, area, [&](Pos /*pos*/, Actor* actor) { found.push_back(actor); });
    return found;
}

template <class Map>
auto gather_all(Map& actors) {
    std::vector<decltype(&actors.begin()->second)> found;
    found.reserve(actors.size());
    for (auto& entry : actors) {
        found.push_back(&entry.second);
    }
    return found;
}

} // namespace

Roster::Roster(const Roster& other) : actors_(other.actors_) {
    index();
}

Roster& Roster::operator=(Roster other) noexcept {
    actors_.swap(other.actors_);
    places_.swap(other.places_);
    return *this;
}

std::vector<Actor*> Roster::within(Rect area) {
    return gather_within<Actor*>(places_, area);
}

std::vector<const Actor*> Roster::within(Rect area) const {
    return gather_within<const Actor*>(places_, area);
}

std::vector<Actor*> Roster::all() {
    return gather_all(actors_);
}

std::vector<const Actor*> Roster::all() const {
    return gather_all(actors_);
}

Actor& Roster::add(Actor actor) {
    const ActorId id = actor.id;
    Actor& added = actors_.emplace(id, std::move(actor)).first->second;
    places_[added.pos] = &added;
    return added;
}

Actor Roster::remove(ActorId id) {
    Actor actor = std::move(actors_.extract(id).mapped());
    places_.erase(actor.pos);
    return actor;
}

void Roster::move(Actor& actor, Pos to) {
    if (Actor* other = at(to)) {
        std::swap(places_[actor.pos], places_[to]);
        std::swap(actor.pos, other->pos);
        return;
    }
    auto entry = places_.extract(actor.pos);
    entry.key() = actor.pos = to;
    places_.insert(std::move(entry));
}

void Roster::index() {
    places_.clear();
    for (auto& [id, actor] : actors_) {
        if (actor.id != id || !places_.emplace(actor.pos, &actor).second) {
            throw Failure("two stored creatures share a cell or an id");
        }
    }
}

} // namespace andon::world
