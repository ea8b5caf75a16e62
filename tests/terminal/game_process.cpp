#include "terminal/game_process.hpp"

#include <cstdlib>

namespace andon::test {

Program andon(const Home& home, const std::vector<std::string>& flags) {
    Program program{{build_dir() + "/andon", "--user-dir", home.folders.user, "--set", "tips=false",
                     "--set", "animations=false"}};
    program.command.insert(program.command.end(), flags.begin(), flags.end());
    return program;
}

Program character(const Home& home, const std::vector<std::string>& flags) {
    Program program = andon(home, {"--name", home.name, "--class", "samurai", "--seed", "1"});
    program.command.insert(program.command.end(), flags.begin(), flags.end());
    return program;
}

Program scenario(const Home& home, std::string_view toml, const std::vector<std::string>& flags) {
    Program program = andon(home, flags);
    program.command.insert(program.command.end(),
                           {"--scenario", home.scratch.write("scenario.toml", toml)});
    return program;
}

std::optional<int> GameProcess::turn_shown() const {
    const std::string text = screen();
    const std::size_t label = text.rfind("T:");
    if (glyph(cursor()) != U'@' || label == std::string::npos ||
        text.find("Esc") != std::string::npos || text.find("--more--") != std::string::npos) {
        return std::nullopt;
    }
    return static_cast<int>(std::strtol(&text[label + 2], nullptr, 10));
}

int GameProcess::await_map() {
    for (;;) {
        await([&] { return turn_shown() || shows("--more--"); }, "the map");
        if (const auto turn = turn_shown()) {
            return *turn;
        }
        const std::string page = screen();
        type(" ");
        await([&] { return screen() != page; }, "the next page");
    }
}

void GameProcess::await_turn(int turn) {
    await([&] { return turn_shown() == turn; }, "turn " + std::to_string(turn));
}

void GameProcess::open(std::string_view keys) {
    type(keys);
    await("Esc");
}

int GameProcess::settle() {
    open("i");
    type("\x1b");
    return await_map();
}

int GameProcess::wait_turns(int count) {
    const int turn = await_map() + count;
    type(std::string(count, '.'));
    await_turn(turn);
    return turn;
}

int GameProcess::save_and_exit() {
    type("S");
    return await_exit();
}

} // namespace andon::test
