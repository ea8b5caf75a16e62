#include "store/save/finished_run.hpp"

#include "base/text.hpp"
#include "store/logs/log_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <deque>

namespace andon::store {

namespace {

constexpr std::size_t most_runs_listed = 200;

std::string date_of(std::int64_t unix_time) {
    const auto time = static_cast<std::time_t>(unix_time);
    std::tm parts{};
    gmtime_r(&time, &parts);
    return fmt::format("{:04}{:02}{:02}", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

/// The first is the lowest bit.
std::string bit_mask(std::initializer_list<bool> facts) {
    unsigned mask = 0;
    unsigned bit = 1;
    for (const bool fact : facts) {
        mask |= fact ? bit : 0;
        bit <<= 1U;
    }
    return fmt::format("{:#x}", mask);
}

int deepest_level(const view::Knowledge& last) {
    int deepest = 1;
    for (const auto& level : *last.atlas) {
        deepest = std::max(deepest, level.first.depth);
    }
    return deepest;
}

PastRun files_of(const Folders& folders, std::string_view name, std::string_view run) {
    const std::string file = escape_name(name) + "-" + escape_name(run);
    return {"", folders.morgues() + "/" + file + ".txt",
            folders.replays() + "/" + file + ".journal"};
}

} // namespace

std::string run_name(std::uint64_t run_id) {
    return fmt::format("{:016x}", run_id);
}

std::string xlog_line(const view::Knowledge& last, const JournalHeader& header,
                      const EndDetails& details) {
    const bool won = last.ending && last.ending->fate == view::Fate::won;
    return LogLine{}
        .add("version", details.version)
        .add("points", last.score)
        .add("deathlev", last.level.depth)
        .add("maxlvl", deepest_level(last))
        .add("hp", last.hero.hp)
        .add("maxhp", last.hero.max_hp)
        .add("deathdate", date_of(details.now))
        .add("birthdate", date_of(header.started))
        .add("role", last.content->key(last.hero.role))
        .add("name", last.hero.name)
        .add("death", last.ending ? last.ending->cause : "")
        .add("turns", last.calendar.turn)
        .add("realtime", details.seconds_played)
        .add("starttime", header.started)
        .add("endtime", details.now)
        .add("conduct", bit_mask({last.statistics.kills == 0, last.statistics.times_seen == 0}))
        .add("achieve", bit_mask({last.atlas->size() > 1, last.statistics.quests_done > 0, won}))
        .add("flags", bit_mask({header.mode == Mode::debug}))
        .add("seed", std::to_string(header.setup.seed))
        .add("honour", last.hero.honour)
        .add("mode", name_of(header.mode))
        .add("place", last.content->key(last.level.place))
        .add("run", run_name(header.run_id))
        .text();
}

void archive_run(const Slot& slot, std::uint64_t run_id, const record::End& end) {
    const LogFields logged = parse_log_line(end.log_line);
    const PastRun files = files_of(
        slot.folders, logged.contains("name") ? logged.at("name") : slot.name, run_name(run_id));
    make_folders(slot.folders.shared);
    append_to_log_once(slot.folders.log(), end.log_line, end.log_size);
    make_folders(slot.folders.morgues());
    replace_file(files.morgue, end.morgue);
    make_folders(slot.folders.replays());
    // The journal goes last: for as long as a snapshot is left, it says that the run is over.
    remove_file(slot.paths.fallback());
    remove_file(slot.paths.save());
    rename_file(slot.paths.journal(), files.replay);
}

std::vector<PastRun> past_runs(const Folders& folders, std::string_view name) {
    // The log has the name as LogLine writes it.
    const std::string wanted = lower_case(replaced(std::string{name}, "=", "_"));
    std::deque<PastRun> runs;
    each_log_line(folders.log(), [&](LogFields values) {
        if (!wanted.empty() && lower_case(values["name"]) != wanted) {
            return;
        }
        PastRun run = files_of(folders, values["name"], values["run"]);
        const std::string& date = values["deathdate"];
        if (date.size() == std::string_view{"YYYYMMDD"}.size() && path_exists(run.morgue)) {
            run.summary = fmt::format("{}-{}-{}  {}, {}, {}, turn {}", date.substr(0, 4),
                                      date.substr(4, 2), date.substr(6), values["name"],
                                      values["role"], values["death"], values["turns"]);
            runs.push_front(std::move(run));
            runs.resize(std::min(runs.size(), most_runs_listed));
        }
    });
    return {runs.begin(), runs.end()};
}

} // namespace andon::store
