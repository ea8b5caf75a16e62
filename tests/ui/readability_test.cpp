// The panel and the messages say what is so, in words that a stranger can read.
#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

constexpr std::string_view hall = R"(
    #########
    #@....x.#
    #########)";

} // namespace

TEST_CASE("the panel says unseen only of foes that are in view", "[ui][readable]") {
    UiHarness sneaking{hall, {creature('x', "test_watcher", Direction::east)}};
    sneaking.press("");
    CHECK_THAT(sneaking.words(), says("unseen"));
    UiHarness in_the_dark{hall, {.legend = creature('x', "test_guard"), .dark = true}};
    in_the_dark.press("");
    REQUIRE(in_the_dark.scene.knowledge().nearest_foe() == nullptr);
    CHECK_THAT(in_the_dark.words(), !says("unseen"));
}

} // namespace andon::test
