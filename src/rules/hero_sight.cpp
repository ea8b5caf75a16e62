#include "rules/hero_sight.hpp"

#include "base/sight.hpp"
#include "rules/body.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"
#include "rules/speech.hpp"
#include "rules/story/quest_log.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

using view::CellSight;
using view::LightKind;

constexpr int face_in_light = 2;

constexpr int servant_sight = 7;

/// How far someone sees, as the hero does: all round, and whatever is lit.
struct Eyes {
    Pos pos;
    int light = 1;
    int dark = 1;
    int through = -1;
};

Eyes eyes_of(const Setting& setting, const Actor& viewer) {
    const content::Prowess gifts = prowess_of(setting.content, viewer);
    if (gifts.states.has(State::blind)) {
        return {viewer.pos};
    }
    const int most = setting.is_hero(viewer) ? view::sight_radius : servant_sight;
    const int light = std::clamp(most + gifts.sight, 1, most);
    const int dark = setting.kind_of(viewer).is(CreatureTrait::night_eyes)
                         ? setting.tuning.senses.alert.dark - 1
                         : 1;
    return {viewer.pos, light, std::clamp(dark + gifts.dark_sight, 1, light),
            gifts.states.has(State::sees_through) ? setting.tuning.magic.sees_through : -1};
}

const Actor* lent_eye(const Setting& setting) {
    const ActorId eye = setting.world().player.eye;
    return eye ? setting.level().actors.find(eye) : nullptr;
}

bool is_seen_by(const Setting& setting, const Actor* viewer, Pos pos) {
    if (viewer == nullptr || !within(viewer->pos, pos, view::sight_radius)) {
        return false;
    }
    if (within(viewer->pos, pos, 1)) {
        return true;
    }
    const Eyes eyes = eyes_of(setting, *viewer);
    return within(eyes.pos, pos, eyes.through) ||
           (within(eyes.pos, pos, eyes.light) &&
            (within(eyes.pos, pos, eyes.dark) || setting.brightness(pos) != Brightness::dark) &&
            setting.has_line_of_sight(eyes.pos, pos));
}

CellSight light_on(const Setting& setting, Pos pos) {
    const Glow glow = setting.glow(pos);
    const int sun = setting.sunlight(pos);
    const Brightness brightness = brightness_of(sun + glow.level);
    // Full daylight drowns a flame; at twilight or under a roof, the flame shows.
    const bool by_sky = sun > 0 && (glow.level <= 0 || sun > 2);
    const LightKind sky = brightness == Brightness::bright ? LightKind::sun : LightKind::twilight;
    return {true, brightness, by_sky ? sky : glow.warmth < 0 ? LightKind::cold : LightKind::warm};
}

/// As bright as the brightest floor beside it that the viewer also has in line of sight.
CellSight light_on_wall(const Grid<CellSight>& floors, Pos wall) {
    CellSight best{true};
    for (const Direction way : all_directions) {
        const CellSight beside = floors.at(wall + way);
        best = beside.brightness > best.brightness ? beside : best;
    }
    return best;
}

Grid<CellSight> view_through(const Setting& setting, const Eyes& eyes, Rect window) {
    Grid<CellSight> floors{window};
    std::vector<Pos> walls;
    walls.reserve(window.cells() / 4);
    const auto see = [&](Pos pos) {
        if (window.contains(pos) && setting.is_opaque(pos)) {
            walls.push_back(pos);
        } else if (window.contains(pos)) {
            floors[pos] = light_on(setting, pos);
        }
    };
    cast_sight(
        eyes.pos, eyes.light, [&](Pos pos) { return setting.is_opaque(pos); }, see);
    if (eyes.through > 0) {
        cast_sight(
            eyes.pos, eyes.through, [](Pos /*pos*/) { return false; }, see);
    }
    Grid<CellSight> view = floors;
    for (const Pos wall : walls) {
        view[wall] = light_on_wall(floors, wall);
    }
    for (const Pos pos : window) {
        if (view[pos].seen && view[pos].brightness == Brightness::dark) {
            view[pos] = {within(eyes.pos, pos, std::max(eyes.dark, eyes.through))};
        }
    }
    return view;
}

view::LevelMemory& memory_of_here(Turn& turn) {
    const Rect area = turn.level().area();
    const auto [entry, fresh] = turn.player.atlas.try_emplace(turn.level().key);
    if (fresh) {
        entry->second.terrain = {area.width, area.height};
    }
    return entry->second;
}

