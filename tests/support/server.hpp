// A server's two folders, with the means to put players and games in them.
#pragma once

#include "store/home.hpp"

namespace andon::test {

/// A finished game that is only a line of the log.
struct LoggedGame {
    std::string name = "Jiro";
    int points = 0;
    bool won = false;
    std::string campaign = "road";
    std::string role = "samurai";
    int telling = 0;
    std::string began = "20270105";
    std::string ended = "20270105";
    std::string mode = "normal";
    std::string cause = "killed by a rat";
};

struct Server : Home {
    Server();

    /// Under a key whose fingerprint is "key of NAME".
    void enrol(const std::string& player) const;
    /// Begins a game if there is none.
    std::unique_ptr<store::Run> play(const std::string& player) const;
    // These two return the run.
    std::string finish_game(const std::string& player) const;
    std::string log(const LoggedGame& game) const;
};

} // namespace andon::test
