#include "app/tool/asciicast.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

/// Those of xterm-256color, which every player of asciicasts follows.
render::ControlSequences xterm_sequences() {
    return {.move_to = [](Pos pos) { return fmt::format("\x1b[{};{}H", pos.y + 1, pos.x + 1); },
            .move_right = [](int cells) { return fmt::format("\x1b[{}C", cells); },
            .one_down = "\x1b[B",
            .one_left = "\b",
            .colour = [](int colour) { return fmt::format("\x1b[38;5;{}m", colour); },
            .background = [](int colour) { return fmt::format("\x1b[48;5;{}m", colour); },
            .clear_screen = "\x1b[H\x1b[2J",
            .clear_rest_of_row = "\x1b[K",
            .plain = "\x1b[m",
            .bold = "\x1b[1m",
            .faint = "\x1b[2m",
            .reverse = "\x1b[7m",
            .underline = "\x1b[4m",
            .colours = 256};
}

} // namespace

CastRenderer::CastRenderer(Pos size, const std::string& title)
    : size_(size), encoder_(xterm_sequences()) {
    const nlohmann::ordered_json header{{"version", 2},
                                        {"width", size.x},
                                        {"height", size.y},
                                        {"title", title},
                                        {"env", {{"TERM", "xterm-256color"}}}};
    text_ = header.dump() + "\n";
}

void CastRenderer::draw(const render::Frame& frame, std::span<const Pos> changed) {
    encoder_.draw(frame, changed);
    if (const std::string output = encoder_.take_bytes(); !output.empty()) {
        add_event(output);
    }
}

void CastRenderer::add_event(const std::string& output) {
    text_ +=
        nlohmann::json::array({static_cast<double>(milliseconds_) / 1000, "o", output}).dump() +
        "\n";
}

std::string CastRenderer::finish() {
    add_event(fmt::format("\x1b[{};1H\r\n", size_.y));
    return std::move(text_);
}

} // namespace andon::app::tool
