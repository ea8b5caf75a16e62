// Bites or bolts when a stranger comes near. A bolt is noisy, which makes the animal a decoy.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Startle& startle) {
    constexpr int too_close = 2;
    constexpr int bolt_turns = 4;
    world::Mind& mind = ai.mind;
    Ticks& bolts_until = mind.strategies.of<world::state::Startle>().bolts_until;
    const Sighting* stranger = find_where(ai.perception.others, [](const Sighting& other) {
        return other.relation != Relation::friendly && !other.asleep;
    });
    if (ai.now < bolts_until) {
        // Wherever it fetches up is its new haunt.
        mind.home = ai.self.pos;
        return ai.flee_from(stranger != nullptr ? stranger->pos
                                                : ai.self.pos + opposite(ai.self.facing));
    }
    // It is used to its neighbours: only someone it has no place for, or a blow, sets it off.
    const bool alarming = stranger != nullptr &&
                          steps_between(ai.self.pos, stranger->pos) <= too_close &&
                          (stranger->outsider || stranger->relation == Relation::foe);
    if (!alarming) {
        return std::nullopt;
    }
    if (ai.rng.percent(startle.bites)) {
        const Decision bite = ai.strike(*stranger);
        if (bite) {
            ai.take_against(*stranger);
        }
        return bite.value_or(action::Wait{});
    }
    bolts_until = ai.now + turns(bolt_turns);
    ai.clatters = true;
    return ai.flee_from(stranger->pos);
}

} // namespace andon::rules
