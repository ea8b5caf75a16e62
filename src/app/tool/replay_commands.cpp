// Commands that make a recording from a journal, and an asciicast from a recording.

#include "app/asciicast.hpp"
#include "app/tool/tool.hpp"
#include "base/text.hpp"
#include "store/replay/playback.hpp"
#include "ui/widgets/console.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace andon::app::tool {

namespace {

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
    CastShape shape;
    const auto read = [&](int& field, std::string_view flag, int least, std::uint64_t most) {
        field = static_cast<int>(call.arguments.number(flag, least, most).value_or(field));
    };
    read(shape.size.x, "width", ui::smallest_screen.x, longest_side);
    read(shape.size.y, "height", ui::smallest_screen.y, longest_side);
    read(shape.moves_a_second, "speed", 1, 1000);
    const store::Rules rules = call.load_rules();
    store::Replay replay{rules, call.arguments.operand(0)};
    const std::string cast = asciicast_of(replay, *rules.content, shape);
    replace_file(output, cast);
    return report_of(output, replay.length(), cast.size(), replay.shortfall());
}

} // namespace andon::app::tool
