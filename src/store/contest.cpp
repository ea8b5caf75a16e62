#include "store/contest.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/game_log.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <fcntl.h>
#include <fmt/core.h>

namespace andon::store {

namespace {

constexpr std::int64_t seconds_per_day = 86'400;

std::string secret_salt(const Folders& folders) {
    constexpr std::size_t longest_salt = 1000;
    constexpr unsigned owner_only = 0600;
    make_folders(folders.user);
    const File file{folders.user + "/daily.salt", O_RDWR | O_CREAT};
    file.wait_for_lock();
    std::string salt = file.read_all(longest_salt);
    if (salt.empty()) {
        salt = to_string(boost::uuids::random_generator{}()) + "\n";
        file.set_mode(owner_only);
        file.write(salt);
        file.sync();
    }
    return std::string{trimmed(salt)};
}

} // namespace

std::uint64_t contest_seed(const Folders& folders, Venue venue, std::uint64_t day) {
    constexpr std::uint64_t nine_digits = 1'000'000'000;
    // A one-way hash, since each day's seed is published in the log.
    const boost::uuids::name_generator_sha1 digest{boost::uuids::ns::oid()};
    const std::string salt = venue == Venue::server ? secret_salt(folders) : "";
    return hash_text(to_string(digest(fmt::format("{}:{}", salt, day)))) % nine_digits;
}

bool has_entered_contest(const Folders& folders, std::string_view name, std::uint64_t day) {
    const std::string date = date_of(static_cast<std::int64_t>(day) * seconds_per_day);
    bool found = false;
    const auto look = [&](const LogFields& game) {
        found =
            found || (game.raw("contest") == date && lower_case(game["name"]) == lower_case(name));
    };
    each_game(folders, look, Removed::included);
    return found;
}

std::vector<std::string> contest_result(const view::Knowledge& last, std::int64_t started) {
    const content::Content& content = *last.content;
    const content::CampaignDef& campaign = content[last.terms.campaign];
    const int all = campaign.descent ? campaign.descent->lanterns : content.tuning.clock.lanterns;
    const int lit = std::clamp(last.calendar.lanterns, 0, all);
    return {fmt::format("Andon, the night of {}, as {}", dashed_date(date_of(started)),
                        with_article(content[content[last.hero.role].body].look.name)),
            fmt::format("{}{}  {} lit", std::string(lit, '*'), std::string(all - lit, '.'),
                        counted(lit, "lantern")),
            fmt::format("{} on floor {}, after {}: {}",
                        last.ending && last.ending->fate == view::Fate::won ? "Won" : "Lost",
                        last.level.depth, counted(last.calendar.turn, "turn"),
                        counted(last.score, "point"))};
}

} // namespace andon::store
