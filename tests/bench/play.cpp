// The built game on a pseudo-terminal, early and late, beside NetHack and Angband if installed.
#include "base/failure.hpp"
#include "bench/bench.hpp"
#include "bench/probe.hpp"
#include "terminal/game_process.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace andon::bench {

namespace {

namespace fs = std::filesystem;
using test::Home;

constexpr std::size_t games = 5;
constexpr std::uint64_t most_tries = 20;
constexpr const char* nethack_program = "/usr/games/nethack-console";
constexpr const char* angband_program = "/usr/games/angband";

/// Sets a game up in a player's folder.
using Entry = Contestant (*)(Home&);

Contestant new_game(Home& home) {
    return {test::andon(home, {"--name", home.name, "--class", "samurai"}),
            {{"--more--", " "}, {"Esc", "\x1b"}},
            "T:",
            "kljh",
            "S",
            home.folders.saves()};
}

Contestant by_lantern(Home& home) {
    home.prepare_stairs();
    const auto run = home.open();
    run->submit({view::action::Climb{}, true});
    if (!run->game().knowledge().lantern()->lit) {
        run->submit({view::action::Shutter{}, true});
    }
    run->save();
    return new_game(home);
}

template <Contestant (*Painted)(Home&)>
Contestant unpainted(Home& home) {
    Contestant contestant = Painted(home);
    contestant.program.command.insert(contestant.program.command.end(), {"--set", "theme=lantern"});
    return contestant;
}

Contestant in_direct_colour(Home& home) {
    Contestant contestant = by_lantern(home);
    contestant.program.environment["COLORTERM"] = "truecolor";
    return contestant;
}

Contestant late_game(Home& home) {
    home.copy_kept_save(1, "end");
    // If the rules have changed since, the first resume has more to do than any other.
    home.open()->save();
    home.toughen_hero();
    return new_game(home);
}

Contestant nethack(Home& home) {
    const std::string folder = home.scratch.path();
    for (const char* name : {"nhdat", "symbols"}) {
        fs::create_symlink(fs::path{"/usr/lib/games/nethack"} / name, fs::path{folder} / name);
    }
    for (const char* name : {"perm", "record", "logfile", "xlogfile"}) {
        home.scratch.write(name, "");
    }
    make_folders(folder + "/save");
    Contestant contestant{{{nethack_program, "-d", folder, "-u", "Bench-Val-Hum-Fem-Law"}},
                          {{"--More--", " "}, {"Really save?", "y"}},
                          "Dlvl:",
                          "kljh",
                          "S",
                          folder + "/save"};
    contestant.program.environment["HOME"] = folder;
    return contestant;
}

Contestant angband(Home& home) {
    const std::string folder = home.scratch.path();
    make_folders(folder + "/save");
    Contestant contestant{{{angband_program, "-duser=" + folder, "-dsave=" + folder + "/save",
                            "-dapex=" + folder, "-uBench", "-snone", "-mgcu"}},
                          {{"-more-", " "},
                           {"key to continue", " "},
                           {"select your character traits", "a"},
                           {"'Enter' to accept", "\r"},
                           {"Enter a name", "\r"},
                           {"Press Return", "\r"}},
                          "HP ",
                          "8624",
                          "\x18",
                          folder + "/save"};
    contestant.program.environment["HOME"] = folder;
    return contestant;
}

/// A walker who dies, or meets a prompt that it does not know, starts again.
std::vector<Costs> sample(Entry entry, int moves) {
    std::vector<Costs> samples;
    for (std::uint64_t seed = 1; samples.size() < games; ++seed) {
        Home home;
        try {
            samples.push_back(probe(entry(home), moves, seed));
        } catch (const Failure&) {
            if (seed >= most_tries) {
                throw;
            }
        }
    }
    return samples;
}

struct Row {
    std::string_view what;
    double Costs::*figure;
    std::string_view unit;
};

constexpr std::array rows{
    Row{"start, up to the map", &Costs::start, "ms"},
    Row{"resume", &Costs::resume, "ms"},
    Row{"a key, median", &Costs::median_key, "ms"},
    Row{"a key, 99th percentile", &Costs::slow_key, "ms"},
    Row{"the slowest key", &Costs::slowest_key, "ms"},
    Row{"processor time a move", &Costs::cpu_per_move, "ms"},
    Row{"bytes a move", &Costs::bytes_per_move, "bytes"},
    Row{"resident memory", &Costs::resident_kib, "KiB"},
    Row{"private dirty memory", &Costs::dirty_kib, "KiB"},
    Row{"save and exit", &Costs::save, "ms"},
    Row{"size of the save", &Costs::save_kilobytes, "KB"},
};

Costs typical(Entry entry, int moves) {
    const std::vector<Costs> samples = sample(entry, moves);
    Costs costs;
    for (const Row& row : rows) {
        std::vector<double> figures;
        figures.reserve(samples.size());
        for (const Costs& each : samples) {
            figures.push_back(each.*row.figure);
        }
        costs.*row.figure = median(figures);
    }
    return costs;
}

/// A target of zero is none.
void report(Bench& bench, std::string_view heading, const Costs& costs, const Costs& targets = {}) {
    fmt::print(" {}\n", heading);
    for (const Row& row : rows) {
        const double target = targets.*row.figure;
        bench.report(row.what, costs.*row.figure, row.unit,
                     target > 0 ? std::optional{target} : std::nullopt);
    }
}

} // namespace

void play(Bench& bench) {
    constexpr int short_walk = 300;
    constexpr int long_walk = 1000; // It takes in two snapshots.
    if (!path_exists("/proc/self/smaps_rollup")) {
        fmt::print("  Skipped: it needs Linux's /proc\n");
        return;
    }
    const Costs early = typical(new_game, short_walk);
    report(bench, "a new game, by day", early);
    report(bench, "the cave, by lantern light", typical(by_lantern, short_walk),
           {.bytes_per_move = 1200});
    bench.report("bytes a move, in 24-bit colour",
                 typical(in_direct_colour, short_walk).bytes_per_move, "bytes", 1700);
    bench.report("bytes a move, with theme=lantern",
                 typical(unpainted<by_lantern>, short_walk).bytes_per_move, "bytes", 600);
    report(bench, "late in a winning game", typical(late_game, long_walk),
           {.slow_key = 5, .resident_kib = 16e6 / 1024, .save_kilobytes = 400});
    // The other games paint no backgrounds.
    const Costs plain = typical(unpainted<new_game>, short_walk);
    report(bench, "a new game, with theme=lantern", plain);
    if (path_exists(nethack_program)) {
        const Costs theirs = typical(nethack, short_walk);
        report(bench, "NetHack", theirs);
        bench.report("Andon against it: start", plain.start / theirs.start, "times", 2);
        bench.report("  resume", plain.resume / theirs.resume, "times", 2);
        bench.report("  processor time a move", plain.cpu_per_move / theirs.cpu_per_move, "times",
                     3);
    }
    if (path_exists(angband_program)) {
        const Costs theirs = typical(angband, short_walk);
        report(bench, "Angband", theirs);
        bench.report("Andon against it: private dirty memory", plain.dirty_kib / theirs.dirty_kib,
                     "times", 0.5);
        bench.report("  processor time a move, painted", early.cpu_per_move / theirs.cpu_per_move,
                     "times", 0.5);
    }
}

} // namespace andon::bench
