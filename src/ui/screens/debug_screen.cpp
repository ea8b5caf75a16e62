#include "ui/screens/debug_screen.hpp"

#include "ui/map/aiming.hpp"

namespace andon::ui {

namespace {

namespace action = view::action;

void spawn(MapScreen& screen) {
    const auto what = ask_text(screen.console, screen.backdrop(),
                               {"Spawn", "The key of a monster or an item:", "bandit"});
    if (const auto where =
            what ? ask_cell(screen, {"spawns", screen.knowledge().hero.pos}) : std::nullopt) {
        screen.act(action::DebugSpawn{*what, *where});
    }
}

void visit(MapScreen& screen) {
    const content::Content& content = *screen.knowledge().content;
    Menu menu{.title = "Go to a level", .searchable = true};
    std::vector<action::DebugVisit> visits;
    for (const content::PlaceRef place : content.all<content::PlaceDef>()) {
        for (int depth = 1; depth <= content.deepest(place); ++depth) {
            menu.entries.push_back({view::level_name(content, {place, depth})});
            visits.push_back({content.key(place), depth});
        }
    }
    if (const auto chosen = choose(screen.console, screen.backdrop(), menu)) {
        screen.act(visits[*chosen]);
    }
}

} // namespace

void show_debug_menu(MapScreen& screen) {
    const Menu menu{"Debug",
                    {{"Show both event queues", U'q'},
                     {"Show the level's occupants", U'o'},
                     {"Teleport", U't'},
                     {"Reveal the level", U'r'},
                     {"Spawn a monster or an item", U's'},
                     {"Go to a level", U'g'}}};
    const auto chosen = choose(screen.console, screen.backdrop(), menu);
    switch (chosen ? menu.entries[*chosen].hotkey : 0) {
    case U'q':
        return show_pages(screen.console, "Event queues",
                          plain_lines(screen.queries().debug_queues()));
    case U'o':
        return show_pages(screen.console, "Occupants",
                          plain_lines(screen.queries().debug_occupants()));
    case U't':
        if (const auto where = ask_cell(screen, {"teleports", screen.knowledge().hero.pos})) {
            screen.act(action::DebugTeleport{{*where}});
        }
        return;
    case U'r':
        screen.act(action::DebugReveal{});
        return;
    case U's':
        return spawn(screen);
    case U'g':
        return visit(screen);
    default:
        return;
    }
}

} // namespace andon::ui
