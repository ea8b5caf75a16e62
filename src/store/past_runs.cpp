#include "store/past_runs.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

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

/// A morgue is named NAME-RUN.
std::string owner_of(const std::string& morgue) {
    const std::string stem = stem_of(morgue);
    return unescape_name(stem.substr(0, stem.rfind('-')));
}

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
        if (name.empty() || lower_case(owner_of(path)) == lower_case(name)) {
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

} // namespace andon::store
