#include "render/curses_renderer.hpp"

#include "base/failure.hpp"
#include "render/encoder.hpp"
#include "render/terminal_input.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdlib>

namespace andon::render {

namespace {

/// Over SSH the client names the size, and memory goes with it.
constexpr Pos largest_screen{500, 200};

bool has_capability(const char* name) {
    return tigetstr(name) != nullptr;
}

/// Without the delays that terminfo asks for, which only terminals made of hardware need.
std::string unpadded(const char* sequence) {
    std::string text = sequence != nullptr ? sequence : "";
    for (std::size_t at = 0; (at = text.find("$<", at)) != std::string::npos;) {
        text.erase(at, std::min(text.find('>', at), text.size()) - at + 1);
    }
    return text;
}

std::function<std::string(int)> with_number(const char* name) {
    return [form = tigetstr(name)](int number) {
        return form != nullptr ? unpadded(tiparm(form, number)) : "";
    };
}

/// A direct-colour terminal's own sequences take RGB values, and not palette numbers.
std::function<std::string(int)> palette_sequence(const char* name, Layer layer) {
    if (tigetnum("colors") > palette_size) {
        return [layer](int number) { return direct_colour(number, layer); };
    }
    return with_number(name);
}

int colours_of_terminal() {
    const int colours = has_capability("setaf") ? std::max(0, tigetnum("colors")) : 0;
    const char* const promise = std::getenv("COLORTERM");
    const bool promised = promise != nullptr && (std::string_view{promise} == "truecolor" ||
                                                 std::string_view{promise} == "24bit");
    return colours > palette_size || (colours == palette_size && promised) ? direct_colours
                                                                           : colours;
}

ControlSequences terminfo_sequences() {
    const auto sequence = [](const char* name) { return unpadded(tigetstr(name)); };
    const auto no_colour_video = static_cast<unsigned>(std::max(0, tigetnum("ncv")));
    return {.move_to =
                [form = tigetstr("cup")](Pos pos) { return unpadded(tiparm(form, pos.y, pos.x)); },
            .move_right = with_number("cuf"),
            .one_down = with_number("cud")(1),
            .one_left = sequence("cub1"),
            .colour = palette_sequence("setaf", Layer::text),
            .background = palette_sequence("setab", Layer::background),
            .clear_screen = sequence("clear"),
            .clear_rest_of_row = sequence("el"),
            .plain = sequence("sgr0"),
            .bold = sequence("bold"),
            .faint = sequence("dim"),
            .reverse = sequence("rev"),
            .underline = sequence("smul"),
            .colours = colours_of_terminal(),
            // The bits are as terminfo(5) gives them.
            .spoils_colour = {.bold = (no_colour_video & 32U) != 0,
                              .faint = (no_colour_video & 16U) != 0,
                              .reverse = (no_colour_video & 4U) != 0,
                              .underline = (no_colour_video & 2U) != 0},
            .last_cell_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0};
}

/// Reverse video and underlines carry meaning, so they are sent even where terminfo says that they
/// disturb a colour. PuTTY shows both well, and the Linux console shows an underline as a colour.
ControlSequences keeping_highlights(ControlSequences sequences) {
    sequences.spoils_colour.reverse = false;
    sequences.spoils_colour.underline = false;
    return sequences;
}

/// A terminal that has gone is noticed on reading from it.
void send(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (pollfd output{STDOUT_FILENO, POLLOUT, 0}; count < 0 && errno == EAGAIN) {
            poll(&output, 1, -1);
        } else if (count < 0 && errno != EINTR) {
            return;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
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

/// ncurses sets the terminal up, says how to speak to it, and puts it back. The Encoder draws.
class CursesRenderer final : public Renderer {
public:
    CursesRenderer() {
        raw();
        noecho();
        nonl();
        typeahead(-1);
        take_terminal();
    }

    ~CursesRenderer() override {
        release_terminal();
        delscreen(screen_);
    }

    Pos size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }
    Capabilities capabilities() const override {
        return {encoder_.colours(), std::string_view{nl_langinfo(CODESET)} == "UTF-8"};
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

    void keep_reading_order(bool wanted) override { encoder_.keeps_reading_order = wanted; }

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
            encoder_.clear();
        }
        // Where ncurses believes the cursor to be.
        encoder_.go_home();
        send(encoder_.take_bytes());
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

    void clear() override { encoder_.clear(); }

    void draw(const Frame& frame, std::span<const Pos> changed) override {
        encoder_.draw(frame, changed);
        if (const std::string bytes = encoder_.take_bytes(); has_terminal_) {
            send(bytes);
        }
    }

    TerminalInput input_; ///< Made first, so that ncurses leaves its signals alone.
    SCREEN* screen_ = open_screen();
    Encoder encoder_{keeping_highlights(terminfo_sequences())};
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
    return std::make_unique<CursesRenderer>();
}

} // namespace andon::render
