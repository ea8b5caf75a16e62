#include "store/server/scores.hpp"

#include "base/text.hpp"
#include "store/save/finished_run.hpp"

#include <algorithm>

namespace andon::store {

namespace {

constexpr std::size_t most_classes = 50;

constexpr std::size_t most_days = 31;

/// The best lines so far. Only those that are left at the end are read in full.
class Table {
public:
    void offer(int points, const LogFields& values) {
        const bool full = lines_.size() == most_scores_listed;
        if ((full && points <= lines_.rbegin()->first) || !values.count("turns")) {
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
        for (const auto& scored : lines_) {
            entries.push_back(score_of(LogFields{scored.second}));
        }
        return entries;
    }

private:
    std::multimap<int, std::string, std::greater<>> lines_;
};

} // namespace

Scores read_scores(const Folders& folders, std::string_view role, const Period& period) {
    std::map<Mode, Table> by_mode;
    std::map<std::string, Table, std::less<>> by_class;
    std::map<std::string, Table> by_day;
    Table nights;
    each_game(folders, [&](const LogFields& values) {
        const auto points = values.count("points");
        const auto mode = enum_named<Mode>(values.raw("mode"));
        const std::string_view its_role = values.raw("role");
        if (!points || !mode || (!role.empty() && its_role != role) || !period.holds(values)) {
            return;
        }
        if (!values.raw("contest").empty()) {
            by_day[values["contest"]].offer(*points, values);
            if (by_day.size() > most_days) {
                by_day.erase(by_day.begin());
            }
            return;
        }
        if (mode == Mode::normal && campaign_of(values) != "road") {
            nights.offer(*points, values);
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
                  .modded = by_mode[Mode::modded].entries(),
                  .nights = nights.entries()};
    for (const auto& [day, table] : by_day) {
        scores.by_day[dashed_date(day)] = table.entries();
    }
    for (const auto& [name, table] : by_class) {
        if (std::vector<view::ScoreEntry> entries = table.entries(); !entries.empty()) {
            scores.by_class[printable(name)] = std::move(entries);
        }
    }
    return scores;
}

} // namespace andon::store
