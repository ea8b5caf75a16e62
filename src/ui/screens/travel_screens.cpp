#include "ui/screens/travel_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "pilot/pursuit.hpp"
#include "ui/map/aiming.hpp"
#include "ui/map/destinations.hpp"
#include "ui/screens/overview.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr int costly_rest_turns = 20;
/// A lamp is offered only if going to it would save so many.
constexpr int turns_worth_a_walk = 60;

void add_auto_action(ActionMenu& choices, MapScreen& screen, MenuEntry entry,
                     pilot::AutoAction auto_action) {
    choices.add(std::move(entry), [&screen, auto_action = std::move(auto_action)] {
        screen.run_auto_action(auto_action);
    });
}

/// The towns and people of the province, from somewhere below it.
void add_outside_destinations(ActionMenu& choices, MapScreen& screen) {
    const view::LevelKey province{screen.knowledge().content->overworld};
    for (const view::Landmark& place : screen.queries().landmarks()) {
        if (!place.leads_to) {
            add_auto_action(choices, screen, {.label = capitalised(place.name), .aside = "outside"},
                            pilot::in_sequence(pilot::travel_to(province),
                                               pilot::visit_spot(screen.queries(), place.pos)));
        }
    }
}

void choose_level(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    ActionMenu choices{{"Travel to another level"}};
    for (const auto& [level, memory] : *knowledge.atlas) {
        if (level != knowledge.level) {
            add_auto_action(choices, screen, {view::level_name(*knowledge.content, level)},
                            pilot::travel_to(level));
        }
    }
    screen.hotkeys.assign(choices.menu, choices.menu.title);
    choices.run(screen.console, screen.backdrop());
}

void rest_here(MapScreen& screen) {
    const view::CarriedItem* lantern = screen.knowledge().lantern();
    const bool was_open = lantern != nullptr && lantern->lit;
    const int began = screen.knowledge().calendar.turn;
    screen.run_auto_action(pilot::rest());
    if (was_open && screen.knowledge().calendar.turn - began >= costly_rest_turns) {
        screen.say(screen.console.keys().filled_in(
            "Your lantern burnt oil all the while. {shutter} shuts it."));
    }
}

void rest_by_lamp(MapScreen& screen, Pos beside_it) {
    screen.run_auto_action(pilot::travel_to(beside_it));
    if (screen.knowledge().hero.pos != beside_it) {
        return;
    }
    const Direction* unlit = find_where(straight_directions, [&](Direction way) {
        const content::TerrainDef* terrain = screen.knowledge().terrain(beside_it + way);
        return terrain != nullptr && terrain->is_dark_lamp();
    });
    if (unlit != nullptr && !screen.knowledge().hero.rests_quickly) {
        screen.run_auto_action(pilot::do_once(view::action::Operate{{*unlit}}));
    }
    if (screen.knowledge().hero.rests_quickly) {
        rest_here(screen);
    }
}

} // namespace

void rest(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    const view::HeroSheet& hero = knowledge.hero;
    const content::Tuning& tuning = knowledge.content->tuning;
    const int slow = (hero.max_hp - hero.hp) * tuning.body.mend_turns / hero.max_hp;
    const std::optional<Path> way = hero.rests_quickly || knowledge.nearest_foe() != nullptr
                                        ? std::nullopt
                                        : pilot::route_to_rest(knowledge);
    const int quick = way ? static_cast<int>(way->size()) + slow / tuning.light.rest_factor : slow;
    if (slow - quick < turns_worth_a_walk) {
        rest_here(screen);
        return;
    }
    const Pos beside_it = way->empty() ? hero.pos : way->front();
    const view::CarriedItem* lantern = knowledge.lantern();
    ActionMenu choices{{"Rest", {}, "The lanterns go on dying while you wait."}};
    if (lantern != nullptr && lantern->lit) {
        choices.menu.preamble += " Your own is open, and burns oil.";
    }
    choices.add({.label = "By a lamp: " + bearing(hero.pos, beside_it),
                 .hotkey = U'a',
                 .detail = "If it is dark you light it, which takes a little oil.",
                 .aside = "about " + counted(quick, "turn")},
                [&] { rest_by_lamp(screen, beside_it); });
    // On the rest key itself, so that pressing it twice rests without more ado.
    choices.add({.label = "Here",
                 .hotkey = screen.console.keys().key_of(KeyCommand::rest),
                 .aside = "about " + counted(slow, "turn")},
                [&] { rest_here(screen); });
    choices.run(screen.console, screen.backdrop());
}

void pursue_objective(MapScreen& screen) {
    screen.run_auto_action(pilot::pursue(screen.queries(), screen.pick_up_rules()),
                           screen.pick_up_rules());
}

