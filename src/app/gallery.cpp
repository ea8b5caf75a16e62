#include "app/gallery.hpp"

#include "base/text.hpp"
#include "store/past_runs.hpp"
#include "store/replay/journal_follower.hpp"
#include "store/replay/playback.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/attendance.hpp"
#include "store/server/live_status.hpp"
#include "store/server/mail.hpp"
#include "store/server/scores.hpp"
#include "ui/shell/game_lists.hpp"
#include "ui/shell/replay_viewer.hpp"
#include "ui/shell/result_screens.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::app {

namespace {

/// One game that cannot be shown is no reason to leave the list.
void show_or_explain(Stage& stage, const std::function<void()>& show) {
    try {
        show();
    } catch (const Failure& failure) {
        ui::show_pages(stage.console, "It cannot be shown",
                       std::vector<ui::Line>{{capitalised(failure.what())}});
    }
}

struct ReplayOnFile final : ui::ReplaySource {
    ReplayOnFile(const store::Rules& rules, const std::string& path) : replay(rules, path) {}

    store::Replay replay;

    const view::Queries& queries() const override { return replay.queries(); }
    int length() const override { return replay.length(); }
    int position() const override { return replay.position(); }
    int ready() const override { return replay.ready(); }
    void prepare() override { replay.prepare(); }
    const std::multimap<int, std::string>& milestones() const override {
        return replay.milestones();
    }
    std::vector<view::Notice> step() override { return replay.step(); }
    void seek(int position) override { replay.seek(position); }
};

std::vector<ui::ScoreTable> score_tables(store::Scores scores) {
    std::vector<ui::ScoreTable> tables{{"All classes", std::move(scores.main)}};
    for (auto& table : scores.by_class) {
        tables.push_back({capitalised(table.first), std::move(table.second)});
    }
    tables.push_back({"One Night", std::move(scores.nights)});
    for (auto& table : scores.by_day) {
        tables.push_back({"The night of " + table.first, std::move(table.second)});
    }
    tables.push_back({"Daily worlds", std::move(scores.daily)});
    tables.push_back({"Chosen seeds", std::move(scores.seeded)});
    if (!scores.modded.empty()) {
        tables.push_back({"Mods", std::move(scores.modded)});
    }
    return tables;
}

void show_past_game(Stage& stage, const store::PastRun& run, ui::PastGameView wanted) {
    show_or_explain(stage, [&] {
        if (wanted == ui::PastGameView::morgue) {
            ui::show_morgue(stage.console, read_file(run.morgue, store::largest_morgue));
            return;
        }
        const std::string recording = store::recording_beside(run.replay);
        if (!path_exists(recording) && !path_exists(run.replay)) {
            throw Failure("there is no recording of that game");
        }
        show_replay(stage, path_exists(recording) ? recording : run.replay);
    });
}

void browse_runs(Stage& stage, const std::string& title, const std::vector<store::PastRun>& runs,
                 const std::string& if_none) {
    std::vector<std::string> lines;
    lines.reserve(runs.size());
    for (const store::PastRun& run : runs) {
        lines.push_back(run.summary);
    }
    while (const auto chosen = ui::choose_game(stage.console, title, lines, if_none)) {
        const store::PastRun& run = runs[*chosen];
        if (const auto wanted = ui::choose_past_game_view(stage.console, run.summary)) {
            show_past_game(stage, run, *wanted);
        }
    }
}

std::optional<std::string> write_to(const std::string& mailbox, const std::string& sender,
                                    std::string_view line) {
    if (trimmed(line).empty()) {
        return "there is nothing to send";
    }
    try {
        store::send_mail(mailbox, sender, line);
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.what();
    }
}

void watch(Stage& stage, auto&& follower, const std::string& name, const std::string& watcher) {
    const store::Folders& folders = stage.launch.folders;
    ui::LiveSource source{[&]() -> const view::Queries& { return follower.queries(); },
                          [&] { return follower.catch_up(); },
                          [&] { return follower.is_being_played(); }};
    std::optional<store::Attendance> attendance;
    if (!watcher.empty()) {
        attendance.emplace(store::watchers_of(folders, name));
        source.send = [&](std::string_view line) -> std::optional<std::string> {
            if (!follower.is_being_played()) {
                return "they are not playing now";
            }
            return write_to(store::mailbox_of(folders, name), watcher, line);
        };
    }
    ui::watch(stage.console, source);
}

/// Nothing on Esc, and empty for all time.
std::optional<store::Period> choose_period(Stage& stage) {
    if (!stage.launch.hosting || stage.launch.hosting->settings.tournaments.empty()) {
        return store::Period{};
    }
    const std::vector<store::Tournament>& tournaments = stage.launch.hosting->settings.tournaments;
    std::vector<std::string> lines{"All time"};
    for (const store::Tournament& each : tournaments) {
        lines.push_back(fmt::format("{}, {} to {}", each.name, store::dashed_date(each.period.from),
                                    store::dashed_date(each.period.to)));
    }
    const auto chosen = ui::choose_game(stage.console, "Scores", lines, "");
    if (!chosen) {
        return std::nullopt;
    }
    return *chosen == 0 ? store::Period{} : tournaments[*chosen - 1].period;
}

} // namespace

