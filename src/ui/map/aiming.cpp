#include "ui/map/aiming.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr int long_stride = 8;

/// Nearest first, after what is there already.
void add_cells_where(const view::Knowledge& knowledge, std::vector<Pos>& cells,
                     const auto& is_wanted) {
    const auto earlier = std::ssize(cells);
    for (const Pos pos : knowledge.sight.area()) {
        if (is_wanted(pos) && knowledge.creature_at(pos) == nullptr) {
            cells.push_back(pos);
        }
    }
    std::stable_sort(cells.begin() + earlier, cells.end(), [&](Pos a, Pos b) {
        return squared_distance(a, knowledge.hero.pos) < squared_distance(b, knowledge.hero.pos);
    });
}

std::vector<Pos> points_of_interest(const view::Knowledge& knowledge) {
    std::vector<Pos> cells;
    std::ranges::transform(knowledge.creatures, std::back_inserter(cells),
                           &view::SeenCreature::pos);
    add_cells_where(knowledge, cells, [&](Pos pos) {
        return !knowledge.pile(pos).empty() ||
               (knowledge.sees(pos) && knowledge.terrain(pos)->is(content::TerrainTrait::feature));
    });
    return cells;
}

std::vector<Pos> fit_targets(const view::Knowledge& knowledge, const content::Effects& burst) {
    const bool douses = content::first_of<content::effect::Douse>(burst) != nullptr;
    const bool kindles = content::first_of<content::effect::Kindle>(burst) != nullptr;
    std::vector<Pos> cells;
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.attitude == view::Attitude::hostile) {
            cells.push_back(creature.pos);
        }
    }
    add_cells_where(knowledge, cells, [&](Pos pos) {
        const content::TerrainDef* ground = knowledge.terrain(pos);
        if (ground == nullptr || pos == knowledge.hero.pos) {
            return false;
        }
        const bool burns =
            (ground->light && ground->is(content::TerrainTrait::lamp)) ||
            knowledge.memory->terrain[pos] == knowledge.content->tuning.fire.flames ||
            std::ranges::any_of(knowledge.pile(pos), &view::RememberedItem::lit);
        return (douses && burns && knowledge.sees(pos)) || (kindles && ground->is_dark_lamp());
    });
    return cells;
}

/// What passes through `first` ends where it is aimed, so the aim is best taken at the last foe
/// behind.
Pos last_in_line(const view::Knowledge& knowledge, const AimPreview& aim, Pos first) {
    const auto holds_a_friend = [&](Pos pos) {
        const view::SeenCreature* other = knowledge.creature_at(pos);
        return other != nullptr && other->attitude != view::Attitude::hostile;
    };
    Pos last = first;
    for (const view::SeenCreature& foe : knowledge.creatures) {
        const view::Trajectory path = aim(foe.pos);
        if (path.area == path.cells && contains(path.area, last) && contains(path.area, foe.pos) &&
            std::ranges::none_of(path.area, holds_a_friend)) {
            last = foe.pos;
        }
    }
    return last;
}

std::string describe_aim(const MapScreen& screen, const view::Trajectory& path, Pos pos) {
    const view::Knowledge& knowledge = screen.knowledge();
    const view::SeenCreature* struck =
        path.cells.empty() ? nullptr : knowledge.creature_at(path.cells.back());
    if (path.odds && struck != nullptr) {
        return fmt::format("{} {}: {}.", struck->pos == pos ? "At the" : "In the way, the",
                           struck->name, narration::odds_text(*path.odds));
    }
    if (path.cells.empty() || path.cells.back() != pos) {
        return pos == knowledge.hero.pos ? "Move the cursor to aim." : "It would fall short.";
    }
    return narration::summarise_cell(screen.queries(), pos);
}

std::string caught_in(const view::Knowledge& knowledge, const std::vector<Pos>& area) {
    std::vector<std::string> caught;
    if (contains(area, knowledge.hero.pos)) {
        caught.emplace_back("YOU");
    }
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (contains(area, creature.pos)) {
            caught.push_back(creature.name);
        }
    }
    return caught.empty() || area.size() == 1 ? "" : " Catches: " + joined(caught, ", ") + ".";
}

/// What a foe would see once alert, beyond what it sees now.
void mark_alert_view(const MapScreen& screen, Frame& frame, Pos foe) {
    const std::vector<Pos> watched_now = screen.queries().watched_cells();
    for (const Pos cell : screen.queries().watched_once_alert(foe)) {
        if (!contains(watched_now, cell) && cell != screen.knowledge().hero.pos &&
            screen.knowledge().creature_at(cell) == nullptr) {
            screen.mark(frame, cell, U':', screen.console.theme.strong(Colour::orange));
        }
    }
}

std::string describe_alert_view(const MapScreen& screen, Pos pos) {
    const view::SeenCreature* foe = screen.knowledge().creature_at(pos);
    if (foe == nullptr || foe->attitude != view::Attitude::hostile ||
        foe->awareness > view::Awareness::calm) {
        return "";
    }
    return contains(screen.queries().watched_once_alert(pos), screen.knowledge().hero.pos)
               ? " Once alert, it would see you here."
               : " Once alert, it would not see you here.";
}

