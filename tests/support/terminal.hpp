// A real program on a pseudo-terminal, with its screen read through libvterm. Tests wait for what
// the screen shows, never for time to pass.
#pragma once

#include "base/geometry.hpp"

#include <sys/types.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct VTerm;

namespace andon::test {

/// libvterm has no faint text.
std::string with_italics_for_faint(const std::string& bytes);

struct Program {
    std::vector<std::string> command;
    std::map<std::string, std::string> environment{{"TERM", "xterm-256color"},
                                                   {"LC_ALL", "C.UTF-8"}};
    Pos size{80, 24};
    std::string folder = "/";
    bool controls_terminal = true; ///< If not, no signal comes from it, as under dgamelaunch.
    bool reads_terminal = true;
};

/// Every wait throws Failure, with a copy of the screen, if it comes to nothing.
class Terminal {
public:
    /// File permissions bind the program even when the tests run as root.
    explicit Terminal(const Program& program);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    /// Kills the program, if it is still running.
    ~Terminal();

    void type(std::string_view bytes);
    void resize(Pos size);
    void signal(int number) const;
    /// As when a window is closed or a link drops.
    void hang_up();
    pid_t pid() const { return pid_; }

    void await(const std::function<bool()>& condition, std::string_view what);
    void await(std::string_view text);
    /// Reads whatever comes in that time. True if anything did.
    bool listen(int milliseconds);
    /// The exit status, or 128 and the number of the signal that ended it.
    int await_exit();

    std::string screen() const;
    bool shows(std::string_view text) const;
    Pos cursor() const;
    char32_t glyph(Pos pos) const;
    /// The glyph, colour and attributes of a cell, to compare with another's.
    std::string look(Pos pos) const;
    /// The same for every cell, in reading order, with backgrounds, underlines and accents.
    std::vector<std::string> looks() const;

    /// Every byte that the program has written.
    const std::string& transcript() const { return transcript_; }
    /// What it printed outside the game's screen, after leaving it.
    std::string last_words() const;
    /// Whether the line modes and the screen are as a shell needs them.
    bool is_restored() const;

private:
    using Emulator = std::unique_ptr<VTerm, void (*)(VTerm*)>;
    static Emulator emulate(Pos size);
    Emulator showing_faint() const;
    bool has_exited();

    Pos size_;
    Emulator emulator_;
    int master_ = -1;
    int slave_ = -1; ///< Kept open, so that the line modes outlive the program.
    pid_t pid_ = -1;
    std::optional<int> status_;
    std::string transcript_;
};

} // namespace andon::test
