// What recording a whole win costs: room, time to seek, and time at each move.
#include "bench/bench.hpp"
#include "render/memory_renderer.hpp"
#include "sim/bot_game.hpp"
#include "store/home.hpp"
#include "store/replay/playback.hpp"
#include "ui/shell/watch.hpp"

namespace andon::bench {

namespace {

/// The last moment of a chapter is the furthest from a key moment, and each seek opens another.
double slowest_seek(store::Replay& replay) {
    double slowest = 0;
    for (int position = replay.length(); position > 0;
         position -= position % store::moments_per_chapter + 1) {
        slowest = std::max(slowest, milliseconds_for([&] { replay.seek(position); }));
    }
    return slowest;
}

/// The game is played again as a player's is, but drawn in memory, which costs less than a
/// terminal.
double cost_of_recording(const test::Home& home, const std::string& journal) {
    store::JournalReader reader{journal};
    game::Game game{home.rules.content,
                    game::begin_campaign(*home.rules.content, reader.header().setup).world};
    render::MemoryRenderer terminal;
    ui::Console console{terminal, *home.rules.content, {}};
    ui::SpectatorView spectator{console, [&]() -> const view::Queries& { return game; }};
    store::Recorder recorder{home.scratch.path() + "/timed.replay", {}};
    double playing = 0;
    double recording = 0;
    while (const std::optional<store::Record> record = reader.next()) {
        const auto* move = std::get_if<store::record::Move>(&*record);
        if (move == nullptr) {
            continue;
        }
        std::vector<view::Notice> notices;
        playing += milliseconds_for([&] {
            notices = std::get<view::Accepted>(game.submit(move->command)).notices;
            spectator.add_messages(notices);
            console.show([&](ui::Frame& frame) { spectator.draw(frame); });
        });
        recording += milliseconds_for([&] {
            recorder.add(game, notices, {}, reader.offset());
            if (recorder.chapter_is_full()) {
                recorder.seal();
            }
        });
    }
    return recording / playing;
}

} // namespace

void recordings(Bench& bench) {
    const test::Home home;
    const sim::BotGame win = first_win(home.rules);
    const std::string path = home.scratch.write("win.replay", win.recording);
    std::optional<store::Replay> replay;
    const double opening = milliseconds_for([&] { replay.emplace(home.rules, path); });
    bench.report("commands in a whole win", replay->length(), "commands");
    bench.report("its recording", static_cast<double>(win.recording.size()) / 1000, "KB", 1000);
    bench.report("opening it", opening, "ms");
    bench.report("the slowest seek", slowest_seek(*replay), "ms", 100);
    bench.report("recording a move, against playing and drawing it",
                 cost_of_recording(home, win.journal), "times", 0.2);
}

} // namespace andon::bench
