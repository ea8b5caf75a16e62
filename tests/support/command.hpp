// Runs a program to its end, as a script would, with no terminal.
#pragma once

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

} // namespace andon::test
