// What is drawn over the map: watched ground, the lantern's preview, and the markers.
#include "base/sight.hpp"
#include "game/answers.hpp"
#include "rules/ai/thinking.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/foresight/dangers.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/senses.hpp"

namespace andon::game {

namespace {

using content::TerrainTrait;
using view::Awareness;
using view::Marker;
using view::MarkerKind;
using world::Actor;

constexpr int patrol_steps_shown = 4;
constexpr int turns_to_learn_a_round = 3;

bool is_known_to_be(const ReadContext& context, Pos pos, TerrainTrait trait) {
    const content::TerrainDef* terrain = rules::known_terrain(context, *context.hero(), pos);
    return terrain != nullptr && terrain->is(trait);
}

/// Were the hero to walk there, and so to face that way.
bool would_be_noticed(const ReadContext& context, const Actor& watcher, Pos pos, bool in_its_view) {
    const Actor& hero = *context.hero();
    const content::TerrainDef* terrain = rules::known_terrain(context, hero, pos);
    if (terrain == nullptr || terrain->is(TerrainTrait::solid)) {
        return false;
    }
    const Direction facing = pos == hero.pos ? hero.facing : direction_towards(hero.pos, pos);
    const ReadContext there = context.supposing_hero(pos, facing);
    // Round a corner the hero cannot tell what lamps there are, but knows about their own.
    const bool light_is_known =
        within(hero.pos, pos, view::sight_radius) && context.has_line_of_sight(hero.pos, pos);
    if (!in_its_view) {
        return light_is_known && rules::would_see_shadow(there, watcher, hero, pos);
    }
    int level = context.sunlight(pos);
    for (const world::Emission& emission : rules::lights_of(context.content, hero)) {
        level += level_at(emission, pos, pos);
    }
    return rules::would_notice(there, watcher, hero, pos,
                               light_is_known ? there.brightness(pos)
                                              : rules::brightness_of(level)) ||
           rules::would_see_glare(there, watcher, hero, pos, facing);
}

void add_watched_by(const ReadContext& context, const Actor& watcher, std::vector<Pos>& cells) {
    const int radius = std::max(context.tuning.senses.alert.light, content::largest_light_radius);
    const auto add = [&](Pos pos, bool in_its_view) {
        if (would_be_noticed(context, watcher, pos, in_its_view)) {
            cells.push_back(pos);
        }
    };
    cast_sight(
        watcher.pos, radius,
        [&](Pos pos) { return is_known_to_be(context, pos, TerrainTrait::opaque); },
        [&](Pos pos) {
            add(pos, true);
            if (!is_known_to_be(context, pos, TerrainTrait::paper)) {
                return;
            }
            for (const Direction way : straight_directions) {
                for (int depth = 1; depth <= rules::shadow_depth; ++depth) {
                    add(pos + offset(way) * depth, false);
                }
            }
        });
}

std::vector<Pos> sorted_once_each(std::vector<Pos> cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

void mark_creature(const ReadContext& context, const Actor& other, std::vector<Marker>& markers) {
    const Actor& hero = *context.hero();
    const bool seen = rules::hero_sees(context, other);
    const auto kind = seen ? std::optional{rules::apparent_kind(context, other)} : std::nullopt;
    if (!seen) {
        const auto paper = rules::screen_showing(context, hero.pos, other.pos);
        // A false shape casts its true shadow.
        if (paper && within(hero.pos, *paper, rules::range_in_light(context, hero))) {
            markers.push_back({*paper, MarkerKind::shadow, other.kind});
        }
        return;
    }
    if (content::first_of<content::strategy::StalkShadow>(context.content[*kind].minds) !=
        nullptr) {
        for (const Pos pos : rules::shadow_of(context, hero)) {
            markers.push_back({pos, MarkerKind::own_shadow, kind});
        }
    }
    if (other.mind.awareness == Awareness::calm && other.watched_since &&
        other.mind.stance == world::Stance::free &&
        context.now() - *other.watched_since >= turns(turns_to_learn_a_round)) {
        int step = 0;
        for (const Pos pos : rules::foresee_round(context, other, patrol_steps_shown)) {
            markers.push_back({pos, MarkerKind::patrol_step, kind, ++step});
        }
    }
}

} // namespace

std::vector<Pos> find_watched_cells(const ReadContext& context) {
    std::vector<Pos> cells;
    for (const Actor* other : rules::foes_in_view(context)) {
        if (!rules::is_inert(context, *other)) {
            add_watched_by(context, as_seen(context, *other), cells);
        }
    }
    return sorted_once_each(std::move(cells));
}

std::vector<Pos> find_watched_once_alert(const ReadContext& context, Pos foe) {
    std::vector<Pos> cells;
    if (const Actor* other = context.level().actors.at(foe);
        contains(rules::foes_in_view(context), other)) {
        Actor watcher = as_seen(context, *other);
        watcher.mind.awareness = std::max(watcher.mind.awareness, Awareness::suspicious);
        add_watched_by(context, watcher, cells);
    }
    return sorted_once_each(std::move(cells));
}

std::vector<view::LitCell> preview_lantern(const ReadContext& context,
                                           std::optional<Direction> beam) {
    const Actor& hero = *context.hero();
    const world::Item* lantern = rules::lantern_of(context.content, hero);
    if (lantern == nullptr) {
        return {};
    }
    world::Emission emission = rules::emission_of(context.content, *lantern, &hero);
    emission.beam = beam;
    const auto medium_at = [&](Pos pos) {
        const Actor* other = rules::known_creature(context, hero, pos);
        if (other != nullptr && context.content[rules::apparent_kind(context, *other)].is(
                                    content::CreatureTrait::large)) {
            return world::Medium::body;
        }
        const content::TerrainDef* terrain = rules::known_terrain(context, hero, pos);
        return terrain != nullptr ? world::medium_of(*terrain) : world::Medium::clear;
    };
    std::vector<view::LitCell> cells;
    for (const world::Ray& ray : world::cast_light(emission, hero.pos, medium_at)) {
        cells.push_back({ray.pos, rules::brightness_of(ray.level)});
    }
    return cells;
}

std::vector<view::LitCell> try_lantern(const ReadContext& context,
                                       const std::vector<content::ItemRef>& parts, bool beam) {
    const world::Item* carried = rules::lantern_of(context.content, *context.hero());
    if (carried == nullptr) {
        return {};
    }
    world::Item lantern = *carried;
    lantern.parts = parts;
    lantern.beam = beam;
    lantern.aim = Direction::east;
    if (!properties_of(context.content, lantern).optics().allows(beam)) {
        return {};
    }
    std::vector<view::LitCell> cells;
    for (const world::Ray& ray :
         world::cast_light(rules::emission_of(context.content, lantern, nullptr), {},
                           [](Pos /*pos*/) { return world::Medium::clear; })) {
        cells.push_back({ray.pos, rules::brightness_of(ray.level)});
    }
    return cells;
}

std::vector<Marker> find_markers(const ReadContext& context) {
    std::vector<Marker> markers = rules::coming_dangers(context);
    for (const Actor* other :
         context.level().actors.within(rules::view_window(context, *context.hero()))) {
        if (!context.is_hero(*other)) {
            mark_creature(context, *other, markers);
        }
    }
    for (const auto& [id, glimpse] : context.world().player.glimpses) {
        if (const Actor* foe = context.actor(id);
            foe == nullptr || !rules::hero_sees(context, *foe)) {
            markers.push_back({glimpse.pos, MarkerKind::last_seen, glimpse.kind,
                               (context.now() - glimpse.when).whole_turns()});
        }
    }
    for (const auto& [lamp, rises] : context.level().graves.stirred) {
        if (rises > context.now() && context.terrain(lamp).is_dark_lamp()) {
            markers.push_back({lamp,
                               MarkerKind::stirring,
                               {},
                               (rises - context.now() + turns(1) - Ticks{1}).whole_turns()});
        }
    }
    // By place too, so that the order says nothing of hidden ids.
    std::ranges::stable_sort(markers, {}, [](const Marker& each) {
        return std::pair{each.kind, each.pos};
    });
    return markers;
}

} // namespace andon::game
