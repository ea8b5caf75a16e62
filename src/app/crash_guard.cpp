#include "app/crash_guard.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string_view>

namespace andon::app {

namespace {

/// Mouse and paste reports off, plain text and keypad, the cursor shown, the shell's own screen.
/// Spelt out because nothing in ncurses may be called from a signal handler.
constexpr std::string_view plain_terminal =
    "\x1b[?1000l\x1b[?1006l\x1b[?1007r\x1b[?2004l\x1b[0m\x1b[?1l\x1b>\x1b[?25h\x1b[?1049l\r\n";

constexpr std::size_t spare_stack_size = 65'536;

struct CrashMessage {
    explicit CrashMessage(const std::string& advice)
        : text("andon: internal error: the game has crashed. " + advice + "\n"),
          has_terminal(tcgetattr(STDIN_FILENO, &modes) == 0) {}

    std::string text;
    termios modes{};
    bool has_terminal;
};

/// Fixed by the first call, since a signal handler takes no arguments of ours.
const CrashMessage& last_words(const std::string* advice = nullptr) {
    static const CrashMessage words{advice != nullptr ? *advice : ""};
    return words;
}

void say(int descriptor, std::string_view text) {
    [[maybe_unused]] const ssize_t written = write(descriptor, text.data(), text.size());
}

void on_crash(int number) {
    const CrashMessage& words = last_words();
    if (words.has_terminal) {
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &words.modes);
        say(STDOUT_FILENO, plain_terminal);
    }
    say(STDERR_FILENO, words.text);
    raise(number);
}

} // namespace

void guard_against_crashes(const std::string& advice) {
    last_words(&advice);
    // Endless recursion leaves no room on the usual stack. A sanitizer has set up its own.
    static std::array<char, spare_stack_size> spare_stack;
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        sigaltstack(&stack, nullptr);
    }

    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
    sigemptyset(&action.sa_mask);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        sigaction(number, &action, nullptr);
    }
}

} // namespace andon::app
