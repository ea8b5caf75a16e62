#include "bot/bot.hpp"

#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

void update_awareness(BotContext& look) {
    BotMemory& memory = look.memory;
    if (std::exchange(memory.level, look.known.level) != look.known.level) {
        memory.here = {};
    }
    const int elapsed = look.now - std::exchange(memory.last_turn, look.now);
    memory.turns_on[look.known.level] += elapsed;
    if (std::exchange(memory.last_hp, look.hero.hp) > look.hero.hp) {
        memory.hurt_at = look.now;
    }
    if (const int dealt = look.known.statistics.damage_dealt;
        std::exchange(memory.damage_dealt, dealt) != dealt) {
        memory.here.fruitless_turns = 0;
    }
}

} // namespace

view::Command Bot::next(const view::Queries& queries) {
    BotContext look{queries, memory_};
    update_awareness(look);
    // In order of urgency.
    for (const auto concern : {converse, learn, survive, mind_the_light, fight, keep_up}) {
        if (const Decision choice = concern(look)) {
            return {*choice, true};
        }
    }
    return {press_on(look), true};
}

} // namespace andon::bot
