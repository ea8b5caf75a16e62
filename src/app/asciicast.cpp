#include "app/asciicast.hpp"

#include "render/encoder.hpp"
#include "ui/shell/watch.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app {

namespace {

/// A move with something to read stays this many times as long.
constexpr int pause_for_news = 4;
constexpr int last_frame_milliseconds = 3000;

/// A terminal that is a file.
class CastRenderer final : public render::Renderer {
public:
    CastRenderer(Pos size, const std::string& title) : size_(size), encoder_(render::palette_size) {
        const nlohmann::ordered_json header{{"version", 2},
                                            {"width", size.x},
                                            {"height", size.y},
                                            {"title", title},
                                            {"env", {{"TERM", "xterm-256color"}}}};
        text_ = header.dump() + "\n";
    }

    /// Moves the clock on, for whatever is drawn next.
    void wait(int milliseconds) { milliseconds_ += milliseconds; }

    /// With a last event at the present time, so that the last frame is held until then.
    std::string finish() {
        add_event(fmt::format("\x1b[{};1H\r\n", size_.y));
        return std::move(text_);
    }

    Pos size() const override { return size_; }
    render::Capabilities capabilities() const override { return {encoder_.colours(), false}; }
    render::Input read(std::optional<int> /*timeout_milliseconds*/) override {
        return render::HangUp{};
    }
    void suspend() override {}

private:
    void clear() override { encoder_.clear(); }

    void draw(const render::Frame& frame, std::span<const Pos> changed) override {
        encoder_.draw(frame, changed);
        if (const std::string output = encoder_.take_bytes(); !output.empty()) {
            add_event(output);
        }
    }

    void add_event(const std::string& output) {
        const double seconds = static_cast<double>(milliseconds_) / 1000;
        text_ += nlohmann::json::array({seconds, "o", output}).dump() + "\n";
    }

    Pos size_;
    render::Encoder encoder_;
    std::int64_t milliseconds_ = 0;
    std::string text_;
};

} // namespace

std::string asciicast_of(store::Replay& replay, const content::Content& content,
                         const CastShape& shape) {
    const int milliseconds = 1000 / shape.moves_a_second;
    CastRenderer terminal{shape.size, "Andon: " + replay.queries().knowledge().hero.name};
    ui::Console console{terminal, content, {}};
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
    return terminal.finish();
}

} // namespace andon::app