void remember_terrain(Turn& turn, view::LevelMemory& memory, Pos pos, bool lit) {
    const content::TerrainRef actual = turn.level().terrain_at(pos);
    const content::TerrainDef& terrain = turn.content[actual];
    content::TerrainRef& known = memory.terrain.edit(pos);
    if (lit || !terrain.in_dark) {
        known = actual;
    } else if (known != actual) {
        known = terrain.in_dark;
    }
    if (const world::Overlay* overlay = find_in(turn.level().overlays, pos)) {
        memory.beneath[pos] = overlay->beneath;
    }
    if (const world::Stair* stair =
            terrain.is(TerrainTrait::stairs) ? turn.level().stair_at(pos) : nullptr) {
        memory.exits[pos] = stair->to;
    }
}

/// What lies at a cell, as the hero would take it: a posing creature is one more thing.
std::vector<Item> apparent_pile(const Setting& setting, Pos pos) {
    const std::span<const Item> real = setting.pile(pos);
    std::vector<Item> pile{real.begin(), real.end()};
    const Actor* actor = setting.level().actors.at(pos);
    if (actor != nullptr && actor->mind.stance == world::Stance::posing) {
        if (const auto* pose = setting.kind_of(*actor).strategy<content::strategy::Pose>()) {
            Item guise{{}, pose->as};
            guise.deadline = setting.kind_of(*actor).light ? std::optional{Ticks{}} : std::nullopt;
            pile.push_back(guise);
        }
    }
    return pile;
}

void remember_pile(Turn& turn, view::LevelMemory& memory, Pos pos, bool plain_to_see) {
    std::vector<view::RememberedItem> seen;
    for (const Item& item : apparent_pile(turn, pos)) {
        if (plain_to_see || turn.content[apparent_item(turn, item.kind)].is(ItemTrait::glints)) {
            glimpse(turn, item.kind);
            seen.push_back({apparent_item(turn, item.kind), an_item(turn, item), item.discarded});
        }
    }
    const auto glinted = [&](const view::RememberedItem& item) {
        return turn.content[item.looks_like].is(ItemTrait::glints);
    };
    // In the dark, what does not glint is taken to be where it was.
    if (const auto* before = find_in(memory.piles, pos); before != nullptr && !plain_to_see) {
        std::ranges::remove_copy_if(*before, std::inserter(seen, seen.begin()), glinted);
    }
    if (seen.empty()) {
        memory.piles.erase(pos);
    } else {
        memory.piles[pos] = std::move(seen);
    }
}