void draw_aim(MapScreen& screen, Frame& frame, const CellQuestion& question, Pos pos) {
    const Theme& theme = screen.console.theme;
    const view::Knowledge& knowledge = screen.knowledge();
    const view::Trajectory path = question.aim ? question.aim(pos) : view::Trajectory{};
    std::string about = question.aim ? describe_aim(screen, path, pos)
                                     : narration::summarise_cell(screen.queries(), pos);
    about += question.aim ? caught_in(knowledge, path.area) : describe_alert_view(screen, pos);
    if (screen.console.options.screen_reader) {
        about = bearing(knowledge.hero.pos, pos) + ". " + about;
    }
    screen.draw(frame, pos,
                std::array{Line{fmt::format("Tab jumps, Enter {}, Esc leaves.", question.action),
                                theme.colour(Colour::yellow)},
                           Line{about}});
    if (!question.aim) {
        mark_default_actions(frame, screen.camera(), knowledge, knowledge.sight.area());
        mark_alert_view(screen, frame, pos);
    }
    for (const Pos cell : path.area) {
        if (screen.camera().shows(cell)) {
            Style style = theme.colour(Colour::orange);
            style.reverse = true;
            screen.mark(frame, cell, frame[screen.camera().to_screen(cell)].glyph, style);
        }
    }
    for (const Pos cell : path.cells) {
        if (knowledge.creature_at(cell) == nullptr && !contains(path.area, cell)) {
            screen.mark(frame, cell, U'*', theme.strong(Colour::cyan));
        }
    }
}

} // namespace

std::optional<Pos> clicked_cell(const MapScreen& screen, Key pressed) {
    const Pos pointer = screen.console.pointer();
    return pressed == key::click && screen.camera().viewport().contains(pointer)
               ? std::optional{screen.camera().to_level(pointer)}
               : std::nullopt;
}

std::optional<Direction> ask_direction(MapScreen& screen, const std::string& question) {
    Console& console = screen.console;
    const std::array prompt{Line{question + " Press a direction. Enter lists them, Esc leaves.",
                                 console.theme.colour(Colour::yellow)}};
    for (;;) {
        const Key pressed =
            console.ask([&](Frame& frame) { screen.draw(frame, std::nullopt, prompt); });
        if (const auto heading = console.keys().heading_for(pressed)) {
            return heading->way;
        }
        if (is_cancel(pressed)) {
            return std::nullopt;
        }
        if (const auto cell = clicked_cell(screen, pressed)) {
            return direction_towards(screen.knowledge().hero.pos, *cell);
        }
        if (pressed == key::enter) {
            Menu menu{question};
            for (const Direction way : all_directions) {
                menu.entries.push_back(
                    {std::string{name_of(way)}, console.keys().key_of(command_of({way}))});
            }
            const auto chosen = choose(console, screen.backdrop(), menu);
            return chosen ? std::optional{all_directions[*chosen]} : std::nullopt;
        }
    }
}

std::optional<Pos> ask_cell(MapScreen& screen, const CellQuestion& question) {
    const std::vector<Pos> stops =
        question.aim ? question.targets : points_of_interest(screen.knowledge());
    const Rect level = screen.knowledge().memory->terrain.area();
    const KeyMap& keys = screen.console.keys();
    for (Pos pos = question.start;;) {
        const Key pressed =
            screen.console.ask([&](Frame& frame) { draw_aim(screen, frame, question, pos); });
        const auto clicked = clicked_cell(screen, pressed);
        const bool fires = question.aim && (keys.command_for(pressed) == KeyCommand::fire ||
                                            keys.command_for(pressed) == KeyCommand::cast ||
                                            keys.command_for(pressed) == KeyCommand::repeat);
        if (is_cancel(pressed) || pressed == key::right_click) {
            return std::nullopt;
        }
        // A first click aims, so that the odds are seen before a second lets fly.
        if (pressed == key::enter || pressed == U'.' || fires || clicked == pos) {
            return pos;
        }
        if (clicked) {
            pos = level.nearest_to(*clicked);
        } else if (const auto heading = keys.heading_for(pressed)) {
            pos =
                level.nearest_to(pos + offset(heading->way) * (heading->running ? long_stride : 1));
        } else if ((pressed == key::tab || pressed == U' ') && !stops.empty()) {
            const auto here = std::ranges::find(stops, pos);
            pos = here == stops.end() || here + 1 == stops.end() ? stops.front() : *(here + 1);
        }
    }
}

std::optional<Pos> ask_target(MapScreen& screen, const std::string& action, const AimPreview& aim,
                              const content::Effects& burst) {
    const std::vector<Pos> targets = fit_targets(screen.knowledge(), burst);
    const Pos* best =
        find_least(targets, [&](Pos target) { return !contains(aim(target).cells, target); });
    const Pos start = best != nullptr ? last_in_line(screen.knowledge(), aim, *best)
                                      : screen.knowledge().hero.pos;
    return ask_cell(screen, {action, start, aim, targets});
}

void pan_view(MapScreen& screen) {
    const std::array prompt{Line{"The direction keys move the view. Esc leaves.",
                                 screen.console.theme.colour(Colour::yellow)}};
    const Rect level = screen.knowledge().memory->terrain.area();
    for (;;) {
        const Key pressed =
            screen.console.ask([&](Frame& frame) { screen.draw(frame, std::nullopt, prompt); });
        if (is_dismissal(pressed)) {
            screen.panned_to.reset();
            return;
        }
        if (const auto heading = screen.console.keys().heading_for(pressed)) {
            const Rect view = screen.camera().viewport();
            const Pos way = offset(heading->way) * (heading->running ? 2 : 1);
            screen.panned_to =
                level.nearest_to(screen.camera().to_level(view.centre()) +
                                 Pos{way.x * view.width / 3, way.y * view.height / 3});
        }
    }
}

} // namespace andon::ui
