#include "render/memory_renderer.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/utf8_locale.hpp"

namespace andon::render {

using test::Utf8Locale;

TEST_CASE("only the cells that changed are sent", "[render]") {
    MemoryRenderer terminal;
    Frame frame{terminal.size()};
    frame.write({0, 0}, "lantern");
    terminal.present(frame);
    frame.put({0, 0}, U'L');
    terminal.present(frame);
    CHECK(terminal.cells_in_last_frame() == 1);
    CHECK_THAT(terminal.text(), test::says("Lantern"));
}

TEST_CASE("a wide character takes two columns, and is never left in half", "[render]") {
    const Utf8Locale locale;
    if (!locale.is_set) {
        test::skip("there is no C.UTF-8 locale");
        return;
    }
    Frame frame{{6, 1}};
    CHECK(width_of("\u6b21\u90ce!") == 5);
    CHECK(frame.write({0, 0}, "\u6b21\u90ce!") == 5);
    frame.put({1, 0}, U'x');
    CHECK(frame.row(0) == " x\u90ce! ");
    CHECK(frame.write({5, 0}, "\u6b21") == 5);
}

TEST_CASE("a character that the locale cannot show is one narrow question mark", "[render]") {
    Frame frame{{3, 1}};
    CHECK(width_of("\u6b21!") == 2);
    frame.write({0, 0}, "\u6b21!");
    CHECK(frame.row(0) == "?! ");
}

TEST_CASE("text cannot steer the terminal", "[render]") {
    Frame frame{{6, 1}};
    frame.write({0, 0}, "a\x1b[2J");
    CHECK(frame.row(0) == "a?[2J ");
}

} // namespace andon::render
