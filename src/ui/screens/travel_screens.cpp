#include "ui/screens/travel_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "pilot/pursuit.hpp"
#include "ui/map/aiming.hpp"
#include "ui/screens/overview.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

std::optional<view::LevelKey> goal_of(const view::Knowledge& knowledge) {
    const view::Objective* objective = knowledge.objective();
    return objective != nullptr ? std::optional{view::LevelKey{objective->place, objective->depth}}
                                : std::nullopt;
}

void add_errand(Deeds& deeds, MapScreen& screen, MenuEntry entry, pilot::AutoAction errand) {
    deeds.add(std::move(entry),
              [&screen, errand = std::move(errand)] { screen.carry_out(errand); });
}

void choose_level(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    Deeds deeds{{"Travel to another level"}};
    for (const auto& [level, memory] : *knowledge.atlas) {
        if (level != knowledge.level) {
            add_errand(deeds, screen, {view::level_name(*knowledge.content, level)},
                       pilot::travel_to(level));
        }
    }
    letter(deeds.menu);
    deeds.offer(screen.console, screen.backdrop());
}

} // namespace

std::vector<Landmark> landmarks_of(const view::Queries& queries) {
    const view::Knowledge& knowledge = queries.knowledge();
    const auto goal = goal_of(knowledge);
    const auto way_on =
        goal && goal != knowledge.level ? pilot::exit_towards(knowledge, *goal) : std::nullopt;
    std::vector<Landmark> landmarks;
    for (const auto& [pos, to] : knowledge.memory->exits) {
        landmarks.push_back({pos,
                             to.place == knowledge.level.place
                                 ? view::level_name(*knowledge.content, to)
                                 : (*knowledge.content)[to.place].name,
                             pos == way_on});
    }
    if (knowledge.level.place == knowledge.content->tuning.start.place) {
        for (const view::Landmark& each : queries.landmarks()) {
            if (!knowledge.memory->exits.contains(each.pos)) {
                landmarks.push_back({each.pos, capitalised(each.name), false, each.is_person});
            }
        }
    }
    if (goal == knowledge.level && knowledge.objective()->goal) {
        landmarks.push_back({*knowledge.objective()->goal, "Your task", true});
    }
    std::ranges::stable_sort(landmarks, {}, [&](const Landmark& each) {
        return std::pair{!each.is_objective, steps_between(knowledge.hero.pos, each.pos)};
    });
    return landmarks;
}

void pursue_objective(MapScreen& screen) {
    screen.carry_out(pilot::pursue(screen.queries(), screen.pick_up_rules()),
                     screen.pick_up_rules());
}

void choose_destination(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    const Pos here = knowledge.hero.pos;
    Deeds deeds{{"Travel"}};
    if (const view::Objective* objective = knowledge.objective()) {
        deeds.add({objective->text, 0, "", screen.console.theme.colour(Colour::cyan)},
                  [&] { pursue_objective(screen); });
    }
    const std::size_t tasks = deeds.deeds.size();
    for (const Landmark& landmark : landmarks_of(screen.queries())) {
        if (!landmark.is_objective || knowledge.memory->exits.contains(landmark.pos)) {
            add_errand(deeds, screen,
                       {.label = landmark.name, .aside = bearing(here, landmark.pos)},
                       pilot::call_at(screen.queries(), landmark.pos));
        }
    }
    const view::LevelKey province{knowledge.content->tuning.start.place};
    for (const view::Landmark& landmark : knowledge.level != province
                                              ? screen.queries().landmarks()
                                              : std::vector<view::Landmark>{}) {
        if (!landmark.leads_to) {
            add_errand(deeds, screen, {.label = capitalised(landmark.name), .aside = "outside"},
                       pilot::one_then_another(pilot::travel_to(province),
                                               pilot::call_at(screen.queries(), landmark.pos)));
        }
    }
    letter(deeds.menu);
    if (tasks > 0) {
        // On the travel key itself, so that pressing it twice goes on with the task.
        deeds.menu.entries.front().hotkey = screen.console.keys().key_of(Verb::travel);
    }
    if (knowledge.atlas->size() > 1) {
        deeds.add({"Another level", U'>'}, [&] { choose_level(screen); });
    }
    deeds.add({"A spot in view", U'.'}, [&] {
        if (const auto spot = ask_cell(screen, {"travels", here})) {
            screen.carry_out(pilot::travel_to(*spot));
        }
    });
    deeds.add({"A spot on the whole map", U','}, [&] { show_overview(screen); });
    deeds.offer(screen.console, screen.backdrop());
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
    Deeds deeds{{.title = "Go to a thing you have seen", .searchable = true}};
    for (const Find& find : finds) {
        const content::ItemDef& kind = content[find.item->looks_like];
        add_errand(
            deeds, screen,
            {fmt::format("{} {}", kind.look.glyph, find.item->name), 0,
             narration::describe_item(content, kind), screen.console.theme.colour(kind.look.colour),
             find.level == knowledge.level ? bearing(knowledge.hero.pos, find.pos)
                                           : view::level_name(content, find.level)},
            pilot::one_then_another(pilot::travel_to(find.level), pilot::travel_to(find.pos)));
    }
    deeds.offer(screen.console, screen.backdrop());
}

void choose_rest(MapScreen& screen) {
    Deeds deeds{{"Rest", {}, "The lanterns go on dying while you wait."}};
    add_errand(deeds, screen, {"Until dusk"}, pilot::wait_until(view::Daylight::dusk));
    add_errand(deeds, screen, {"Until dawn"}, pilot::wait_until(view::Daylight::dawn));
    add_errand(deeds, screen, {"Until healed"}, pilot::rest());
    letter(deeds.menu);
    deeds.offer(screen.console, screen.backdrop());
}

void use_stairs(MapScreen& screen, bool down) {
    const view::Knowledge& knowledge = screen.knowledge();
    const view::LevelKey* underfoot = find_in(knowledge.memory->exits, knowledge.hero.pos);
    const view::Objective* objective = knowledge.objective();
    std::optional<Pos> exit = pilot::nearest_exit(knowledge, down);
    // The province has many ways down, and the nearest is seldom the one that is meant.
    if (down && objective != nullptr &&
        knowledge.level.place == knowledge.content->tuning.start.place) {
        exit = pilot::exit_towards(knowledge, {objective->place, objective->depth});
    }
    if (underfoot != nullptr
            ? pilot::leads_down(knowledge, *underfoot) == down
            : knowledge.terrain(knowledge.hero.pos)->is(content::TerrainTrait::stairs)) {
        screen.act(view::action::Climb{});
    } else if (exit) {
        screen.carry_out(pilot::travel_to(*exit));
    } else {
        screen.say(down ? "You know of no way down." : "You know of no way up.");
    }
}

} // namespace andon::ui
