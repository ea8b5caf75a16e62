// Plays by itself, from what a player would see and with a player's commands. It follows the quest
// log, so it needs to know nothing about any one quest.
#pragma once

#include "bot/bot_memory.hpp"

namespace andon::bot {

class Bot {
public:
    Bot(PlayStyle style, std::uint64_t seed, std::optional<content::Goal> goal = {})
        : memory_{style, Rng{seed}, seed, goal} {}

    view::Command next(const view::Queries& queries);

private:
    BotMemory memory_;
};

} // namespace andon::bot
