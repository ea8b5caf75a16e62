// A player's folder, with the means to put a game in it and to see what it holds.
#pragma once

#include "base/rng.hpp"
#include "bot/bot.hpp"
#include "store/run.hpp"
#include "support/surroundings.hpp"

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace andon::test {

struct Home {
    /// Under the same rules as the built programs, so that either can resume the other's games.
    Home();

    ScratchFolder scratch;
    store::Rules rules;
    store::Folders folders;
    std::string name = "Jiro";

    store::SavePaths paths() const { return folders.paths_of(name); }
    std::unique_ptr<store::Run> open() const;
    std::unique_ptr<store::Run> begin(store::Mode mode = store::Mode::debug,
                                      std::uint64_t seed = 1) const;
    store::Recovery recovered() const { return store::recover(rules, paths()); }
    /// Of the game that the next start would resume.
    int turn() const;
    std::uint64_t hash() const;
    /// Changes a saved game in a way that no command could.
    void edit_save(const std::function<void(world::World&)>& edit) const;
    /// Takes on the character of one of the games in saves/.
    void copy_kept_save(unsigned format, const std::string& moment);
    /// So that the hero cannot die for a long time.
    void toughen_hero() const;
    /// A save in which the hero stands on the way down to a place, toughened.
    void prepare_stairs() const;
    /// Every file but the locks, by path.
    std::map<std::string, std::string> files() const;
};

/// The files of one of the games in saves/.
store::SavePaths kept_save(unsigned format, const std::string& moment);
std::string bytes_of(const std::string& path);
void overwrite(const std::string& path, std::string_view bytes);
std::uint64_t hash_of(const game::Game& game);
/// The text of the stories among the notices.
std::string news_in(const std::vector<view::Notice>& notices);
void wait_turns(view::Session& session, int count);

/// Plays a debug game with a mixture of sense, whim and jumps between levels.
class Rambler {
public:
    explicit Rambler(std::uint64_t seed) : rng_(seed), bot_(bot::PlayStyle::careful, seed) {}

    /// Returns the command that was accepted. The game must not have ended.
    view::Command move(view::Session& session);

private:
    view::Command think(const view::Queries& queries);

    Rng rng_;
    bot::Bot bot_;
};

} // namespace andon::test
