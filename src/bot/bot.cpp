#include "bot/bot.hpp"

#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

void update_memory(BotContext& context) {
    BotMemory& memory = context.memory;
    if (std::exchange(memory.level, context.known.level) != context.known.level) {
        memory.here = {};
    }
    const int elapsed = context.now - std::exchange(memory.last_turn, context.now);
    memory.turns_on[context.known.level] += elapsed;
    if (std::exchange(memory.last_hp, context.hero.hp) > context.hero.hp) {
        memory.hurt_at = context.now;
    }
    if (const int dealt = context.known.statistics.damage_dealt;
        std::exchange(memory.damage_dealt, dealt) != dealt) {
        memory.here.fruitless_turns = 0;
    }
}

} // namespace

view::Command Bot::next(const view::Queries& queries) {
    BotContext context{queries, memory_};
    update_memory(context);
    if (memory_.style == PlayStyle::autopilot) {
        return {.action = press_the_chore_keys(context), .confirmed = true};
    }
    // In order of urgency.
    const Decision urgent = first_decision(context, choose_answer, learn_skill, sidestep, survive,
                                           try_remedy, manage_light, tend_lamps, fight, do_upkeep);
    return {.action = urgent ? *urgent : advance_quest(context), .confirmed = true};
}

} // namespace andon::bot