void remember_piles(Turn& turn, const Actor& hero, const Grid<CellSight>& view,
                    view::LevelMemory& memory) {
    std::vector<Pos> cells;
    const auto note = [&](Pos pos, const auto& /*pile*/) { cells.push_back(pos); };
    world::each_within(memory.piles, view.area(), note);
    world::each_within(turn.level().piles, view.area(), note);
    for (const Actor* actor : turn.level().actors.within(view.area())) {
        if (actor->mind.stance == world::Stance::posing) {
            cells.push_back(actor->pos);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const int glints_within = cells.empty() ? 0 : eyes_of(turn, hero).light;
    for (const Pos pos : cells) {
        if (view[pos].seen ||
            (within(hero.pos, pos, glints_within) && turn.has_line_of_sight(hero.pos, pos))) {
            remember_pile(turn, memory, pos,
                          pos == hero.pos || view[pos].brightness != Brightness::dark);
        }
    }
}

void meet_face_to_face(Turn& turn, Actor& other, std::string_view how) {
    const std::string guise = the(turn, other);
    other.met = true;
    tell(turn, fmt::format("{}, {} is {}!", how, guise, a_creature(turn.content, other)),
         Tone::warning);
    if (turn.kind_of(other).is(CreatureTrait::secret_ally)) {
        speak(turn, other, content::Cue::confides);
        reveal_terrain(turn, turn.level().area());
    }
}

void notice_creatures(Turn& turn, const Actor& hero, bool sees_hidden) {
    const int smell = turn.tuning.senses.smell;
    std::vector<const Actor*> in_view;
    for (Actor* other : turn.level().actors.within(view_window(turn, hero))) {
        const content::CreatureDef& kind = turn.kind_of(*other);
        if (other == &hero) {
            continue;
        }
        if (sees_hidden && hero_sees(turn, other->pos)) {
            expose(turn, *other);
        }
        if (!hero_sees(turn, *other)) {
            if (kind.is(CreatureTrait::reeks) && within(hero.pos, other->pos, smell)) {
                turn.player.traces.push_back({other->pos, view::Sense::smell});
            }
            continue;
        }
        const int close = turn.brightness(other->pos) == Brightness::dark ? 1 : face_in_light;
        if (kind.passes_for && !other->met && within(hero.pos, other->pos, close)) {
            meet_face_to_face(turn, *other, "Up close");
        }
        if (!contains(turn.player.learning.met, apparent_kind(turn, *other))) {
            turn.player.learning.met.push_back(apparent_kind(turn, *other));
        }
        in_view.push_back(other);
    }
    note_whereabouts(turn, in_view);
}

void follow_with_vantage(Pos hero, Pos& vantage) {
    vantage.x = magnitude(hero.x - vantage.x) > view::vantage_slack.x ? hero.x : vantage.x;
    vantage.y = magnitude(hero.y - vantage.y) > view::vantage_slack.y ? hero.y : vantage.y;
}

} // namespace

bool hero_sees(const Setting& setting, Pos pos) {
    const Actor* hero = setting.hero();
    return is_seen_by(setting, hero, pos) ||
           (hero != nullptr && is_seen_by(setting, lent_eye(setting), pos));
}

bool hero_sees(const Setting& setting, const Actor& actor) {
    return actor.mind.stance != world::Stance::posing && hero_sees(setting, actor.pos);
}

Rect view_window(const Setting& setting, const Actor& hero) {
    Rect window = Rect::around(hero.pos, view::sight_radius);
    if (const Actor* eye = lent_eye(setting)) {
        window = Rect::spanning(hero.pos, eye->pos).grown(view::sight_radius);
    }
    return window.clipped(setting.level().area());
}

Grid<CellSight> hero_view(const Setting& setting, const Actor& hero) {
    Grid<CellSight> view =
        view_through(setting, eyes_of(setting, hero), view_window(setting, hero));
    if (const Actor* eye = lent_eye(setting)) {
        const Grid<CellSight> lent = view_through(setting, eyes_of(setting, *eye), view.area());
        for (const Pos pos : view.area()) {
            view[pos] = view[pos].seen ? view[pos] : lent[pos];
        }
    }
    return view;
}

void expose(Turn& turn, Actor& actor) {
    actor.hidden_since.reset();
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
        report(turn, actor, "are found out!", Tone::warning);
    }
    if (turn.kind_of(actor).passes_for && !actor.met && hero_sees(turn, actor)) {
        meet_face_to_face(turn, actor, "Seen truly");
    }
}

void look_around(Turn& turn) {
    const Actor* hero = turn.hero();
    if (hero == nullptr) {
        return;
    }
    view::LevelMemory& memory = memory_of_here(turn);
    follow_with_vantage(hero->pos, memory.vantage);
    for (const auto& [pos, ground] : std::exchange(memory.beneath, {})) {
        memory.terrain.edit(pos) = ground;
    }
    const bool sees_hidden = is_in(turn.content, *hero, State::sees_hidden);
    notice_creatures(turn, *hero, sees_hidden);
    const Grid<CellSight>& view = turn.last_view.emplace(hero_view(turn, *hero));
    for (const Pos pos : view.area()) {
        if (view[pos].seen) {
            remember_terrain(turn, memory, pos,
                             sees_hidden || pos == hero->pos ||
                                 view[pos].brightness != Brightness::dark);
        }
    }
    world::each_within(turn.level().inscriptions, view.area(),
                       [&](Pos pos, const std::string& text) {
                           const bool legible = view[pos].brightness != Brightness::dark &&
                                                steps_between(pos, hero->pos) <= 1;
                           if (legible && memory.inscriptions.emplace(pos, text).second) {
                               tell(turn, "You read: \"" + text + "\"", Tone::speech);
                           }
                       });
    remember_piles(turn, *hero, view, memory);
}

void reveal_terrain(Turn& turn, Rect area, bool as_if_lit) {
    view::LevelMemory& memory = memory_of_here(turn);
    for (const Pos pos : area.clipped(turn.level().area())) {
        const auto is_clear = [&](Pos near) { return !turn.is_opaque(pos + near); };
        if (turn.level().terrain.is_made(pos) &&
            (is_clear({}) || std::ranges::any_of(direction_offsets, is_clear))) {
            remember_terrain(turn, memory, pos, as_if_lit);
        }
    }
}

} // namespace andon::rules
