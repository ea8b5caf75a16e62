// Tests that cannot run here are counted as skipped, with any version of Catch2.
#pragma once

#include <string>

namespace andon::test {

/// Call it before any assertion, and then return: only Catch2 3.3 and later end the test.
void skip(const std::string& reason);

} // namespace andon::test
