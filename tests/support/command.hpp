// Runs a program to its end, as a script would, with no terminal.
#pragma once

#include "support/surroundings.hpp"

#include <string>
#include <vector>

namespace andon::test {

using Words = std::vector<std::string>;

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// In an empty folder. The first word is a path, or is looked for on PATH.
CommandResult run_command(Words words);
/// The built andon-tool.
CommandResult tool(Words words);
/// The data/ and maps/ of 1.0.0, by way of tar.
void unpack_released_content(const ScratchFolder& folder);

} // namespace andon::test
