// A replay as an asciicast, version 2: what a terminal would be sent, and when.
#pragma once

#include "store/replay/playback.hpp"

namespace andon::app {

struct CastShape {
    Pos size{80, 24};
    int moves_a_second = 12;
};

/// Plays it from its start to its end. Throws Failure.
std::string asciicast_of(store::Replay& replay, const content::Content& content,
                         const CastShape& shape = {});

} // namespace andon::app
