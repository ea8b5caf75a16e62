// A player's seat at a terminal in memory: keys go in, and the screen can be read.
#pragma once

#include "render/memory_renderer.hpp"
#include "support/scene.hpp"
#include "ui/map/map_screen.hpp"

namespace andon::test {

/// By name, with spaces between: "x Up Enter Esc".
void queue_keys(render::MemoryRenderer& terminal, std::string_view names);
/// The words on the screen, with one space between each and without the frames of boxes.
std::string words_on(const render::MemoryRenderer& terminal);
/// From the cursor to the end of its row.
std::string text_at_cursor(const render::MemoryRenderer& terminal);

class UiHarness : public view::Session {
public:
    explicit UiHarness(std::string_view drawing, const Staging& staging = {}, Pos size = {80, 24});
    explicit UiHarness(world::World world, Pos size = {80, 24},
                       render::Capabilities capabilities = {256});

    Scene scene;
    render::MemoryRenderer terminal;
    ui::Console console;
    ui::MapScreen screen;
    bool left = false; ///< The player asked to save and exit.

    /// Plays from the map until the keys run out. Whatever is open then stays on the screen, and is
    /// closed by the next call.
    void press(std::string_view names);
    void click(Pos cell, render::Key button = render::key::click);
    /// Lets other options take effect.
    void set(std::string_view option, std::string_view value);

    std::string words() const { return words_on(terminal); }
    /// What the terminal shows for a cell of the level.
    const render::Cell& cell(Pos pos) const {
        return terminal.screen()[screen.camera().to_screen(pos)];
    }
    Pos hero() const { return scene.knowledge().hero.pos; }
    int turn() const { return scene.knowledge().calendar.turn; }

    const view::Queries& queries() const override { return scene.game(); }
    view::Reply submit(const view::Command& command) override {
        return scene.submit(command.action, command.confirmed);
    }
};

/// A new game on the province.
world::World new_campaign(const std::string& role = "samurai", std::uint64_t seed = 1);

} // namespace andon::test
