#include "render/terminal.hpp"

#include "base/failure.hpp"
#include "render/output.hpp"
#include "render/terminal_input.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <utility>

namespace andon::render {

namespace {

/// Over SSH the client names the size, and memory goes with it.
constexpr Pos largest_screen{500, 200};

bool has_capability(const char* name) {
    return tigetstr(name) != nullptr;
}

/// After SIGSTOP the shell may have the terminal already. Its line modes are then left as they
/// are, and touching them must not stop the game again.
void end_curses_mode() {
    termios shell_modes{};
    const bool shell_has_it = !is_in_foreground() && tcgetattr(STDIN_FILENO, &shell_modes) == 0;
    const auto previous = signal(SIGTTOU, SIG_IGN);
    endwin();
    if (shell_has_it) {
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    }
    signal(SIGTTOU, previous);
}

/// ncurses sets the terminal up and puts it back. An Output draws.
class TerminalRenderer final : public Renderer {
public:
    TerminalRenderer() {
        raw();
        noecho();
        nonl();
        typeahead(-1);
        take_terminal();
    }

    ~TerminalRenderer() override {
        release_terminal();
        delscreen(screen_);
    }

    Pos size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }
    Capabilities capabilities() const override {
        return {.colours = output_->colours(),
                .unicode = std::string_view{nl_langinfo(CODESET)} == "UTF-8",
                .faint = has_capability("dim")};
    }

    Input read(std::optional<int> timeout_milliseconds) override {
        Input input = input_.read(timeout_milliseconds);
        if (input_.is_interrupted()) {
            release_terminal();
            resume();
        }
        // Behind some launchers no SIGWINCH comes, so a key is also a time to look.
        if (!std::holds_alternative<Timeout>(input)) {
            match_window();
        }
        return input;
    }

    void suspend() override {
        release_terminal();
        // The whole job, since the shell may be waiting on a script that started the game.
        kill(0, SIGTSTP);
        resume();
    }

    void use_mouse(bool wanted) override {
        set_mouse_mode(false);
        if (has_capability("kmous")) {
            mouse_ = wanted ? MouseMode::reported : MouseMode::silenced;
        }
        set_mouse_mode(true);
    }

    void keep_reading_order(bool wanted) override { in_reading_order_ = wanted; }

    void use_method(Method wanted) override {
        if (std::exchange(method_, wanted) != wanted) {
            output_ = make_output(wanted);
            invalidate();
        }
    }

private:
    enum class MouseMode { untouched, reported, silenced };

    /// Nothing if the terminal does not say.
    static std::optional<Pos> window_size() {
        winsize window{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
            window.ws_col == 0) {
            return std::nullopt;
        }
        return Pos{std::min<int>(window.ws_col, largest_screen.x),
                   std::min<int>(window.ws_row, largest_screen.y)};
    }

    /// ncurses sizes its screens by these variables, as it starts and when it is continued.
    static void export_size(Pos window) {
        setenv("COLUMNS", std::to_string(window.x).c_str(), 1);
        setenv("LINES", std::to_string(window.y).c_str(), 1);
    }

    static std::unique_ptr<Output> make_output(Method method) {
        const bool direct =
            method == Method::direct || (method == Method::automatic && is_like_xterm());
        return direct ? make_direct_output() : make_curses_output();
    }

    static SCREEN* open_screen() {
        if (const std::optional<Pos> window = window_size()) {
            export_size(*window);
        }
        SCREEN* const screen = newterm(nullptr, stdout, stdin);
        if (screen == nullptr || !has_capability("cup") || !has_capability("clear")) {
            close(screen);
            const char* const name = std::getenv("TERM");
            throw Failure(std::string{"cannot draw on a terminal of type \""} +
                          (name != nullptr ? name : "") +
                          "\". Set TERM to your terminal's type, such as xterm-256color.");
        }
        return screen;
    }

    void match_window() {
        if (const std::optional<Pos> window = window_size(); window && *window != size()) {
            export_size(*window);
            resize_term(window->y, window->x);
        }
    }

    static void close(SCREEN* screen) {
        if (screen != nullptr) {
            endwin();
            delscreen(screen);
        }
    }

    void take_terminal() {
        // First, because ncurses sets a scroll region of the size that it last knew.
        match_window();
        refresh();
        has_terminal_ = true;
        set_paste_mode(true);
        set_mouse_mode(true);
        invalidate();
    }

    void release_terminal() {
        if (!has_terminal_) {
            return;
        }
        set_mouse_mode(false);
        set_paste_mode(false);
        // With no second screen to leave, what is printed next would land on the map.
        if (!has_capability("rmcup")) {
            wclear(stdscr);
            refresh();
        }
        end_curses_mode();
        has_terminal_ = false;
    }

    void resume() {
        if (input_.await_foreground()) {
            take_terminal();
        }
    }

    /// With bracketed paste, pasted text cannot be mistaken for a run of commands.
    static void set_paste_mode(bool on) { send(on ? "\x1b[?2004h" : "\x1b[?2004l"); }

    /// Presses only: reports of movement would wake the game for nothing.
    void set_mouse_mode(bool on) const {
        if (mouse_ == MouseMode::reported) {
            send(on ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l");
        } else if (mouse_ == MouseMode::silenced) {
            // Otherwise the wheel comes as arrows. The setting is saved and restored, and left on
            // in terminals that cannot do that.
            send(on ? "\x1b[?1007s\x1b[?1007l" : "\x1b[?1007h\x1b[?1007r");
        }
    }

    void clear() override { output_->clear(); }

    void draw(const Frame& frame, std::span<const Pos> changed) override {
        if (has_terminal_) {
            output_->draw(frame, changed, in_reading_order_);
        }
    }

    TerminalInput input_; ///< Made first, so that ncurses leaves its signals alone.
    SCREEN* screen_ = open_screen();
    Method method_ = Method::automatic;
    std::unique_ptr<Output> output_ = make_output(method_);
    bool in_reading_order_ = false;
    MouseMode mouse_ = MouseMode::untouched;
    bool has_terminal_ = false;
};

} // namespace

std::unique_ptr<Renderer> open_terminal() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw Failure("the game needs a terminal for its input and output. Over SSH, use ssh -t.");
    }
    // If the locale is unknown this fails, and the game plays in ASCII.
    std::setlocale(LC_CTYPE, "");
    // With no TERM at all, the lowest common denominator is a better guess than giving up.
    setenv("TERM", "vt100", 0);
    return std::make_unique<TerminalRenderer>();
}

} // namespace andon::render
