// Commands that make a recording from a journal, and an asciicast from a recording.

#include "app/tool/asciicast.hpp"
#include "app/tool/tool.hpp"
#include "base/text.hpp"
#include "store/replay/playback.hpp"
#include "ui/shell/watch.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace andon::app::tool {

namespace {

constexpr int usual_moves_a_second = 12;
/// A move with something to read stays this many times as long.
constexpr int pause_for_news = 4;
constexpr int last_frame_milliseconds = 3000;

void refuse_to_overwrite(const std::string& input, const std::string& output) {
    std::error_code absent;
    if (std::filesystem::equivalent(input, output, absent)) {
        throw Failure(fmt::format("cannot write {}: it is the file being read", output));
    }
}

/// The output is kept all the same: part of a game is worth having.
Report report_of(const std::string& path, int commands, std::size_t bytes,
                 const std::optional<std::string>& shortfall) {
    std::string text =
        fmt::format("Wrote {} to {}, in {} bytes.\n", counted(commands, "command"), path, bytes);
    if (shortfall) {
        text += fmt::format("It stops early: {}.\n", *shortfall);
    }
    return {text,
            Json{{"commands", commands},
                 {"bytes", bytes},
                 {"shortfall", shortfall ? Json(*shortfall) : Json()}},
            shortfall ? 1 : 0};
}

} // namespace

Report convert(const Call& call) {
    const std::string& output = call.arguments.operand(1);
    refuse_to_overwrite(call.arguments.operand(0), output);
    const store::Conversion done =
        store::convert_journal(call.load_rules(), call.arguments.operand(0), output);
    return report_of(output, done.commands, done.bytes, done.shortfall);
}

Report export_cast(const Call& call) {
    constexpr std::uint64_t longest_side = 500;
    const std::string& output = call.arguments.operand(1);
    refuse_to_overwrite(call.arguments.operand(0), output);
    const Pos size{
        static_cast<int>(
            call.arguments.number("width", ui::smallest_screen.x, longest_side).value_or(80)),
        static_cast<int>(
            call.arguments.number("height", ui::smallest_screen.y, longest_side).value_or(24))};
    const int milliseconds =
        1000 /
        static_cast<int>(call.arguments.number("speed", 1, 1000).value_or(usual_moves_a_second));
    const store::Rules rules = call.load_rules();
    store::Replay replay{rules, call.arguments.operand(0)};

    CastRenderer terminal{size, "Andon: " + replay.queries().knowledge().hero.name};
    ui::Console console{terminal, *rules.content, {}};
    ui::SpectatorView spectator{console,
                                [&]() -> const view::Queries& { return replay.queries(); }};
    const ui::Painter paint = [&](ui::Frame& frame) { spectator.draw(frame); };
    console.show(paint);
    for (bool news = true; replay.position() < replay.length();) {
        terminal.wait(news ? pause_for_news * milliseconds : milliseconds);
        const std::vector<view::Notice> notices = replay.step();
        news = !notices.empty() || replay.queries().knowledge().conversation;
        spectator.add_messages(notices);
        console.show(paint);
    }
    terminal.wait(last_frame_milliseconds);
    const std::string cast = terminal.finish();
    replace_file(output, cast);
    return report_of(output, replay.length(), cast.size(), replay.shortfall());
}

} // namespace andon::app::tool
