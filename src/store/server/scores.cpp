#include "store/server/scores.hpp"

#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "store/save/snapshot.hpp"

#include <algorithm>
#include <limits>

namespace andon::store {

namespace {

constexpr std::size_t most_classes = 50;

std::optional<int> count_in(const std::string& text) {
    const auto number = parse_number(text);
    return number && *number <= std::numeric_limits<int>::max()
               ? std::optional{static_cast<int>(*number)}
               : std::nullopt;
}

/// Of equal scores, the earlier stays ahead.
void enter(std::vector<view::ScoreEntry>& table, const view::ScoreEntry& entry) {
    table.insert(
        std::ranges::upper_bound(table, entry.points, std::greater{}, &view::ScoreEntry::points),
        entry);
    table.resize(std::min(table.size(), most_scores_listed));
}

} // namespace

Scores read_scores(const Folders& folders, std::string_view role) {
    Scores scores;
    each_log_line(folders.log(), [&](LogFields values) {
        const auto points = count_in(values["points"]);
        const auto turns_taken = count_in(values["turns"]);
        const auto mode = enum_named<Mode>(values["mode"]);
        if (!points || !turns_taken || (!role.empty() && values["role"] != role)) {
            return;
        }
        const view::ScoreEntry entry{.name = values["name"],
                                     .role = values["role"],
                                     .points = *points,
                                     .turns = *turns_taken,
                                     .cause = values["death"],
                                     .run = values["run"]};
        if (mode == Mode::daily || mode == Mode::seeded) {
            enter(mode == Mode::daily ? scores.daily : scores.seeded, entry);
        } else if (mode == Mode::normal) {
            enter(scores.main, entry);
            if (scores.by_class.contains(entry.role) || scores.by_class.size() < most_classes) {
                enter(scores.by_class[entry.role], entry);
            }
        }
    });
    return scores;
}

} // namespace andon::store
