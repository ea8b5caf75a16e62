// Bites or bolts when a stranger comes near. A bolt is noisy, which makes the animal a decoy.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Startle& startle) {
    constexpr int too_close = 2;
    constexpr int bolt_turns = 4;
    world::Mind& mind = thought.mind;
    const Sighting* stranger = find_where(thought.perception.others, [](const Sighting& other) {
        return other.relation != Relation::friendly && !other.asleep;
    });
    if (thought.now < mind.bolt_until) {
        // Wherever it fetches up is its new haunt.
        mind.home = thought.self.pos;
        return thought.flee_from(
            stranger != nullptr ? stranger->pos : thought.self.pos + opposite(thought.self.facing));
    }
    // It is used to its neighbours: only someone it has no place for, or a blow, sets it off.
    const bool alarming = stranger != nullptr &&
                          steps_between(thought.self.pos, stranger->pos) <= too_close &&
                          (stranger->outsider || stranger->relation == Relation::foe);
    if (!alarming) {
        return std::nullopt;
    }
    if (thought.rng.percent(startle.bites)) {
        const Choice bite = thought.strike(*stranger);
        if (bite) {
            thought.take_against(*stranger);
        }
        return bite.value_or(action::Wait{});
    }
    mind.bolt_until = thought.now + turns(bolt_turns);
    thought.clatters = true;
    return thought.flee_from(stranger->pos);
}

} // namespace andon::rules
