// What it costs to refuse a file that is past a limit, or forged to be as costly as it can.
#include "bench/bench.hpp"
#include "content/load/load.hpp"
#include "store/home.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace andon::bench {

namespace {

/// Runs a job in a process of its own, so that its memory can be told apart.
rusage apart(const std::function<bool()>& job, std::string_view otherwise) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(job() ? 0 : 1);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw Failure(std::string{otherwise});
    }
    return usage;
}

double seconds_of(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (; times > 0; --times) {
        all += text;
    }
    return all;
}

struct Trial {
    std::string_view what;
    std::function<std::string()> make;
    std::function<void(const std::string& path)> read;
};

std::vector<Trial> trials(const test::Home& home) {
    const content::Content& content = *home.rules.content;
    const auto forged = [&](void (*spoil)(world::Level&), int levels) {
        return [&content, spoil, levels] {
            world::World world = game::begin_campaign(content, {"Jiro", "samurai", 1}).world;
            for (int depth = 2; depth < 2 + levels; ++depth) {
                spoil(world.levels[{world.here.place, depth}]);
            }
            return store::encode_snapshot(content, {}, world);
        };
    };
    const auto save = [&](const std::string& path) {
        store::decode_snapshot(content, read_file(path, store::largest_save));
    };
    const auto journal = [&](const std::string& path) { store::replay(home.rules, path); };
    const auto map = [&](const std::string& path) { content::load_drawn_map(content, path); };
    return {{"a save of 100 MB", [] { return repeated("ANDONSAV..", 10'000'000); }, save},
            {"a save that unpacks to 100 MB",
             [] { return store::seal_archive(repeated("0 0 0 0 0 ", 10'000'000)); }, save},
            {"a save of 2,000 vast levels",
             forged(
                 [](world::Level& level) {
                     level.terrain = {longest_level_side, longest_level_side};
                 },
                 2000),
             save},
            {"a save of five million empty texts",
             forged([](world::Level& level) { level.ambience.resize(1'000'000); }, 5), save},
            {"a journal of 100 MB", [] { return repeated("ANDONLOG..", 10'000'000); }, journal},
            {"TOML of 100 MB", [] { return repeated("# padding\n", 10'000'000); }, map},
            {"TOML with a line of 1 MB", [] { return repeated("a.", 500'000) + "a = 1\n"; }, map},
            {"TOML nested 500,000 deep", [] { return "a = " + repeated("[\n", 500'000); }, map},
            {"a map of 1,400 x 1,400",
             [] { return "map = '''\n" + repeated(repeated(".", 1400) + "\n", 1400) + "'''\n"; },
             map}};
}

} // namespace

void limits(Bench& bench) {
    const test::Home home;
    const std::string path = home.scratch.path() + "/input.toml";
    for (const Trial& trial : trials(home)) {
        const auto write = [&] {
            test::overwrite(path, trial.make());
            return true;
        };
        const auto is_refused = [&] {
            try {
                trial.read(path);
            } catch (const Failure&) {
                return true;
            }
            return false;
        };
        apart(write, fmt::format("cannot make {}", trial.what));
        const rusage usage = apart(is_refused, fmt::format("{} was not refused", trial.what));
        bench.report(trial.what, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), "s", 2);
        bench.report("  the most memory", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, "MB",
                     256);
    }
}

} // namespace andon::bench
