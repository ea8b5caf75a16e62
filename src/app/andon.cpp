// andon: the game.
#include "app/crash_guard.hpp"
#include "app/front_end.hpp"
#include "app/installation.hpp"
#include "base/text.hpp"
#include "render/terminal.hpp"
#include "store/server/scores.hpp"
#include "view/summary.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

namespace andon::app {

namespace {

void print_scores(const std::string& invoked_as, const Arguments& arguments) {
    std::string role = lower_case(arguments.text("class").value_or(""));
    if (!role.empty()) {
        named<content::ClassDef>(*find_content(invoked_as, arguments.text("data-dir")), role);
    }
    const store::Scores scores =
        store::read_scores(folders_from(arguments), role, period_from(arguments));
    std::vector<std::string> tables;
    const auto add = [&](std::string_view heading, const std::vector<view::ScoreEntry>& entries) {
        tables.push_back(fmt::format("{}{}\n", heading, joined(view::score_table(entries), "\n")));
    };
    if (!scores.main.empty()) {
        add("", scores.main);
    }
    if (!scores.nights.empty()) {
        add("One Night\n", scores.nights);
    }
    for (const auto& [day, entries] : scores.by_day) {
        add(fmt::format("The night of {}\n", day), entries);
    }
    if (!scores.daily.empty()) {
        add("Daily worlds\n", scores.daily);
    }
    if (!scores.seeded.empty()) {
        add("Chosen seeds\n", scores.seeded);
    }
    if (!scores.modded.empty()) {
        add("Mods\n", scores.modded);
    }
    if (tables.empty()) {
        add("", {});
    }
    fmt::print("{}", joined(tables, "\n"));
}

/// A terminal that is newer than the machine's terminfo will understand xterm's sequences.
std::unique_ptr<render::Renderer> open_any_terminal() {
    try {
        return render::open_terminal();
    } catch (const Failure&) {
        const char* const type = std::getenv("TERM");
        if (type == nullptr || std::string_view{type} == "dumb") {
            throw;
        }
    }
    setenv("TERM", "xterm-256color", 1);
    return render::open_terminal();
}

void play(const Launch& launch) {
    guard_against_crashes(advice_after_fault(launch));
    const std::string exit_message = run_front_end(*open_any_terminal(), launch);
    // The terminal may have gone, and failing to write to it is no failure of the game.
    if (!exit_message.empty()) {
        std::puts(exit_message.c_str());
    }
    std::fflush(stdout);
    std::clearerr(stdout);
}

int run(const std::string& invoked_as, std::span<const std::string> words) {
    const Arguments arguments{words, game_flags(), {}};
    if (arguments.has("help")) {
        fmt::print("Usage: andon [FLAGS]\nAndon: The Hundred Lanterns, a roguelike of light and "
                   "stealth in old Japan.\n\n{}",
                   describe_flags(game_flags()));
    } else if (arguments.has("version")) {
        fmt::print("andon {}\n", version());
    } else if (arguments.has("scores")) {
        print_scores(invoked_as, arguments);
    } else {
        play(plan_launch(invoked_as, arguments));
    }
    return 0;
}

} // namespace

} // namespace andon::app

int main(int argc, char** argv) {
    return andon::app::run_main("andon", argc, argv, andon::app::run);
}
