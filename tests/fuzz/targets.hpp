// Everything that the game parses, as functions that must take any bytes: they may refuse them
// with a Failure, and nothing worse. libFuzzer drives them, and so, briefly, does a test.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace andon::test {

struct FuzzTarget {
    std::string name;
    std::function<void(std::string_view)> parse;
    std::vector<std::string> samples; ///< Sound inputs, to start from.
};

std::vector<FuzzTarget> fuzz_targets();

} // namespace andon::test
