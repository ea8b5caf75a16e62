#include "store/save/finished_run.hpp"

#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "view/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace andon::store {

namespace {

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

std::string keys_of(const content::Content& content, const auto& refs) {
    std::vector<std::string> keys;
    keys.reserve(refs.size());
    for (const auto ref : refs) {
        keys.push_back(content.key(ref));
    }
    return joined(keys, ",");
}

void add_terms(LogLine& line, const game::Game& game, const JournalHeader& header) {
    const view::Knowledge& last = game.knowledge();
    const view::Terms terms = view::keys_of(*last.content, last.terms);
    line.add("campaign", terms.campaign)
        .add("origin", terms.origin)
        .add("vow", terms.vow)
        .add("lapses", game.world().player.chronicle.lapses)
        .add("telling", terms.telling);
    if (header.mode == Mode::daily && last.terms.campaign &&
        last.terms.campaign == last.content->tuning.start.short_campaign) {
        line.add("contest", date_of(header.started));
    }
}

/// All that the book of tales and the ghosts are written from.
void add_chronicle(LogLine& line, const game::Game& game) {
    const view::Knowledge& last = game.knowledge();
    const content::Content& content = *last.content;
    const world::Chronicle& chronicle = game.world().player.chronicle;
    std::vector<content::TaleRef> met;
    std::vector<content::TaleRef> laid;
    for (const auto& [tale, state] : game.world().story.tales) {
        if (state != world::TaleState::foretold) {
            met.push_back(tale);
        }
        if (state == world::TaleState::at_rest) {
            laid.push_back(tale);
        }
    }
    std::vector<std::string> ghosts;
    for (const world::Ghost& ghost : chronicle.ghosts) {
        if (ghost.laid) {
            ghosts.push_back(ghost.was.id);
        }
    }
    const view::CarriedItem* lantern = last.lantern();
    line.add("fate", last.ending ? name_of(last.ending->fate) : "")
        .add("xplevel", last.hero.level)
        .add("manner", chronicle.died && !last.on_overworld() ? name_of(*chronicle.died) : "")
        .add("parts", lantern != nullptr ? keys_of(content, lantern->make.parts) : "")
        .add("tales", keys_of(content, met))
        .add("laid", keys_of(content, laid))
        .add("woken", keys_of(content, chronicle.woken))
        .add("feats", keys_of(content, chronicle.feats))
        .add("ghosts", joined(ghosts, ","));
}

} // namespace

std::string date_of(std::int64_t unix_time) {
    const auto time = static_cast<std::time_t>(unix_time);
    std::tm parts{};
    gmtime_r(&time, &parts);
    return fmt::format("{:04}{:02}{:02}", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

std::string dashed_date(const std::string& date) {
    constexpr std::size_t digits = 8;
    return date.size() == digits
               ? fmt::format("{}-{}-{}", date.substr(0, 4), date.substr(4, 2), date.substr(6))
               : date;
}

std::string run_name(std::uint64_t run_id) {
    return fmt::format("{:016x}", run_id);
}

std::string xlog_line(const game::Game& game, const JournalHeader& header,
                      const EndDetails& details) {
    const view::Knowledge& last = game.knowledge();
    const bool won = last.ending && last.ending->fate == view::Fate::won;
    LogLine line;
    line.add("version", details.version)
        .add("points", last.score)
        .add("deathlev", last.level.depth)
        .add("maxlvl", deepest_level(last))
        .add("hp", last.hero.hp)
        .add("maxhp", last.hero.max_hp)
        .add("deathdate", date_of(details.now))
        .add("birthdate", date_of(header.started))
        .add("role", last.content->key(last.hero.role))
        .add("name", details.player.value_or(last.hero.name))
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
        .add("build", view::name_build(last));
    add_terms(line, game, header);
    add_chronicle(line, game);
    add_nethack_traits(line);
    return line.text();
}

} // namespace andon::store
