// Goes from lamp to lamp: between those that burn, or to light those that do not.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

namespace {

/// `on_arrival` says what it does beside each.
Decision go_round(AiContext& ai, world::state::LampRound& round, bool lit, const auto& on_arrival) {
    constexpr std::size_t lamps_remembered = 3;
    constexpr int idle_turns = 10;
    if (ai.mind.awareness != Awareness::calm || ai.now < round.idle_until) {
        return std::nullopt;
    }
    if (!round.lamp || !ai.is_lamp(*round.lamp, lit)) {
        round.lamp = ai.nearest_lamp(lit, round.visited);
    }
    if (!round.lamp) {
        round = {.idle_until = ai.now + turns(idle_turns)};
        return std::nullopt;
    }
    const Pos lamp = *round.lamp;
    if (const Decision step = ai.can_touch(lamp) ? std::nullopt : ai.go_to(lamp)) {
        return step;
    }
    // It is there, or cannot get there; either way the round goes on.
    round.lamp.reset();
    round.visited.push_back(lamp);
    if (round.visited.size() > lamps_remembered) {
        round.visited.erase(round.visited.begin());
    }
    return ai.can_touch(lamp) ? on_arrival(lamp) : action::Wait{};
}

} // namespace

Decision choose(AiContext& ai, const strategy::WalkLamps& /*walk_lamps*/) {
    constexpr int pause_turns = 4;
    if (ai.now < ai.mind.pause_until) {
        return action::Wait{};
    }
    return go_round(ai, ai.mind.strategies.of<world::state::WalkLamps>(), true,
                    [&](Pos /*lamp*/) -> Decision {
                        ai.mind.pause_until = ai.now + turns(pause_turns);
                        return action::Wait{};
                    });
}

Decision choose(AiContext& ai, const strategy::LightLamps& /*light_lamps*/) {
    return go_round(ai, ai.mind.strategies.of<world::state::LightLamps>(), false,
                    [&](Pos lamp) { return ai.operate(lamp); });
}

} // namespace andon::rules
