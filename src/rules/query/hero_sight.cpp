#include "rules/query/hero_sight.hpp"

#include "base/sight.hpp"
#include "rules/core/light_field.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

using view::CellSight;
using view::LightKind;

constexpr int servant_sight = 7;

/// How far someone sees, as the hero does: all round, and whatever is lit.
struct Eyes {
    Pos pos;
    int light = 1;
    int dark = 1;
    int through = -1;
};

Eyes eyes_of(const ReadContext& rules, const Actor& viewer) {
    // A puzzle is there to be thought out, so none of it is hidden.
    if (rules.level().goal) {
        return {viewer.pos, view::sight_radius, view::sight_radius, view::sight_radius};
    }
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
    return eye ? rules.actor(eye) : nullptr;
}

/// Looking out from `from`, which is where the viewer stands unless it peeks.
bool is_seen_by(const ReadContext& rules, const Actor& viewer, Pos from, Pos pos) {
    if (!within(from, pos, view::sight_radius)) {
        return false;
    }
    if (within(from, pos, 1)) {
        return true;
    }
    // The walls are asked first: most questions end there, and the eyes and the light cost more.
    const bool is_clear = rules.has_line_of_sight(from, pos);
    if (!is_clear && !rules.level().goal && !within(from, pos, rules.tuning.magic.sees_through)) {
        return false;
    }
    const Eyes eyes = eyes_of(rules, viewer);
    return within(from, pos, eyes.through) ||
           (is_clear && within(from, pos, eyes.light) &&
            (within(from, pos, eyes.dark) || !rules.is_dark(pos)));
}

CellSight light_on(const ReadContext& rules, Pos pos) {
    const Glow glow = rules.glow(pos);
    const int sun = rules.sunlight(pos);
    const Brightness brightness = brightness_of(sun + glow.level);
    // Full daylight drowns a flame; at twilight or under a roof, the flame shows.
    const bool by_sky = sun > 0 && (glow.level <= 0 || sun > 2);
    if (by_sky) {
        return {true, brightness,
                brightness == Brightness::bright ? LightKind::sun : LightKind::twilight};
    }
    return {true, brightness, glow.warmth < 0 ? LightKind::cold : LightKind::warm};
}

/// As bright as the brightest floor beside it that the viewer also has in line of sight.
CellSight light_on_wall(const Grid<CellSight>& floors, Pos wall) {
    CellSight best{true};
    for (const Direction way : all_directions) {
        const CellSight beside = floors.at(wall + way);
        if (beside.brightness > best.brightness) {
            best = beside;
        }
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
        // Paper glows with what is behind it.
        if (rules.terrain(wall).is(TerrainTrait::paper) &&
            brightness_of(rules.glow(wall).level) > view[wall].brightness) {
            view[wall] = light_on(rules, wall);
        }
    }
    for (const Pos pos : window) {
        if (view[pos].seen && view[pos].brightness == Brightness::dark) {
            view[pos] = {within(eyes.pos, pos, std::max(eyes.dark, eyes.through))};
        }
    }
    return view;
}

} // namespace

bool hero_sees(const ReadContext& rules, Pos pos) {
    const Actor* hero = rules.hero();
    if (hero == nullptr) {
        return false;
    }
    if (is_seen_by(rules, *hero, hero->pos, pos)) {
        return true;
    }
    const Actor* eye = lent_eye(rules);
    const std::optional<Pos>& door = rules.world().player.peeks_at;
    return (eye != nullptr && is_seen_by(rules, *eye, eye->pos, pos)) ||
           (door && is_seen_by(rules, *hero, *door, pos));
}

bool hero_sees(const ReadContext& rules, const Actor& actor) {
    return actor.mind.stance != world::Stance::posing && hero_sees(rules, actor.pos);
}

Rect view_window(const ReadContext& rules, const Actor& hero) {
    Rect window = Rect::around(hero.pos, view::sight_radius);
    if (const Actor* eye = lent_eye(rules)) {
        window = Rect::spanning(hero.pos, eye->pos).grown(view::sight_radius);
    }
    return window.grown(rules.world().player.peeks_at ? 1 : 0).clipped(rules.level().area());
}

Grid<CellSight> hero_view(const ReadContext& rules, const Actor& hero) {
    Grid<CellSight> view = view_through(rules, eyes_of(rules, hero), view_window(rules, hero));
    const auto add = [&](const Eyes& eyes) {
        const Grid<CellSight> more = view_through(rules, eyes, view.area());
        for (const Pos pos : view.area()) {
            if (!view[pos].seen) {
                view[pos] = more[pos];
            }
        }
    };
    if (const Actor* eye = lent_eye(rules)) {
        add(eyes_of(rules, *eye));
    }
    if (const std::optional<Pos>& door = rules.world().player.peeks_at) {
        Eyes eyes = eyes_of(rules, hero);
        eyes.pos = *door;
        add(eyes);
    }
    return view;
}

int range_in_light(const ReadContext& rules, const Actor& hero) {
    return eyes_of(rules, hero).light;
}

const Actor* known_creature(const ReadContext& rules, const Actor& actor, Pos pos) {
    const Actor* there = rules.level().actors.at(pos);
    return there != nullptr && (!rules.is_hero(actor) || hero_sees(rules, *there)) ? there
                                                                                   : nullptr;
}

content::TerrainRef known_ground(const ReadContext& rules, const Actor& actor, Pos pos) {
    if (!rules.is_hero(actor)) {
        return rules.level().terrain_at(pos);
    }
    return rules.world().player.atlas.at(rules.level().key).terrain[pos];
}

const content::TerrainDef* known_terrain(const ReadContext& rules, const Actor& actor, Pos pos) {
    const content::TerrainRef known = known_ground(rules, actor, pos);
    return known ? &rules.content[known] : nullptr;
}

} // namespace andon::rules
