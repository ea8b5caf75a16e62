// Things that go wrong around a running game.
#pragma once

#include "terminal/game_process.hpp"

#include <sys/resource.h>

namespace andon::test {

void spawn_beside_hero(const Home& home, const std::string& key);
/// Root is bound by them only where `Terminal` can take its privilege away. If they do not bind,
/// the test is reported as skipped and should return.
bool permissions_bind();
#ifdef __linux__
void limit_file_size(const Terminal& game, rlim_t size);
#endif

} // namespace andon::test
