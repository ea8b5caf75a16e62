#include "support/terminal.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "render/colour.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace andon::test {

namespace {

/// Reached only by a test that has failed, so it can allow for the slowest machine.
constexpr std::chrono::seconds patience{40};
constexpr int glance_milliseconds = 2;

void set_size(int terminal, Pos size) {
    const winsize window{static_cast<unsigned short>(size.y), static_cast<unsigned short>(size.x),
                         0, 0};
    ioctl(terminal, TIOCSWINSZ, &window);
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

[[noreturn]] void become(Program program, int terminal) {
    setsid();
    if (program.controls_terminal) {
        ioctl(terminal, TIOCSCTTY, 0);
    }
    dup2(program.reads_terminal ? terminal : open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGPIPE, SIGXFSZ}) {
        std::signal(number, SIG_DFL);
    }
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
#endif
    std::vector<std::string> environment;
    for (const auto& [name, value] : program.environment) {
        environment.push_back(fmt::format("{}={}", name, value));
    }
    if (chdir(program.folder.c_str()) == 0) {
        execve(program.command.front().c_str(), pointers_to(program.command).data(),
               pointers_to(environment).data());
    }
    _exit(127);
}

VTermScreenCell cell_of(VTerm* emulator, Pos pos) {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(emulator), {pos.y, pos.x}, &cell);
    return cell;
}

std::string name_of(VTerm* emulator, VTermColor colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)) {
        return "plain";
    }
    // Past the first sixteen, libvterm's palette is not quite xterm's.
    if (VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx >= 16) {
        const render::Rgb rgb = render::rgb_of(colour.indexed.idx);
        return fmt::format("#{:02x}{:02x}{:02x}", rgb.red, rgb.green, rgb.blue);
    }
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(emulator), &colour);
    return fmt::format("#{:02x}{:02x}{:02x}", colour.rgb.red, colour.rgb.green, colour.rgb.blue);
}

std::string look_of(VTerm* emulator, const VTermScreenCell& cell) {
    const std::u32string text(std::begin(cell.chars), std::ranges::find(cell.chars, 0U));
    return fmt::format("{} {}{}{}{}", text.empty() ? " " : encode_utf8(text),
                       name_of(emulator, cell.fg), cell.attrs.bold != 0 ? " bold" : "",
                       cell.attrs.italic != 0 ? " faint" : "",
                       cell.attrs.reverse != 0 ? " reverse" : "");
}

} // namespace

std::string with_italics_for_faint(const std::string& bytes) {
    std::string changed = bytes;
    for (std::size_t at = 0; (at = changed.find("\x1b[", at)) != std::string::npos;) {
        at += 2;
        const std::size_t end = changed.find_first_not_of("0123456789;", at);
        // Attributes come before colours, in which a 2 means something else.
        for (; end != std::string::npos && changed[end] == 'm' && at < end &&
               (changed[at + 1] == ';' || at + 1 == end);
             at += 2) {
            changed[at] = changed[at] == '2' ? '3' : changed[at];
        }
    }
    return changed;
}

Terminal::Emulator Terminal::emulate(Pos size) {
    Emulator emulator{vterm_new(size.y, size.x), vterm_free};
    vterm_set_utf8(emulator.get(), 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator.get()), 1);
    vterm_screen_reset(vterm_obtain_screen(emulator.get()), 1);
    return emulator;
}

Terminal::Terminal(const Program& program)
    : size_(program.size), emulator_(emulate(size_)),
      master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
        throw Failure("cannot open a pseudo-terminal");
    }
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    set_size(master_, size_);
    pid_ = fork();
    if (pid_ < 0) {
        throw Failure("cannot start a process");
    }
    if (pid_ == 0) {
        become(program, slave_);
    }
}

Terminal::~Terminal() {
    if (!status_) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    hang_up();
}

void Terminal::type(std::string_view bytes) {
    if (std::cmp_not_equal(write(master_, bytes.data(), bytes.size()), bytes.size())) {
        throw Failure("cannot type on the pseudo-terminal");
    }
}

void Terminal::resize(Pos size) {
    // A blank one, so that whatever it comes to show has been drawn since.
    emulator_ = emulate(size_ = size);
    set_size(master_, size);
}

void Terminal::signal(int number) const {
    if (!status_) {
        kill(pid_, number);
    }
}

