// The built game on a pseudo-terminal, read as any script may read it: by `T:`, `--more--`, `Esc`
// and the cursor on the hero.
#pragma once

#include "store/home.hpp"
#include "support/terminal.hpp"

#include <optional>
#include <string>
#include <vector>

namespace andon::test {

/// `andon` with the home's folder and these flags, without tips or animations.
Program andon(const Home& home, const std::vector<std::string>& flags = {});
/// The same, straight into the game of the home's character.
Program character(const Home& home, const std::vector<std::string>& flags = {});
Program scenario(const Home& home, std::string_view toml,
                 const std::vector<std::string>& flags = {});

class GameProcess : public Terminal {
public:
    using Terminal::Terminal;

    /// Nothing unless the map screen is up and whole, with the cursor on the hero.
    std::optional<int> turn_shown() const;
    /// Reads past any --more--, and returns the turn.
    int await_map();
    void await_turn(int turn);
    /// Opens a screen that says how to leave it.
    void open(std::string_view keys);
    /// Returns the turn, once every key typed so far has been dealt with.
    int settle();
    /// Returns the turn after them.
    int wait_turns(int count);
    /// Returns the exit status.
    int save_and_exit();
};

} // namespace andon::test
