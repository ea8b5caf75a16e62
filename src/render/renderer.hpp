// The seam between the interface and a terminal.
#pragma once

#include "base/enums.hpp"
#include "render/frame.hpp"
#include "render/input.hpp"

#include <optional>
#include <span>

namespace andon::render {

struct Capabilities {
    int colours = 0;
    bool unicode = false;
    bool faint = true;
};

/// How frames reach a real terminal: through curses, or as xterm's own sequences.
enum class Method { automatic, curses, direct };
constexpr auto names_of(Method /*tag*/) {
    return names("auto", "curses", "direct");
}

class Renderer {
public:
    virtual ~Renderer() = default;

    virtual Pos size() const = 0;
    virtual Capabilities capabilities() const = 0;
    /// Without a timeout it sleeps until something happens.
    virtual Input read(std::optional<int> timeout_milliseconds) = 0;
    /// Hands the terminal back to the shell, until the process is continued.
    virtual void suspend() = 0;
    /// While the game has the mouse, the terminal cannot use it to select text.
    virtual void use_mouse(bool /*wanted*/) {}

    /// Text is sent colour by colour, which is shorter, unless it is to be read aloud as it comes.
    virtual void keep_reading_order(bool /*wanted*/) {}
    /// It may change the capabilities.
    virtual void use_method(Method /*wanted*/) {}

    /// Sends the cells that differ from the last frame, in one batch.
    void present(const Frame& frame);
    /// The next frame is sent whole, after clearing the screen.
    void invalidate() { shown_ = {}; }

protected:
    virtual void clear() = 0;
    /// The changed cells come in reading order.
    virtual void draw(const Frame& frame, std::span<const Pos> changed) = 0;

private:
    Frame shown_;
};

} // namespace andon::render
