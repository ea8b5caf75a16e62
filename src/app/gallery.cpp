#include "app/gallery.hpp"

#include "base/text.hpp"
#include "store/replay/playback.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/live_status.hpp"
#include "store/server/scores.hpp"
#include "ui/shell/game_lists.hpp"
#include "ui/shell/replay_viewer.hpp"
#include "ui/shell/result_screens.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::app {

namespace {

constexpr std::size_t largest_morgue = 1'000'000;

/// One game that cannot be shown is no reason to leave the list.
void show_or_explain(Stage& stage, const std::function<void()>& show) {
    try {
        show();
    } catch (const Failure& failure) {
        ui::show_pages(stage.console, "It cannot be shown",
                       std::vector<ui::Line>{{capitalised(failure.what())}});
    }
}

} // namespace

void browse_scores(Stage& stage) {
    store::Scores scores = store::read_scores(stage.launch.folders);
    std::vector<ui::ScoreTable> tables{{"All classes", std::move(scores.main)}};
    for (auto& table : scores.by_class) {
        tables.push_back({capitalised(table.first), std::move(table.second)});
    }
    tables.push_back({"Daily worlds", std::move(scores.daily)});
    tables.push_back({"Chosen seeds", std::move(scores.seeded)});
    ui::browse_scores(stage.console, std::move(tables));
}

void show_placing(Stage& stage, store::Mode mode, std::uint64_t run_id) {
    const store::Scores scores = store::read_scores(stage.launch.folders);
    const std::string run = store::run_name(run_id);
    if (mode == store::Mode::daily) {
        ui::show_scores(stage.console, "Scores in daily worlds", scores.daily, run);
    } else if (mode == store::Mode::seeded) {
        ui::show_scores(stage.console, "Scores with chosen seeds", scores.seeded, run);
    } else {
        ui::show_scores(stage.console, "Scores", scores.main, run);
    }
}

void browse_past_games(Stage& stage, std::string_view name) {
    const std::vector<store::PastRun> runs = store::past_runs(stage.launch.folders, name);
    std::vector<std::string> lines;
    lines.reserve(runs.size());
    for (const store::PastRun& run : runs) {
        lines.push_back(run.summary);
    }
    while (const auto chosen =
               ui::choose_game(stage.console, "Past games", lines, "No game has ended yet.")) {
        const store::PastRun& run = runs[*chosen];
        const auto wanted = ui::choose_past_game_view(stage.console, run.summary);
        show_or_explain(stage, [&] {
            if (wanted == ui::PastGameView::morgue) {
                ui::show_morgue(stage.console, read_file(run.morgue, largest_morgue));
            } else if (wanted == ui::PastGameView::replay) {
                show_replay(stage, run.replay);
            }
        });
    }
}

void browse_live_games(Stage& stage) {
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
        show_or_explain(stage, [&] { watch_game(stage, games[*chosen].name); });
    }
}

void show_replay(Stage& stage, const std::string& path) {
    store::JournalPlayer recording{stage.launch.rules, path};
    ui::view_replay(stage.console,
                    {[&]() -> const view::Queries& { return recording.queries(); },
                     recording.length(), [&] { return recording.position(); },
                     [&] { return recording.step(); }, [&](int to) { recording.seek(to); }});
    if (recording.shortfall()) {
        throw Failure(*recording.shortfall());
    }
}

void watch_game(Stage& stage, const std::string& name) {
    store::LiveFollower broadcast{stage.launch.rules,
                                  store::paths_to_watch(stage.launch.folders, name)};
    ui::watch(stage.console,
              {[&]() -> const view::Queries& { return broadcast.queries(); },
               [&] { return broadcast.catch_up(); }, [&] { return broadcast.is_being_played(); }});
}

} // namespace andon::app
