// A terminal in memory: scripted input goes in, and the screen can be read back.
#pragma once

#include "render/renderer.hpp"

#include <deque>
#include <functional>

namespace andon::render {

class MemoryRenderer final : public Renderer {
public:
    explicit MemoryRenderer(Pos size = {80, 24}, Capabilities capabilities = {256, true})
        : size_(size), capabilities_(capabilities) {}

    /// Bytes as a terminal would send them. When the input runs out, the terminal hangs up.
    void type(std::string_view bytes);
    /// Takes effect when the input before it has been read.
    void resize(Pos size);
    void send(const Input& input) { script_.push_back(input); }

    /// Called when the script has run out, to look at the screen and add to it.
    std::function<void()> when_waiting;
    /// Called when the game looks for a key without waiting for one. By default none has come.
    std::function<Input()> when_busy;

    bool uses_mouse() const { return uses_mouse_; }

    /// Built only from the cells that were sent.
    const Frame& screen() const { return screen_; }
    std::string text() const;
    int cells_in_last_frame() const { return cells_in_last_frame_; }

    Pos size() const override { return size_; }
    Capabilities capabilities() const override { return capabilities_; }
    Input read(std::optional<int> timeout_milliseconds) override;
    void suspend() override { invalidate(); }
    void use_mouse(bool wanted) override { uses_mouse_ = wanted; }

private:
    void clear() override { screen_ = Frame{size_}; }
    void draw(const Frame& frame, std::span<const Pos> changed) override;

    Pos size_;
    Capabilities capabilities_;
    std::deque<Input> script_;
    std::deque<Pos> sizes_;
    Frame screen_;
    bool uses_mouse_ = false;
    int cells_in_last_frame_ = 0;
};

} // namespace andon::render
