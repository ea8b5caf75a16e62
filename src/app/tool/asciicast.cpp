#include "app/tool/asciicast.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

CastRenderer::CastRenderer(Pos size, const std::string& title)
    : size_(size), encoder_(render::palette_size) {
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
