// Breaks off to relight a doused lamp or shut an opened door.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

namespace {

/// A lamp is not worth lighting under the nose of something that puts lamps out.
bool is_futile(const AiContext& ai, Pos pos) {
    return ai.disorder_at(pos) == content::Cue::relights &&
           std::ranges::any_of(ai.perception.others, [&](const Sighting& other) {
               return ai.content[other.kind].is(CreatureTrait::douses);
           });
}

} // namespace

Decision choose(AiContext& ai, const strategy::Tend& /*tend*/) {
    constexpr int patience_turns = 25;
    constexpr int round_turns = 12;
    world::state::Tend& duty = ai.mind.strategies.of<world::state::Tend>();
    if (!duty.chore) {
        duty.chore = ai.now >= duty.until ? ai.disorder_in_view() : std::nullopt;
        if (!duty.chore) {
            return std::nullopt;
        }
        duty.until = ai.now + turns(patience_turns);
        // It stops to look first, so that whoever has just opened a door can come through it.
        if (*duty.chore != ai.self.pos) {
            return action::Face{{direction_towards(ai.self.pos, *duty.chore)}};
        }
    }
    const Pos pos = *duty.chore;
    if (!ai.can_touch(pos)) {
        if (const Decision step = ai.now < duty.until ? ai.operate(pos) : std::nullopt) {
            return step;
        }
    } else if (ai.disorder_at(pos) && ai.is_unobstructed(pos) && !is_futile(ai, pos)) {
        ai.says = ai.disorder_at(pos);
        // It goes on with its round after a lamp, or two that keep going out would hold it for
        // ever.
        duty.until = ai.now + turns(ai.says == content::Cue::relights ? round_turns : 0);
        duty.chore.reset();
        return ai.operate(pos);
    }
    // It cannot be got at or put right, so it is left for good.
    if (!ai.can_touch(pos) || ai.disorder_at(pos)) {
        ai.mind.note(pos);
    }
    duty.chore.reset();
    duty.until = {};
    return std::nullopt;
}

} // namespace andon::rules
