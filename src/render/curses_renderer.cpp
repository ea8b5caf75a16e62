#include "render/curses_renderer.hpp"

#include "base/failure.hpp"
#include "render/terminal_input.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>

namespace andon::render {

namespace {

constexpr std::size_t palette_size = 256;
/// Over SSH the client names the size, and memory goes with it.
constexpr Pos largest_screen{500, 200};

bool has_capability(const char* name) {
    return tigetstr(name) != nullptr;
}

class CursesRenderer final : public Renderer {
public:
    CursesRenderer() : screen_(open_screen()) {
        if (screen_ == nullptr || !has_capability("cup")) {
            close();
            const char* const name = std::getenv("TERM");
            throw Failure(std::string{"cannot draw on a terminal of type \""} +
                          (name != nullptr ? name : "") +
                          "\". Set TERM to your terminal's type, such as xterm-256color.");
        }
        raw();
        noecho();
        nonl();
        typeahead(-1);
        if (has_colors() && start_color() == OK && use_default_colors() == OK) {
            // Direct-colour terminals take RGB values, not palette numbers, above the first eight.
            colours_ = COLORS > static_cast<int>(palette_size) ? 8 : COLORS;
        }
        // After one round trip ncurses writes each frame at once rather than in many pieces.
        endwin();
        refresh();
        set_paste_mode(true);
    }

    ~CursesRenderer() override {
        set_mouse_mode(false);
        set_paste_mode(false);
        close();
    }

    Pos size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }
    Capabilities capabilities() const override {
        return {colours_, std::string_view{nl_langinfo(CODESET)} == "UTF-8"};
    }

    Input read(std::optional<int> timeout_milliseconds) override {
        Input input = input_.read(timeout_milliseconds);
        // Behind some launchers no SIGWINCH comes, so a key is also a time to look.
        if (!std::holds_alternative<Timeout>(input)) {
            match_window();
        }
        return input;
    }

    void suspend() override {
        set_mouse_mode(false);
        set_paste_mode(false);
        // ncurses' own handler puts the terminal back, stops, and takes it again on waking.
        kill(0, SIGTSTP);
        set_paste_mode(true);
        set_mouse_mode(true);
        invalidate();
    }

    void use_mouse(bool wanted) override {
        set_mouse_mode(false);
        uses_mouse_ = wanted && has_capability("kmous");
        set_mouse_mode(true);
    }

private:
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
    static void announce(Pos window) {
        setenv("COLUMNS", std::to_string(window.x).c_str(), 1);
        setenv("LINES", std::to_string(window.y).c_str(), 1);
    }

    static SCREEN* open_screen() {
        if (const std::optional<Pos> window = window_size()) {
            announce(*window);
        }
        return newterm(nullptr, stdout, stdin);
    }

    void match_window() {
        if (const std::optional<Pos> window = window_size(); window && *window != size()) {
            announce(*window);
            resize_term(window->y, window->x);
        }
    }

    void close() {
        if (screen_ != nullptr) {
            endwin();
            delscreen(screen_);
        }
    }

    /// With bracketed paste, pasted text cannot be mistaken for a run of commands.
    static void set_paste_mode(bool on) {
        std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
        std::fflush(stdout);
    }

    /// Presses only: reports of movement would wake the game for nothing.
    void set_mouse_mode(bool on) const {
        if (uses_mouse_) {
            std::fputs(on ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l", stdout);
            std::fflush(stdout);
        }
    }

    /// Pairs are made on first use, on the terminal's own background, which costs fewest bytes.
    short pair_for(int colour) {
        if (colour < 0 || colour >= colours_) {
            return 0;
        }
        short& pair = pairs_[colour];
        if (pair == 0 && last_pair_ + 1 < COLOR_PAIRS) {
            pair = ++last_pair_;
            init_pair(pair, static_cast<short>(colour), -1);
        }
        return pair;
    }

    void clear() override { wclear(stdscr); }

    void draw(Pos pos, const Cell& cell) override {
        const Style& style = cell.style;
        const attr_t attributes = (style.bold ? A_BOLD : 0) | (style.faint ? A_DIM : 0) |
                                  (style.reverse ? A_REVERSE : 0) |
                                  (style.underline ? A_UNDERLINE : 0);
        const std::array<wchar_t, 2> text{static_cast<wchar_t>(cell.glyph), L'\0'};
        cchar_t complex{};
        setcchar(&complex, text.data(), attributes, pair_for(style.colour), nullptr);
        mvwadd_wch(stdscr, pos.y, pos.x, &complex);
    }

    void flush(Pos cursor) override {
        wmove(stdscr, cursor.y, cursor.x);
        wrefresh(stdscr);
    }

    TerminalInput input_; ///< Made first, so that ncurses leaves its signals alone.
    SCREEN* screen_;
    int colours_ = 0;
    bool uses_mouse_ = false;
    std::array<short, palette_size> pairs_{};
    short last_pair_ = 0;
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
