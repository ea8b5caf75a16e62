#include "base/failure.hpp"
#include "base/rng.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

void parse_or_refuse(const FuzzTarget& target, std::string_view bytes) {
    try {
        target.parse(bytes);
    } catch (const Failure& failure) {
        CHECK_FALSE(std::string_view{failure.what()}.empty());
    }
}

TEST_CASE("every parser takes its samples, and takes or refuses them when spoilt", "[fuzz]") {
    Rng chance{1};
    for (const FuzzTarget& target : fuzz_targets()) {
        CAPTURE(target.name);
        for (const std::string& sample : target.samples) {
            REQUIRE_NOTHROW(target.parse(sample));
        }
        for (int tries = 0; tries < 40; ++tries) {
            std::string bytes = chance.pick(target.samples);
            const int at = chance.below(static_cast<int>(bytes.size()));
            bytes[at] = static_cast<char>(chance.below(256));
            bytes.resize(tries % 4 == 0 ? at : bytes.size());
            REQUIRE_NOTHROW(parse_or_refuse(target, bytes));
        }
    }
}

} // namespace
} // namespace andon::test
