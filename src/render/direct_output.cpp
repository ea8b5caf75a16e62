#include "render/encoder.hpp"
#include "render/output.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

namespace andon::render {

namespace {

int colours_of_terminal() {
    const int colours = std::max(0, tigetnum("colors"));
    const char* const promise = std::getenv("COLORTERM");
    const bool promised = promise != nullptr && (std::string_view{promise} == "truecolor" ||
                                                 std::string_view{promise} == "24bit");
    return colours > palette_size || (colours == palette_size && promised) ? direct_colours
                                                                           : colours;
}

class DirectOutput final : public Output {
public:
    int colours() const override { return encoder_.colours(); }
    void clear() override { encoder_.clear(); }

    void draw(const Frame& frame, std::span<const Pos> changed, bool in_reading_order) override {
        encoder_.keeps_reading_order = in_reading_order;
        encoder_.draw(frame, changed);
        send(encoder_.take_bytes());
    }

private:
    Encoder encoder_{colours_of_terminal()};
};

} // namespace

std::unique_ptr<Output> make_direct_output() {
    return std::make_unique<DirectOutput>();
}

bool is_like_xterm() {
    // Without `xenl`, writing the last cell scrolls. With `ncv`, attributes disturb colours.
    return tigetnum("colors") >= palette_size && tigetflag("xenl") > 0 && tigetnum("ncv") <= 0 &&
           std::string_view{tigetstr("cup")} == "\x1b[%i%p1%d;%p2%dH";
}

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

} // namespace andon::render
