// Breaks off to relight a doused lamp or shut an opened door.
#include "rules/awareness.hpp"
#include "rules/minds/strategies.hpp"

namespace andon::rules {

namespace {

/// A lamp is not worth lighting under the nose of something that puts lamps out.
bool is_futile(const Thought& thought, Pos pos) {
    return thought.disorder_at(pos) == content::Cue::relights &&
           std::ranges::any_of(thought.perception.others, [&](const Sighting& other) {
               return thought.content[other.kind].strategy<strategy::DouseLights>() != nullptr;
           });
}

} // namespace

Choice choose(Thought& thought, const strategy::Tend& /*tend*/) {
    constexpr int patience_turns = 25;
    constexpr int round_turns = 12;
    world::Mind& mind = thought.mind;
    if (!mind.chore) {
        mind.chore = thought.now >= mind.chore_until ? thought.disorder_in_view() : std::nullopt;
        if (!mind.chore) {
            return std::nullopt;
        }
        mind.chore_until = thought.now + turns(patience_turns);
        // It stops to look first, so that whoever has just opened a door can come through it.
        if (*mind.chore != thought.self.pos) {
            return action::Face{{direction_towards(thought.self.pos, *mind.chore)}};
        }
    }
    const Pos pos = *mind.chore;
    if (!thought.can_touch(pos)) {
        if (const Choice step =
                thought.now < mind.chore_until ? thought.operate(pos) : std::nullopt) {
            return step;
        }
    } else if (thought.disorder_at(pos) && thought.is_unobstructed(pos) &&
               !is_futile(thought, pos)) {
        thought.says = thought.disorder_at(pos);
        // It goes on with its round after a lamp, or two that keep going out would hold it for
        // ever.
        mind.chore_until =
            thought.now + turns(thought.says == content::Cue::relights ? round_turns : 0);
        mind.chore.reset();
        return thought.operate(pos);
    }
    // It cannot be got at or put right, so it is left for good.
    if (!thought.can_touch(pos) || thought.disorder_at(pos)) {
        note(mind, pos);
    }
    mind.chore.reset();
    mind.chore_until = {};
    return std::nullopt;
}

} // namespace andon::rules