void browse_scores(Stage& stage) {
    if (const auto period = choose_period(stage)) {
        show_or_explain(stage, [&] {
            ui::browse_scores(stage.console,
                              score_tables(store::read_scores(stage.launch.folders, "", *period)));
        });
    }
}

void show_placing(Stage& stage, store::Mode mode, std::uint64_t run_id) {
    show_or_explain(stage, [&] {
        const store::Scores scores = store::read_scores(stage.launch.folders);
        const std::string run = store::run_name(run_id);
        const auto lists_it = [&](const std::vector<view::ScoreEntry>& table) {
            return std::ranges::count(table, run, &view::ScoreEntry::run) > 0;
        };
        for (const auto& [day, table] : scores.by_day) {
            if (lists_it(table)) {
                return ui::show_scores(stage.console, "The night of " + day, table, run);
            }
        }
        if (lists_it(scores.nights)) {
            ui::show_scores(stage.console, "Scores by night", scores.nights, run);
        } else if (mode == store::Mode::daily) {
            ui::show_scores(stage.console, "Scores in daily worlds", scores.daily, run);
        } else if (mode == store::Mode::seeded) {
            ui::show_scores(stage.console, "Scores with chosen seeds", scores.seeded, run);
        } else if (mode == store::Mode::modded) {
            ui::show_scores(stage.console, "Scores with mods", scores.modded, run);
        } else {
            ui::show_scores(stage.console, "Scores", scores.main, run);
        }
    });
}

void browse_past_games(Stage& stage, std::string_view name) {
    browse_runs(stage, "Past games", store::past_runs(stage.launch.folders, name),
                "No game has ended yet.");
}

void browse_public_games(Stage& stage) {
    const ui::TextQuestion question{"Anyone's games",
                                    "Whose? Enter alone lists everyone's latest."};
    if (const auto name = ui::ask_text(stage.console, ui::blank, question)) {
        show_or_explain(stage, [&] {
            browse_runs(stage, name->empty() ? "The latest games" : *name + "'s games",
                        store::public_runs(stage.launch.folders, *name), "None has ended yet.");
        });
    }
}

void show_latest_game(Stage& stage, std::string_view name, ui::PastGameView wanted) {
    const std::vector<store::PastRun> runs = store::past_runs(stage.launch.folders, name);
    if (!runs.empty()) {
        show_past_game(stage, runs.front(), wanted);
    }
}

void browse_live_games(Stage& stage, const std::string& watcher) {
    for (;;) {
        const std::vector<store::LiveGame> games = store::live_games(stage.launch.folders);
        std::vector<std::string> lines;
        lines.reserve(games.size());
        for (const store::LiveGame& game : games) {
            lines.push_back(fmt::format("{}, {}", game.name, game.summary));
        }
        const auto chosen =
            ui::choose_game(stage.console, "Live games", lines, "Nobody is playing just now.");
        if (!chosen) {
            return;
        }
        show_or_explain(stage, [&] { watch_game(stage, games[*chosen].name, watcher); });
    }
}

void show_replay(Stage& stage, const std::string& path) {
    ReplayOnFile source{stage.launch.rules, path};
    ui::view_replay(stage.console, source);
    if (const std::optional<std::string> shortfall = source.replay.shortfall()) {
        throw Failure(*shortfall);
    }
}

void convert_old_replays(Stage& stage, std::string_view name) {
    const store::Rules& rules = stage.launch.rules;
    std::vector<std::string> journals;
    try {
        journals = store::journals_to_convert(rules, stage.launch.folders, name);
    } catch (const Failure&) {
        return;
    }
    for (std::size_t index = 0; index < journals.size(); ++index) {
        const std::string progress = fmt::format(
            "Making old replays last: {} of {}. Any key, such as Esc, leaves it for later.",
            index + 1, journals.size());
        const auto goes_on = [&] {
            stage.console.show([&](ui::Frame& frame) {
                for (int y = frame.area().height / 2;
                     const std::string& line : ui::wrap(progress, frame.area().width - 2)) {
                    ui::write_centred(frame, y++, line);
                }
            });
            return !stage.console.pause(0);
        };
        try {
            if (!store::convert_journal(rules, journals[index],
                                        store::recording_beside(journals[index]), goes_on)
                     .finished) {
                stage.console.forget_key();
                return;
            }
        } catch (const Failure&) {
            // The journal is as it was, and is tried again at the next start.
        }
    }
}

void watch_game(Stage& stage, const std::string& name, const std::string& watcher) {
    const store::SavePaths paths = store::paths_to_watch(stage.launch.folders, name);
    if (path_exists(paths.recording())) {
        watch(stage, store::LiveFollower{paths}, name, watcher);
    } else {
        watch(stage, store::JournalFollower{stage.launch.rules, paths}, name, watcher);
    }
}

} // namespace andon::app
