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

Eyes eyes_of(const ReadContext& rules, const Actor& viewer) {
    const content::Stats gifts = stats_of(rules.content, viewer);
    if (gifts.states.has(State::blind)) {
        return {viewer.pos};
    }
    const int most = rules.is_hero(viewer) ? view::sight_radius : servant_sight;
    const int light = std::clamp(most + gifts.sight, 1, most);
    const int dark = rules.kind_of(viewer).is(CreatureTrait::night_eyes)
                         ? rules.tuning.senses.alert.dark - 1
                         : 1;
    return {viewer.pos, light, std::clamp(dark + gifts.dark_sight, 1, light),
            gifts.states.has(State::sees_through) ? rules.tuning.magic.sees_through : -1};
}

const Actor* lent_eye(const ReadContext& rules) {
    const ActorId eye = rules.world().player.eye;
    return eye ? rules.level().actors.find(eye) : nullptr;
}

bool is_seen_by(const ReadContext& rules, const Actor* viewer, Pos pos) {
    if (viewer == nullptr || !within(viewer->pos, pos, view::sight_radius)) {
        return false;
    }
    if (within(viewer->pos, pos, 1)) {
        return true;
    }
    const Eyes eyes = eyes_of(rules, *viewer);
    return within(eyes.pos, pos, eyes.through) ||
           (within(eyes.pos, pos, eyes.light) &&
            (within(eyes.pos, pos, eyes.dark) || rules.brightness(pos) != Brightness::dark) &&
            rules.has_line_of_sight(eyes.pos, pos));
}

