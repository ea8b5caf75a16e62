#include "support/server.hpp"

#include "store/enrolment.hpp"
#include "store/save/finished_run.hpp"
#include "support/catch.hpp"

namespace andon::test {

Server::Server() {
    folders.shared = scratch.path() + "/shared";
    make_folders(folders.shared);
}

void Server::enrol(const std::string& player) const {
    REQUIRE(store::claim_name(folders, "key of " + player, player).value_or("").empty());
}

std::unique_ptr<store::Run> Server::play(const std::string& player) const {
    auto run = std::make_unique<store::Run>(rules, folders, player, store::Venue::server);
    if (!run->has_game()) {
        run->begin({player, "samurai", 1}, store::Mode::normal);
    }
    return run;
}

std::string Server::finish_game(const std::string& player) const {
    const auto run = play(player);
    wait_turns(*run, 2);
    run->submit({view::action::Abandon{}, true});
    run->save();
    return store::run_name(run->id());
}

std::string Server::log(const LoggedGame& game) const {
    std::string run = store::run_name(store::size_of_file(folders.log()));
    store::append_to_log(folders.log(), store::LogLine{}
                                            .add("name", game.name)
                                            .add("points", game.points)
                                            .add("achieve", game.won ? "0x7" : "0x1")
                                            .add("campaign", game.campaign)
                                            .add("role", game.role)
                                            .add("telling", game.telling)
                                            .add("birthdate", game.began)
                                            .add("deathdate", game.ended)
                                            .add("mode", game.mode)
                                            .add("death", game.cause)
                                            .add("turns", 1)
                                            .add("run", run)
                                            .text());
    return run;
}

} // namespace andon::test
