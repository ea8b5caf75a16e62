#include "support/skip.hpp"

#include "support/catch.hpp"

#if __has_include(<catch2/interfaces/catch_interfaces_capture.hpp>)
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#endif

#include <iostream>

namespace andon::test {

void skip(const std::string& reason) {
#ifdef SKIP
    SKIP(reason);
#else
    // This Catch2 counts the test as passed. tests/tally corrects the totals from these lines.
    std::cout << "\nSkipped test: " << Catch::getResultCapture().getCurrentTestName()
              << "\n  because " << reason << '\n';
#endif
}

} // namespace andon::test
