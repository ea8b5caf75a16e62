#include "base/rng.hpp"
#include "render/encoder.hpp"
#include "render/renderer.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/terminal.hpp"
#include "support/utf8_locale.hpp"

#include <vterm.h>

#include <memory>

namespace andon::render {
namespace {

constexpr Pos screen_size{24, 6};

Ink ink_seen(const VTermColor& colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)) {
        return own_colour;
    }
    return VTERM_COLOR_IS_INDEXED(&colour)
               ? colour.indexed.idx
               : ink_of({colour.rgb.red, colour.rgb.green, colour.rgb.blue});
}

/// Sends what the encoder makes to a real emulator.
class Emulated final : public Renderer {
public:
    explicit Emulated(int colours = palette_size) : encoder_(colours) {
        vterm_set_utf8(emulator_.get(), 1);
        vterm_screen_reset(vterm_obtain_screen(emulator_.get()), 1);
    }

    std::string last_sent;

    Cell cell_at(Pos pos) const {
        VTermScreenCell seen{};
        vterm_screen_get_cell(vterm_obtain_screen(emulator_.get()), {pos.y, pos.x}, &seen);
        const bool blank = seen.chars[0] == 0 || seen.chars[0] == ' ';
        if (blank && seen.attrs.reverse == 0 && seen.attrs.underline == 0) {
            return {.style = {.background = ink_seen(seen.bg)}};
        }
        return {blank ? U' ' : seen.chars[0],
                {ink_seen(seen.fg), seen.attrs.bold != 0, seen.attrs.italic != 0,
                 seen.attrs.reverse != 0, seen.attrs.underline != 0, ink_seen(seen.bg)}};
    }

    Pos cursor() const {
        VTermPos pos{};
        vterm_state_get_cursorpos(vterm_obtain_state(emulator_.get()), &pos);
        return {pos.col, pos.row};
    }

    Pos size() const override { return screen_size; }
    Capabilities capabilities() const override { return {encoder_.colours(), true}; }
    Input read(std::optional<int> /*timeout_milliseconds*/) override { return HangUp{}; }
    void suspend() override {}
    void keep_reading_order(bool wanted) override { encoder_.keeps_reading_order = wanted; }

private:
    void clear() override { encoder_.clear(); }
    void draw(const Frame& frame, std::span<const Pos> changed) override {
        encoder_.draw(frame, changed);
        last_sent = encoder_.take_bytes();
        const std::string bytes = test::with_italics_for_faint(last_sent);
        vterm_input_write(emulator_.get(), bytes.data(), bytes.size());
    }

    Encoder encoder_;
    std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_{vterm_new(screen_size.y, screen_size.x),
                                                       vterm_free};
};

void scribble(Frame& frame, Rng& rng) {
    constexpr std::array words{"a", "lamp oil", "  ", "#.#", "\u706f", "x\u884c\u706fy", "\u00b7"};
    const std::array colours{-1, 3, 137, 222, ink_of({200, 120, 40})};
    const std::array backgrounds{-1, -1, 17, ink_of({20, 10, 5})};
    const Pos pos = rng.inside(frame.area());
    if (rng.percent(15)) {
        frame.clear({pos.x, pos.y, rng.between(1, screen_size.x), rng.between(1, 2)});
    } else {
        frame.write(pos, rng.pick(words),
                    {rng.pick(colours), rng.percent(20), rng.percent(10), rng.percent(10),
                     rng.percent(10), rng.pick(backgrounds)});
    }
    frame.cursor = rng.inside(frame.area());
}

TEST_CASE("a terminal of 256 colours is sent the nearest that it has", "[render]") {
    Emulated terminal;
    Frame frame{screen_size};
    frame.put({0, 0}, U'a', {.colour = ink_of({250, 170, 90}), .background = ink_of({20, 19, 17})});
    terminal.present(frame);
    CHECK((terminal.cell_at({0, 0}) == Cell{U'a', {.colour = 215, .background = 233}}));
}

TEST_CASE("after any run of frames, a real emulator shows the last", "[render]") {
    const test::Utf8Locale locale;
    if (!locale.is_set) {
        test::skip("there is no C.UTF-8 locale");
        return;
    }
    Emulated terminal{direct_colours};
    terminal.keep_reading_order(GENERATE(false, true));
    Rng rng{7};
    Frame frame{screen_size};
    for (int round = 0; round < 300; ++round) {
        for (int left = rng.below(12); left > 0; --left) {
            scribble(frame, rng);
        }
        terminal.present(frame);
        int wrong = 0;
        for (const Pos pos : frame.area()) {
            wrong += frame[pos].glyph != 0 && terminal.cell_at(pos) != frame[pos] ? 1 : 0;
        }
        CAPTURE(round);
        REQUIRE(wrong == 0);
        REQUIRE((terminal.cursor() == frame.cursor));
    }
}

TEST_CASE("each colour is sent once, unless a screen reader needs the order", "[render]") {
    Frame frame{screen_size};
    frame.write({0, 0}, "one", {1});
    frame.write({4, 0}, "two", {2});
    frame.write({0, 1}, "and three", {1});
    Emulated terminal;
    terminal.present(frame);
    CHECK_THAT(terminal.last_sent, test::says("two\x1b[1;1H\x1b[31mone\x1b[2;1Hand three"));
    terminal.present(frame);
    CHECK(terminal.last_sent.empty());

    terminal.keep_reading_order(true);
    terminal.invalidate();
    terminal.present(frame);
    CHECK_THAT(terminal.last_sent, test::says("one \x1b[32mtwo\x1b[2;1H\x1b[31mand three"));
}

TEST_CASE("a colour that the terminal lacks is left out", "[render]") {
    Frame frame{screen_size};
    frame.put({0, 0}, U'a', {.colour = 200, .underline = true});
    frame.put({1, 0}, U'b', {.colour = 2});
    Emulated terminal{8};
    terminal.present(frame);
    CHECK((terminal.cell_at({0, 0}) == Cell{U'a', {.underline = true}}));
    CHECK((terminal.cell_at({1, 0}) == Cell{U'b', {.colour = 2}}));
}

} // namespace
} // namespace andon::render
