// tests/tally, on some of these very tests.
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

constexpr std::string_view always_passes = "English is put together properly";
constexpr std::string_view needs_a_variable = "a game that another compiler*";

CommandResult tally(const std::string& chosen) {
    return run_command({"env", "-u", "ANDON_OTHER_BUILDS_REPLAY", source_dir() + "/tests/tally",
                        build_dir() + "/andon-tests", chosen});
}

} // namespace

TEST_CASE("a test that cannot run is counted as skipped, not as passed", "[tally]") {
    const CommandResult result =
        tally(std::string{always_passes}.append(",").append(needs_a_variable));
    CHECK(result.out.ends_with("\n1 passed, 0 failed, 1 skipped\n"));
    CHECK(result.status == 0);
}

TEST_CASE("a run in which every test is skipped has failed", "[tally]") {
    const CommandResult result = tally(std::string{needs_a_variable});
    CHECK(result.out.ends_with("\n0 passed, 0 failed, 1 skipped\n"));
    CHECK(result.status == 1);
}

} // namespace andon::test
