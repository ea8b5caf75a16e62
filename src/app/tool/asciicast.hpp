// A terminal that is a file: what is drawn on it becomes an asciicast, version 2.
#pragma once

#include "render/encoder.hpp"
#include "render/renderer.hpp"

namespace andon::app::tool {

class CastRenderer final : public render::Renderer {
public:
    CastRenderer(Pos size, const std::string& title);

    /// Moves the clock on, for whatever is drawn next.
    void wait(int milliseconds) { milliseconds_ += milliseconds; }
    /// With a last event at the present time, so that the last frame is held until then.
    std::string finish();

    Pos size() const override { return size_; }
    render::Capabilities capabilities() const override { return {encoder_.colours(), false}; }
    render::Input read(std::optional<int> /*timeout_milliseconds*/) override {
        return render::HangUp{};
    }
    void suspend() override {}

private:
    void clear() override { encoder_.clear(); }
    void draw(const render::Frame& frame, std::span<const Pos> changed) override;
    void add_event(const std::string& output);

    Pos size_;
    render::Encoder encoder_;
    std::int64_t milliseconds_ = 0;
    std::string text_;
};

} // namespace andon::app::tool
