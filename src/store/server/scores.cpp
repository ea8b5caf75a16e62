#include "store/server/scores.hpp"

#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "store/save/snapshot.hpp"

#include <algorithm>
#include <limits>

namespace andon::store {

namespace {

constexpr std::size_t most_classes = 50;

std::optional<int> count_in(std::string_view text) {
    const auto number = parse_number(text);
    return number && *number <= std::numeric_limits<int>::max()
               ? std::optional{static_cast<int>(*number)}
               : std::nullopt;
}

/// The best lines so far. Only those that are left at the end are read in full.
class Table {
public:
    void offer(int points, const LogFields& values) {
        const bool full = lines_.size() == most_scores_listed;
        if ((full && points <= lines_.rbegin()->first) || !count_in(values.raw("turns"))) {
            return;
        }
        // Of equal scores, the earlier stays ahead.
        lines_.emplace(points, values.line());
        if (full) {
            lines_.erase(std::prev(lines_.end()));
        }
    }

    std::vector<view::ScoreEntry> entries() const {
        std::vector<view::ScoreEntry> entries;
        for (const auto& [points, line] : lines_) {
            const LogFields values{line};
            entries.push_back({.name = values["name"],
                               .role = values["role"],
                               .points = points,
                               .turns = count_in(values.raw("turns")).value_or(0),
                               .cause = values["death"],
                               .run = values["run"],
                               .build = values["build"]});
        }
        return entries;
    }

private:
    std::multimap<int, std::string, std::greater<>> lines_;
};

} // namespace

Scores read_scores(const Folders& folders, std::string_view role) {
    std::map<Mode, Table> by_mode;
    std::map<std::string, Table, std::less<>> by_class;
    each_log_line(folders.log(), [&](const LogFields& values) {
        const auto points = count_in(values.raw("points"));
        const auto mode = enum_named<Mode>(values.raw("mode"));
        const std::string_view its_role = values.raw("role");
        if (!points || !mode || (!role.empty() && its_role != role)) {
            return;
        }
        by_mode[*mode].offer(*points, values);
        if (mode == Mode::normal &&
            (by_class.size() < most_classes || by_class.contains(its_role))) {
            by_class[std::string{its_role}].offer(*points, values);
        }
    });
    Scores scores{.main = by_mode[Mode::normal].entries(),
                  .daily = by_mode[Mode::daily].entries(),
                  .seeded = by_mode[Mode::seeded].entries(),
                  .modded = by_mode[Mode::modded].entries()};
    for (const auto& [name, table] : by_class) {
        if (std::vector<view::ScoreEntry> entries = table.entries(); !entries.empty()) {
            scores.by_class[printable(name)] = std::move(entries);
        }
    }
    return scores;
}

} // namespace andon::store
