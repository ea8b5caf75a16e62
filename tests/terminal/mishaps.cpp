#include "terminal/mishaps.hpp"

#include "support/catch.hpp"
#include "support/skip.hpp"

#include <sys/stat.h>

namespace andon::test {

void spawn_beside_hero(const Home& home, const std::string& key) {
    const auto run = home.open();
    run->submit({view::action::DebugSpawn{key, run->game().knowledge().hero.pos}});
    run->save();
}

bool permissions_bind() {
    const ScratchFolder folder;
    const std::string file = folder.write("read-only", "");
    chmod(file.c_str(), 0444);
    if (Terminal{Program{{"/bin/sh", "-c", "echo >\"$0\"", file}}}.await_exit() == 0) {
        skip("file permissions do not bind this user");
        return false;
    }
    return true;
}

#ifdef __linux__
void limit_file_size(const Terminal& game, rlim_t size) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(size, limit.rlim_max);
    REQUIRE(prlimit(game.pid(), RLIMIT_FSIZE, &limit, nullptr) == 0);
}
#endif

} // namespace andon::test
