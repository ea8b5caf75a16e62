#include "support/ui_harness.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "ui/shell/play.hpp"

#include <sstream>

namespace andon::test {

void queue_keys(render::MemoryRenderer& terminal, std::string_view names) {
    for (const std::string_view name : split(names, ' ')) {
        if (!name.empty()) {
            terminal.send(ui::key_named(name).value());
        }
    }
}

std::string words_on(const render::MemoryRenderer& terminal) {
    std::istringstream text{terminal.text()};
    std::string words;
    for (std::string word; text >> word;) {
        words += word != "|" ? word + " " : "";
    }
    return words;
}

std::string text_at_cursor(const render::MemoryRenderer& terminal) {
    const Pos cursor = terminal.screen().cursor;
    return terminal.screen().row(cursor.y).substr(cursor.x);
}

UiHarness::UiHarness(std::string_view drawing, const Staging& staging, Pos size)
    : scene(drawing, staging), terminal(size), console(terminal, *test_content(), {}),
      screen(console, *this) {}

UiHarness::UiHarness(world::World world, Pos size, render::Capabilities capabilities)
    : scene(std::move(world)), terminal(size, capabilities), console(terminal, *test_content(), {}),
      screen(console, *this) {}

void UiHarness::press(std::string_view names) {
    queue_keys(terminal, names);
    try {
        while (!left && !scene.knowledge().ending) {
            left = !ui::take_command(screen);
        }
    } catch (const ui::HungUp&) {
        return;
    }
}

void UiHarness::click(Pos cell, render::Key button) {
    console.show(screen.backdrop());
    terminal.send(render::Mouse{button, screen.camera().to_screen(cell)});
}

void UiHarness::set(std::string_view option, std::string_view value) {
    if (const auto fault = ui::set_option(console.options, *test_content(), option, value)) {
        throw Failure(*fault);
    }
    console.apply_options(*test_content());
}

world::World new_campaign(const std::string& role, std::uint64_t seed) {
    return game::begin_campaign(*test_content(), {"Jiro", role, seed, true}).world;
}

} // namespace andon::test
