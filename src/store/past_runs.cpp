#include "store/past_runs.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "store/replay/recording.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/game_log.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <filesystem>

namespace andon::store {

namespace {

constexpr std::size_t most_runs_listed = 200;

struct Morgue {
    std::filesystem::file_time_type written;
    std::string path;
};

std::string date_of(const Morgue& morgue) {
    using std::chrono::system_clock;
    const auto written = std::chrono::time_point_cast<system_clock::duration>(
        std::chrono::file_clock::to_sys(morgue.written));
    return fmt::format("{:%Y-%m-%d}", fmt::gmtime(system_clock::to_time_t(written)));
}

/// A morgue's first line says who it was and how it ended, and a later one how long it took.
std::string summary_of(const Morgue& morgue) {
    constexpr std::size_t heading_bytes = 1000;
    constexpr std::string_view label = "Turns  ";
    const std::string heading = read_start(morgue.path, heading_bytes);
    const std::vector<std::string_view> lines = split(heading, '\n');
    std::string_view ending = trimmed(lines.front());
    ending.remove_suffix(ending.ends_with('.') ? 1 : 0);
    std::string summary = fmt::format("{}  {}", date_of(morgue), ending);
    for (const std::string_view line : lines) {
        if (line.starts_with(label)) {
            summary += fmt::format(", turn {}", trimmed(line.substr(label.size())));
        }
    }
    return printable(summary);
}

} // namespace

std::vector<PastRun> past_runs(const Folders& folders, std::string_view name) {
    std::vector<Morgue> morgues;
    for (const std::string& path : files_in(folders.morgues(), ".txt")) {
        if (name.empty() || lower_case(owner_of_run_file(path)) == lower_case(name)) {
            std::error_code gone;
            if (const auto written = std::filesystem::last_write_time(path, gone); !gone) {
                morgues.push_back({written, path});
            }
        }
    }
    std::ranges::stable_sort(morgues, std::greater{}, &Morgue::written);
    morgues.resize(std::min(morgues.size(), most_runs_listed));
    std::vector<PastRun> runs;
    for (const Morgue& morgue : morgues) {
        PastRun run{.morgue = morgue.path,
                    .replay = folders.replays() + "/" + stem_of(morgue.path) + ".journal"};
        try {
            run.summary = summary_of(morgue);
        } catch (const Failure&) {
            // Choosing it will say why it cannot be read.
            run.summary = printable(stem_of(morgue.path));
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

std::vector<PastRun> public_runs(const Folders& folders, std::string_view name) {
    std::vector<std::string> lines;
    if (name.empty()) {
        lines = latest_games(folders, most_runs_listed);
    } else {
        each_game(folders, [&](const LogFields& game) {
            if (lower_case(game.raw("name")) == lower_case(name)) {
                lines.emplace_back(game.line());
            }
        });
        std::ranges::reverse(lines);
    }
    const Folders shown = folders.published();
    std::vector<PastRun> runs;
    for (const std::string& line : lines) {
        const LogFields game{line};
        const std::string stem = file_stem_of(game);
        runs.push_back({fmt::format("{}  {}, {}, {}, turn {}", dashed_date(game["deathdate"]),
                                    game["name"], game["role"], game["death"], game["turns"]),
                        shown.morgues() + "/" + stem + ".txt",
                        shown.replays() + "/" + stem + ".journal"});
    }
    return runs;
}

bool publish_run(const Folders& folders, const std::string& stem, const std::string& recording) {
    const auto copy = [](const std::string& from, const std::string& to) {
        if (path_exists(to) || !path_exists(from)) {
            return false;
        }
        make_folders(std::filesystem::path{to}.parent_path());
        replace_file(to, read_file(from, largest_recording));
        return true;
    };
    const Folders shown = folders.published();
    const bool replay = copy(recording, SavePaths{shown.replays() + "/" + stem}.recording());
    const std::string file = "/" + stem + ".txt";
    return copy(folders.morgues() + file, shown.morgues() + file) || replay;
}

} // namespace andon::store
