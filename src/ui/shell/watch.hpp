// Looking on at a game that someone else is playing, or has played.
#pragma once

#include "ui/map/map_screen.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace andon::ui {

/// The game may be replaced between calls, as when a replay goes back.
using QuerySource = std::function<const view::Queries&()>;

/// The map screen as the hero would have it, at this terminal's size, taking no commands.
class SpectatorView final : private view::Session {
public:
    SpectatorView(Console& console, QuerySource source);

    /// Takes the messages afresh from the game, as old news.
    void recall_messages();
    void add_messages(std::span<const view::Notice> notices);
    /// As the player had it.
    void draw(Frame& frame);
    /// With the keys above the map, and `state` below it.
    void draw(Frame& frame, const std::string& keys, const std::string& state);

    /// A cursor on the map, and what the hero knew of each cell, until Esc.
    void examine();

private:
    std::vector<Line> talk() const;
    const view::Queries& queries() const override { return source_(); }
    view::Reply submit(const view::Command& /*command*/) override { return view::Refused{}; }

    QuerySource source_;
    MapScreen screen_;
};

/// The rows of an 80 x 24 screen, for the morgue.
std::vector<std::string> last_screen(Console& console, const view::Queries& queries);

struct LiveSource {
    QuerySource queries;
    /// What the hero has perceived since the last call; nothing if no move has been made.
    std::function<std::optional<std::vector<view::Notice>>()> catch_up;
    std::function<bool()> is_being_played;
    /// Sends the player a line, or says why not. Empty for a watcher who has no name to sign with.
    std::function<std::optional<std::string>(std::string_view)> send;
};

/// Until Esc. Under an idle limit, a watcher of a game in which nothing happens is idle too.
void watch(Console& console, const LiveSource& live);

} // namespace andon::ui