void choose_destination(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    const Pos here = knowledge.hero.pos;
    ActionMenu choices{{"Travel"}};
    if (const view::Objective* objective = knowledge.objective()) {
        // On the travel key itself, so that pressing it twice goes on with the task.
        choices.add({objective->text, screen.console.keys().key_of(KeyCommand::travel), "",
                     screen.console.theme.colour(Colour::cyan)},
                    [&] { pursue_objective(screen); });
    }
    for (const Destination& destination : destinations_of(screen.queries())) {
        if (!destination.is_objective || knowledge.memory->exits.contains(destination.pos)) {
            add_auto_action(choices, screen,
                            {.label = destination.name, .aside = bearing(here, destination.pos)},
                            pilot::visit_spot(screen.queries(), destination.pos));
        }
    }
    if (knowledge.content->overworld && !knowledge.on_overworld()) {
        add_outside_destinations(choices, screen);
    }
    screen.hotkeys.assign(choices.menu, view::level_name(*knowledge.content, knowledge.level));
    if (knowledge.atlas->size() > 1) {
        choices.add({"Another level", U'>'}, [&] { choose_level(screen); });
    }
    choices.add({"A spot in view", U'.'}, [&] {
        if (const auto spot = ask_cell(screen, {"travels", here})) {
            screen.run_auto_action(pilot::travel_to(*spot));
        }
    });
    choices.add({"A spot on the whole map", U','}, [&] { show_overview(screen); });
    choices.run(screen.console, screen.backdrop());
}

void search_things(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    const content::Content& content = *knowledge.content;
    struct Find {
        view::LevelKey level;
        Pos pos;
        const view::RememberedItem* item;
    };
    std::vector<Find> finds;
    for (const auto& [level, memory] : *knowledge.atlas) {
        for (const auto& [pos, pile] : memory.piles) {
            for (const view::RememberedItem& item : pile) {
                finds.push_back({level, pos, &item});
            }
        }
    }
    if (finds.empty()) {
        screen.say("You know of nothing lying anywhere.");
        return;
    }
    std::ranges::stable_sort(finds, {}, [&](const Find& find) {
        return std::pair{content[find.item->looks_like].is(content::ItemTrait::corpse),
                         find.level == knowledge.level ? steps_between(knowledge.hero.pos, find.pos)
                                                       : longest_level_side};
    });
    ActionMenu choices{{.title = "Go to a thing you have seen", .searchable = true}};
    for (const Find& find : finds) {
        const content::ItemDef& kind = content[find.item->looks_like];
        add_auto_action(
            choices, screen,
            {.label = fmt::format("{} {}", kind.look.glyph, find.item->name),
             .detail = narration::describe_seen_item(screen.queries(), *find.item),
             .style = screen.console.theme.colour(kind.look.colour),
             .aside = find.level == knowledge.level ? bearing(knowledge.hero.pos, find.pos)
                                                    : view::level_name(content, find.level)},
            pilot::in_sequence(pilot::travel_to(find.level), pilot::travel_to(find.pos)));
    }
    choices.run(screen.console, screen.backdrop());
}

void choose_rest(MapScreen& screen) {
    ActionMenu choices{{"Rest", {}, "The lanterns go on dying while you wait."}};
    add_auto_action(choices, screen, {"Until dusk"}, pilot::wait_until(view::Daylight::dusk));
    add_auto_action(choices, screen, {"Until dawn"}, pilot::wait_until(view::Daylight::dawn));
    add_auto_action(choices, screen, {"Until healed"}, pilot::rest());
    assign_hotkeys(choices.menu);
    choices.run(screen.console, screen.backdrop());
}

void use_stairs(MapScreen& screen, bool down) {
    const view::Knowledge& knowledge = screen.knowledge();
    const view::LevelKey* underfoot = find_in(knowledge.memory->exits, knowledge.hero.pos);
    const view::Objective* objective = knowledge.objective();
    std::optional<Pos> exit = pilot::nearest_stairs(knowledge, down);
    // The province has many ways down, and the nearest is seldom the one that is meant.
    if (down && objective != nullptr && knowledge.on_overworld() &&
        objective->place != knowledge.level.place) {
        exit = pilot::exit_towards(knowledge, {objective->place, objective->depth});
    }
    const bool on_the_stairs =
        underfoot != nullptr
            ? pilot::leads_down(knowledge, *underfoot) == down
            : knowledge.terrain(knowledge.hero.pos)->is(content::TerrainTrait::stairs);
    if (on_the_stairs) {
        screen.act(view::action::Climb{});
    } else if (exit) {
        screen.run_auto_action(pilot::travel_to(*exit));
    } else {
        screen.say(down ? "You know of no way down." : "You know of no way up.");
    }
}

} // namespace andon::ui
