// Waits for the keyboard and for signals together, without ever waking for nothing.
#pragma once

#include "render/input_decoder.hpp"

#include <csignal>

namespace andon::render {

/// While one exists, the signals that end or resize the game are held back until it is waiting for
/// input. So none can land in the middle of a move or a save.
class TerminalInput {
public:
    TerminalInput();

    /// Being stopped and continued reads as a resize, since both call for a full repaint.
    Input read(std::optional<int> timeout_milliseconds);

private:
    enum class Woken { by_bytes, by_signal, by_time };

    Woken wait(std::optional<int> timeout_milliseconds) const;
    std::optional<Input> take_signal();

    InputDecoder decoder_;
    sigset_t while_waiting_{};
    bool gone_ = false;
};

} // namespace andon::render
