#include "store/save/finished_run.hpp"

#include "store/logs/log_line.hpp"

#include <fmt/core.h>

#include "view/names.hpp"
#include <algorithm>
#include <ctime>

namespace andon::store {

namespace {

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
        .add("build", view::name_build(last))
        .text();
}

} // namespace andon::store
