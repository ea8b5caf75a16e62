// Waits for the keyboard and for signals together, without ever waking for nothing.
#pragma once

#include "render/input_decoder.hpp"

#include <chrono>
#include <csignal>

namespace andon::render {

/// False while a job-control shell has given the terminal to another job, or to itself.
bool is_in_foreground();

/// While one exists, the signals that end, stop or resize the game are held back until it waits for
/// input. So none can land in the middle of a move or a save.
class TerminalInput {
public:
    TerminalInput();

    /// Being stopped and continued reads as a resize, since both call for a full repaint.
    Input read(std::optional<int> timeout_milliseconds);

    /// Whether the process has been told to stop, or was stopped unawares, since the last call to
    /// `await_foreground`.
    bool is_interrupted() const;
    /// Stops if told to, and for as long as another job has the terminal. False if the game is to
    /// end instead.
    bool await_foreground();

private:
    enum class Woken { by_bytes, by_signal, by_time };

    Woken wait(std::optional<int> timeout_milliseconds) const;
    std::optional<Input> take_signal();
    void take_bytes();

    InputDecoder decoder_;
    int escape_milliseconds_;
    /// Until then, what comes may be the rest of a sequence whose start was taken for Esc.
    std::chrono::steady_clock::time_point late_until_;
    sigset_t while_waiting_{};
    bool gone_ = false;
    bool continued_ = false;
};

} // namespace andon::render
