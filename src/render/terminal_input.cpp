#include "render/terminal_input.hpp"

#include "base/text.hpp"

#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <utility>

namespace andon::render {

namespace {

constexpr std::array watched_signals{SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGWINCH, SIGCONT, SIGTSTP};
/// Long enough for an arrow key's bytes to arrive apart, and too short for Esc to feel slow.
constexpr int usual_escape_milliseconds = 35;
constexpr int longest_escape_milliseconds = 10'000;
constexpr int sequence_milliseconds = 500;

std::string_view variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

int escape_delay() {
    const std::uint64_t wanted =
        parse_number(variable("ESCDELAY")).value_or(usual_escape_milliseconds);
    return static_cast<int>(std::min<std::uint64_t>(wanted, longest_escape_milliseconds));
}

/// Only TERM gets through SSH.
bool is_in_multiplexer() {
    const std::string_view type = variable("TERM");
    return type.starts_with("tmux") || type.starts_with("screen") || !variable("TMUX").empty();
}

/// Runs only inside pselect. The signal is blocked again when that returns, so raising it here
/// leaves it pending, where `take_signal` finds it. That way no global is needed to carry it.
void leave_pending(int number) {
    raise(number);
}

bool is_pending(int number) {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, number) == 1;
}

sigset_t set_of(int number) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    return set;
}

/// Returns on being continued, or at once if there is no shell that could continue the process.
void stop() {
    const sigset_t stop_signal = set_of(SIGTSTP);
    struct sigaction ours {};
    sigaction(SIGTSTP, nullptr, &ours);
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop_signal, nullptr);
    sigprocmask(SIG_BLOCK, &stop_signal, nullptr);
    sigaction(SIGTSTP, &ours, nullptr);
}

} // namespace

bool is_in_foreground() {
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner <= 0 || owner == getpgrp();
}

TerminalInput::TerminalInput() : escape_milliseconds_(escape_delay()) {
    decoder_.splits_alt = is_in_multiplexer();
    struct sigaction action {};
    action.sa_handler = leave_pending;
    sigemptyset(&action.sa_mask);
    for (const int number : watched_signals) {
        sigaddset(&action.sa_mask, number);
    }
    sigprocmask(SIG_BLOCK, &action.sa_mask, &while_waiting_);
    for (const int number : watched_signals) {
        sigaction(number, &action, nullptr);
        sigdelset(&while_waiting_, number);
    }
    // A file-size limit should fail a write, as a full disk does, and not kill the game.
    signal(SIGXFSZ, SIG_IGN);
}

std::optional<Input> TerminalInput::take_signal() {
    std::optional<Input> input;
    for (int number : watched_signals) {
        if (!is_pending(number)) {
            continue;
        }
        input = Resize{};
        // A request to stop stays pending until the terminal has been put back.
        if (number != SIGTSTP) {
            const sigset_t just_this = set_of(number);
            sigwait(&just_this, &number);
            continued_ = continued_ || number == SIGCONT;
            gone_ = gone_ || (number != SIGWINCH && number != SIGCONT);
        }
    }
    return gone_ ? HangUp{} : input;
}

bool TerminalInput::is_interrupted() const {
    return continued_ || is_pending(SIGTSTP);
}

bool TerminalInput::await_foreground() {
    while (!gone_ && (is_pending(SIGTSTP) || !is_in_foreground())) {
        continued_ = false;
        stop();
        take_signal();
        // In the background with no shell left, the terminal will never come back.
        gone_ = gone_ || (!continued_ && !is_in_foreground());
    }
    continued_ = false;
    return !gone_;
}

TerminalInput::Woken TerminalInput::wait(std::optional<int> timeout_milliseconds) const {
    fd_set keyboard;
    FD_ZERO(&keyboard);
    FD_SET(STDIN_FILENO, &keyboard);
    const timespec limit{timeout_milliseconds.value_or(0) / 1000,
                         timeout_milliseconds.value_or(0) % 1000 * 1'000'000L};
    const int ready = pselect(STDIN_FILENO + 1, &keyboard, nullptr, nullptr,
                              timeout_milliseconds ? &limit : nullptr, &while_waiting_);
    if (ready == 0) {
        return Woken::by_time;
    }
    // Any other error is left for the read to find.
    return ready < 0 && errno == EINTR ? Woken::by_signal : Woken::by_bytes;
}

void TerminalInput::take_bytes() {
    std::array<char, 256> buffer{};
    const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    // Without a controlling terminal no SIGHUP comes, and dead input is the only sign.
    gone_ = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    const std::string_view bytes{buffer.data(),
                                 static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    if (std::chrono::steady_clock::now() < std::exchange(late_until_, {})) {
        decoder_.feed_after_escape(bytes);
    } else {
        decoder_.feed(bytes);
    }
}

Input TerminalInput::read(std::optional<int> timeout_milliseconds) {
    for (;;) {
        std::optional<Input> input = take_signal();
        if (input || (input = decoder_.next())) {
            return *input;
        }
        const bool partial = decoder_.is_waiting();
        const bool lone_escape = decoder_.is_lone_escape();
        const int partial_timeout =
            std::max(escape_milliseconds_, lone_escape ? 0 : sequence_milliseconds);
        const Woken woken = wait(partial ? partial_timeout : timeout_milliseconds);
        if (woken == Woken::by_time) {
            input = partial ? decoder_.give_up() : Timeout{};
            if (lone_escape) {
                late_until_ = std::chrono::steady_clock::now() +
                              std::chrono::milliseconds{sequence_milliseconds};
            }
        } else if (woken == Woken::by_bytes) {
            take_bytes();
        }
        if (input) {
            return *input;
        }
    }
}

} // namespace andon::render
