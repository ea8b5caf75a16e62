#include "support/command.hpp"

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace andon::test {

CommandResult run_command(Words words) {
    const ScratchFolder folder;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder.path().c_str()) == 0 && dup2(creat("out", 0600), STDOUT_FILENO) >= 0 &&
            dup2(creat("err", 0600), STDERR_FILENO) >= 0) {
            execvp(arguments.front(), arguments.data());
        }
        _exit(127);
    }
    REQUIRE(child > 0);
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    REQUIRE(WIFEXITED(status));
    constexpr std::size_t limit = 10'000'000;
    return {WEXITSTATUS(status), read_file(folder.path() + "/out", limit),
            read_file(folder.path() + "/err", limit)};
}

CommandResult tool(Words words) {
    words.insert(words.begin(), build_dir() + "/andon-tool");
    return run_command(std::move(words));
}

void unpack_released_content(const ScratchFolder& folder) {
    const CommandResult tar = run_command(
        {"tar", "-xzf", source_dir() + "/saves/content-1.0.0.tar.gz", "-C", folder.path()});
    INFO(tar.err);
    REQUIRE(tar.status == 0);
}

} // namespace andon::test
