// Noise floods along open ways and round corners, and weakens by one with each step.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

enum class Sound {
    tread,   ///< Steps and doors: alarming only from someone who should not be there.
    clatter, ///< Anything that makes a listener wonder.
    alarm    ///< A call for help, which tells friends where the trouble is.
};

struct Noise {
    Pos pos;
    int loudness = 0;
    Sound sound = Sound::clatter;
    const Actor* maker = nullptr;
    std::optional<fact::Din> heard_as; ///< Without it, the hero knows only where it was.
};

void make_noise(RuleContext& rules, const Noise& noise);

bool reaches_hero(const ReadContext& rules, Pos pos, int loudness);
void mark_heard(RuleContext& rules, Pos pos);

} // namespace andon::rules