void Terminal::hang_up() {
    if (master_ >= 0) {
        close(std::exchange(slave_, -1));
        close(std::exchange(master_, -1));
    }
}

bool Terminal::listen(int milliseconds) {
    pollfd output{master_, POLLIN, 0};
    std::array<char, 65'536> bytes{};
    const ssize_t count =
        poll(&output, 1, milliseconds) > 0 ? read(master_, bytes.data(), bytes.size()) : 0;
    if (count > 0) {
        transcript_.append(bytes.data(), count);
        vterm_input_write(emulator_.get(), bytes.data(), count);
    }
    return count > 0;
}

bool Terminal::has_exited() {
    if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        while (listen(0)) {
        }
    }
    return status_.has_value();
}

void Terminal::await(const std::function<bool()>& condition, std::string_view what) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if ((has_exited() && !condition()) || std::chrono::steady_clock::now() > deadline) {
            throw Failure(fmt::format("waited in vain for {}. The program {}, and shows:\n{}", what,
                                      status_ ? fmt::format("ended with {}", *status_) : "runs",
                                      screen()));
        }
        listen(glance_milliseconds);
    }
}

void Terminal::await(std::string_view text) {
    await([&] { return shows(text); }, text);
}

int Terminal::await_exit() {
    await([this] { return has_exited(); }, "the program to end");
    return status_.value_or(-1);
}

char32_t Terminal::glyph(Pos pos) const {
    const char32_t glyph = cell_of(emulator_.get(), pos).chars[0];
    return glyph == 0 ? U' ' : glyph;
}

std::string Terminal::screen() const {
    std::string text;
    std::string row(static_cast<std::size_t>(size_.x) * 4, '\0');
    for (int y = 0; y < size_.y; ++y) {
        const std::string_view filled{
            row.data(), vterm_screen_get_text(vterm_obtain_screen(emulator_.get()), row.data(),
                                              row.size(), {y, y + 1, 0, size_.x})};
        text.append(filled.substr(0, filled.find_last_not_of(' ') + 1)).append("\n");
    }
    return text;
}

bool Terminal::shows(std::string_view text) const {
    return screen().find(text) != std::string::npos;
}

Pos Terminal::cursor() const {
    VTermPos pos{};
    vterm_state_get_cursorpos(vterm_obtain_state(emulator_.get()), &pos);
    return {pos.col, pos.row};
}

Terminal::Emulator Terminal::showing_faint() const {
    const std::string bytes = with_italics_for_faint(transcript_);
    Emulator again = emulate(size_);
    vterm_input_write(again.get(), bytes.data(), bytes.size());
    return again;
}

std::string Terminal::look(Pos pos) const {
    const Emulator again = showing_faint();
    return look_of(again.get(), cell_of(again.get(), pos));
}

std::vector<std::string> Terminal::looks() const {
    const Emulator again = showing_faint();
    std::vector<std::string> all;
    for (const Pos pos : Rect{0, 0, size_.x, size_.y}) {
        const VTermScreenCell cell = cell_of(again.get(), pos);
        const bool blank = glyph(pos) == U' ' && cell.attrs.reverse == 0;
        all.push_back(fmt::format("{}{} on {}", blank ? "blank" : look_of(again.get(), cell),
                                  cell.attrs.underline != 0 ? " underlined" : "",
                                  name_of(again.get(), cell.bg)));
    }
    return all;
}

std::string Terminal::last_words() const {
    std::string_view words = transcript_;
    if (const std::size_t escape = words.rfind('\x1b'); escape != std::string_view::npos) {
        words.remove_prefix(std::min(words.find_first_of("hlmtr>", escape), words.size() - 1) + 1);
    }
    return replaced(std::string{trimmed(words)}, "\r", "");
}

bool Terminal::is_restored() const {
    const auto is_off = [&](std::string_view mode) {
        const std::size_t last = transcript_.rfind(mode);
        return last == std::string::npos ||
               transcript_[transcript_.find_first_of("hl", last)] == 'l';
    };
    termios modes{};
    return tcgetattr(master_, &modes) == 0 && (modes.c_lflag & ICANON) != 0 &&
           (modes.c_lflag & ECHO) != 0 && is_off("[?1049") && is_off("[?2004") && is_off("[?1000");
}

} // namespace andon::test