CellSight light_on(const ReadContext& rules, Pos pos) {
    const Glow glow = rules.glow(pos);
    const int sun = rules.sunlight(pos);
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

Grid<CellSight> view_through(const ReadContext& rules, const Eyes& eyes, Rect window) {
    Grid<CellSight> floors{window};
    std::vector<Pos> walls;
    walls.reserve(window.cells() / 4);
    const auto see = [&](Pos pos) {
        if (window.contains(pos) && rules.is_opaque(pos)) {
            walls.push_back(pos);
        } else if (window.contains(pos)) {
            floors[pos] = light_on(rules, pos);
        }
    };
    cast_sight(
        eyes.pos, eyes.light, [&](Pos pos) { return rules.is_opaque(pos); }, see);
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

view::LevelMemory& memory_of_here(RuleContext& rules) {
    const Rect area = rules.level().area();
    const auto [entry, fresh] = rules.player.atlas.try_emplace(rules.level().key);
    if (fresh) {
        entry->second.terrain = {area.width, area.height};
    }
    return entry->second;
}

void remember_terrain(RuleContext& rules, view::LevelMemory& memory, Pos pos, bool lit) {
    const content::TerrainRef actual = rules.level().terrain_at(pos);
    const content::TerrainDef& terrain = rules.content[actual];
    content::TerrainRef& known = memory.terrain.edit(pos);
    if (lit || !terrain.in_dark) {
        known = actual;
    } else if (known != actual) {
        known = terrain.in_dark;
    }
    if (const world::Overlay* overlay = find_in(rules.level().overlays, pos)) {
        memory.beneath[pos] = overlay->beneath;
    }
    if (const world::Stair* stair =
            terrain.is(TerrainTrait::stairs) ? rules.level().stair_at(pos) : nullptr) {
        memory.exits[pos] = stair->to;
    }
}

/// What lies at a cell, as the hero would take it: a posing creature is one more thing.
std::vector<Item> apparent_pile(const ReadContext& rules, Pos pos) {
    const std::span<const Item> real = rules.pile(pos);
    std::vector<Item> pile{real.begin(), real.end()};
    const Actor* actor = rules.level().actors.at(pos);
    if (actor != nullptr && actor->mind.stance == world::Stance::posing) {
        if (const auto* pose = rules.kind_of(*actor).strategy<content::strategy::Pose>()) {
            Item appearance{{}, pose->as};
            appearance.deadline =
                rules.kind_of(*actor).light ? std::optional{Ticks{}} : std::nullopt;
            pile.push_back(appearance);
        }
    }
    return pile;
}

void remember_pile(RuleContext& rules, view::LevelMemory& memory, Pos pos, bool plain_to_see) {
    std::vector<view::RememberedItem> seen;
    for (const Item& item : apparent_pile(rules, pos)) {
        if (plain_to_see || rules.content[apparent_item(rules, item.kind)].is(ItemTrait::glints)) {
            glimpse(rules, item.kind);
            seen.push_back({apparent_item(rules, item.kind), an_item(rules, item), item.discarded});
        }
    }
    const auto glinted = [&](const view::RememberedItem& item) {
        return rules.content[item.looks_like].is(ItemTrait::glints);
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

void remember_piles(RuleContext& rules, const Actor& hero, const Grid<CellSight>& view,
                    view::LevelMemory& memory) {
    std::vector<Pos> cells;
    const auto note = [&](Pos pos, const auto& /*pile*/) { cells.push_back(pos); };
    world::each_within(memory.piles, view.area(), note);
    world::each_within(rules.level().piles, view.area(), note);
    for (const Actor* actor : rules.level().actors.within(view.area())) {
        if (actor->mind.stance == world::Stance::posing) {
            cells.push_back(actor->pos);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const int glints_within = cells.empty() ? 0 : eyes_of(rules, hero).light;
    for (const Pos pos : cells) {
        if (view[pos].seen ||
            (within(hero.pos, pos, glints_within) && rules.has_line_of_sight(hero.pos, pos))) {
            remember_pile(rules, memory, pos,
                          pos == hero.pos || view[pos].brightness != Brightness::dark);
        }
    }
}

void meet_face_to_face(RuleContext& rules, Actor& other, std::string_view how) {
    const std::string appearance = the(rules, other);
    other.met = true;
    tell(rules, fmt::format("{}, {} is {}!", how, appearance, a_creature(rules.content, other)),
         Tone::warning);
    if (rules.kind_of(other).is(CreatureTrait::secret_ally)) {
        speak(rules, other, content::Cue::confides);
        reveal_terrain(rules, rules.level().area());
    }
}

void notice_creatures(RuleContext& rules, const Actor& hero, bool sees_hidden) {
    const int smell = rules.tuning.senses.smell;
    std::vector<const Actor*> in_view;
    for (Actor* other : rules.level().actors.within(view_window(rules, hero))) {
        const content::CreatureDef& kind = rules.kind_of(*other);
        if (other == &hero) {
            continue;
        }
        if (sees_hidden && hero_sees(rules, other->pos)) {
            expose(rules, *other);
        }
        if (!hero_sees(rules, *other)) {
            if (kind.is(CreatureTrait::reeks) && within(hero.pos, other->pos, smell)) {
                rules.player.traces.push_back({other->pos, view::Sense::smell});
            }
            continue;
        }
        const int close = rules.brightness(other->pos) == Brightness::dark ? 1 : face_in_light;
        if (kind.passes_for && !other->met && within(hero.pos, other->pos, close)) {
            meet_face_to_face(rules, *other, "Up close");
        }
        if (!contains(rules.player.learning.met, apparent_kind(rules, *other))) {
            rules.player.learning.met.push_back(apparent_kind(rules, *other));
        }
        in_view.push_back(other);
    }
    note_whereabouts(rules, in_view);
}

void follow_with_vantage(Pos hero, Pos& vantage) {
    vantage.x = magnitude(hero.x - vantage.x) > view::vantage_slack.x ? hero.x : vantage.x;
    vantage.y = magnitude(hero.y - vantage.y) > view::vantage_slack.y ? hero.y : vantage.y;
}

} // namespace

bool hero_sees(const ReadContext& rules, Pos pos) {
    const Actor* hero = rules.hero();
    return is_seen_by(rules, hero, pos) ||
           (hero != nullptr && is_seen_by(rules, lent_eye(rules), pos));
}

bool hero_sees(const ReadContext& rules, const Actor& actor) {
    return actor.mind.stance != world::Stance::posing && hero_sees(rules, actor.pos);
}

Rect view_window(const ReadContext& rules, const Actor& hero) {
    Rect window = Rect::around(hero.pos, view::sight_radius);
    if (const Actor* eye = lent_eye(rules)) {
        window = Rect::spanning(hero.pos, eye->pos).grown(view::sight_radius);
    }
    return window.clipped(rules.level().area());
}

Grid<CellSight> hero_view(const ReadContext& rules, const Actor& hero) {
    Grid<CellSight> view = view_through(rules, eyes_of(rules, hero), view_window(rules, hero));
    if (const Actor* eye = lent_eye(rules)) {
        const Grid<CellSight> lent = view_through(rules, eyes_of(rules, *eye), view.area());
        for (const Pos pos : view.area()) {
            view[pos] = view[pos].seen ? view[pos] : lent[pos];
        }
    }
    return view;
}

void expose(RuleContext& rules, Actor& actor) {
    actor.hidden_since.reset();
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
        report(rules, actor, "are found out!", Tone::warning);
    }
    if (rules.kind_of(actor).passes_for && !actor.met && hero_sees(rules, actor)) {
        meet_face_to_face(rules, actor, "Seen truly");
    }
}

void look_around(RuleContext& rules) {
    const Actor* hero = rules.hero();
    if (hero == nullptr) {
        return;
    }
    view::LevelMemory& memory = memory_of_here(rules);
    follow_with_vantage(hero->pos, memory.vantage);
    for (const auto& [pos, ground] : std::exchange(memory.beneath, {})) {
        memory.terrain.edit(pos) = ground;
    }
    const bool sees_hidden = is_in(rules.content, *hero, State::sees_hidden);
    notice_creatures(rules, *hero, sees_hidden);
    const Grid<CellSight>& view = rules.last_view.emplace(hero_view(rules, *hero));
    for (const Pos pos : view.area()) {
        if (view[pos].seen) {
            remember_terrain(rules, memory, pos,
                             sees_hidden || pos == hero->pos ||
                                 view[pos].brightness != Brightness::dark);
        }
    }
    world::each_within(rules.level().inscriptions, view.area(),
                       [&](Pos pos, const std::string& text) {
                           const bool legible = view[pos].brightness != Brightness::dark &&
                                                steps_between(pos, hero->pos) <= 1;
                           if (legible && memory.inscriptions.emplace(pos, text).second) {
                               tell(rules, "You read: \"" + text + "\"", Tone::speech);
                           }
                       });
    remember_piles(rules, *hero, view, memory);
}

void reveal_terrain(RuleContext& rules, Rect area, bool as_if_lit) {
    view::LevelMemory& memory = memory_of_here(rules);
    for (const Pos pos : area.clipped(rules.level().area())) {
        const auto is_clear = [&](Pos near) { return !rules.is_opaque(pos + near); };
        if (rules.level().terrain.is_made(pos) &&
            (is_clear({}) || std::ranges::any_of(direction_offsets, is_clear))) {
            remember_terrain(rules, memory, pos, as_if_lit);
        }
    }
}

} // namespace andon::rules
