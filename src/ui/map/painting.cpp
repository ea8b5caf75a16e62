#include "ui/map/painting.hpp"

#include "base/hash.hpp"

namespace andon::ui {

namespace {

using content::Shade;
using content::TerrainTrait;
using render::ink_of;
using render::mixed;
using render::Rgb;
using render::rgb_of;
using render::scaled;
using view::Brightness;
using view::LightKind;

bool is_bright(view::CellSight sight) {
    return sight.brightness == Brightness::bright;
}

Rgb hue_of(const Theme& theme, view::CellSight sight) {
    const bool bright = is_bright(sight);
    Shade shade = bright ? Shade::warm_bright : Shade::warm_dim;
    if (sight.kind == LightKind::cold) {
        shade = bright ? Shade::cold_bright : Shade::cold_dim;
    } else if (sight.kind == LightKind::twilight) {
        shade = Shade::twilight;
    }
    return rgb_of(theme.shade(shade).colour);
}

/// Dimming what the sun still shines on would repaint the edge of sight at every step.
bool is_sunlit(const view::Knowledge& knowledge, Pos pos) {
    if (const view::CellSight sight = knowledge.sight.at(pos); sight.seen) {
        return sight.kind == LightKind::sun && is_bright(sight);
    }
    return knowledge.open_air && knowledge.calendar.daylight == view::Daylight::day &&
           !knowledge.terrain(pos)->is(TerrainTrait::roofed);
}

bool is_flame_or_spirit(view::CellSight sight) {
    return sight.brightness != Brightness::dark &&
           (sight.kind == LightKind::warm || sight.kind == LightKind::cold);
}

LightOnCell among_neighbours(const Theme& theme, const view::Knowledge& knowledge, Pos pos) {
    constexpr int share_of_other_light = 35;
    const view::CellSight own = knowledge.sight.at(pos);
    const Rgb own_hue = hue_of(theme, own);
    Rgb hue = own_hue;
    bool at_edge_of_bright = false;
    for (const Direction way : all_directions) {
        const view::CellSight other = knowledge.sight.at(pos + way);
        if (!other.seen) {
            continue;
        }
        at_edge_of_bright = at_edge_of_bright || is_bright(other) != is_bright(own);
        if (other.kind != own.kind && is_flame_or_spirit(other)) {
            hue = mixed(own_hue, hue_of(theme, {true, own.brightness, other.kind}),
                        share_of_other_light);
        }
    }
    if (is_bright(own)) {
        return {at_edge_of_bright ? Glow::bright : Glow::core, hue};
    }
    return {at_edge_of_bright ? Glow::dim : Glow::fringe, hue};
}

/// Trees, posts and screens stand on the ground, and only walls are masses.
bool is_mass(const content::TerrainDef& terrain) {
    return terrain.is(TerrainTrait::solid) && terrain.is(TerrainTrait::opaque) &&
           !terrain.traits.has_any(
               {TerrainTrait::round, TerrainTrait::feature, TerrainTrait::door});
}

bool keeps_its_colour(const content::TerrainDef& terrain, Glow glow) {
    if (glow == Glow::remembered) {
        return terrain.traits.has_any({TerrainTrait::stairs, TerrainTrait::door});
    }
    // A wood is scenery, and must not outshine what stands in it.
    if (terrain.is(TerrainTrait::opaque) && terrain.is(TerrainTrait::round)) {
        return terrain.is(TerrainTrait::feature);
    }
    return terrain.traits.has_any(
        {TerrainTrait::feature, TerrainTrait::door, TerrainTrait::cover, TerrainTrait::solid});
}

bool is_foliage(const content::TerrainDef& terrain) {
    return terrain.look.colour == Colour::green || terrain.look.colour == Colour::moss;
}

/// How much of a cell's colour is its own, and not the light's, in percent.
int own_share(const content::TerrainDef& terrain, Glow glow) {
    if (glow == Glow::sun) {
        return 85;
    }
    if (terrain.is(TerrainTrait::water)) {
        return 70;
    }
    if (is_foliage(terrain)) {
        return terrain.is(TerrainTrait::solid) ? 55 : 28;
    }
    return is_mass(terrain) && glow != Glow::remembered ? 30 : 0;
}

Rgb mixed_with(Rgb hue, render::Ink other, int percent) {
    return other == render::own_colour ? hue : mixed(hue, rgb_of(other), percent);
}

Rgb hue_of_ground(const Theme& theme, const content::TerrainDef& terrain, LightOnCell light,
                  content::Palette palette) {
    constexpr int share_of_shadow = 55;
    constexpr int share_of_stone = 14;
    render::Ink own = theme.colour(terrain.look.colour).colour;
    if (terrain.look.colour == Colour::grey && palette.stone != render::own_colour) {
        own = palette.stone;
    }
    const Rgb hue = light.glow <= Glow::dark
                        ? mixed_with(light.hue, palette.shadow, share_of_shadow)
                        : mixed_with(light.hue, palette.stone, share_of_stone);
    return mixed_with(hue, own, own_share(terrain, light.glow));
}

/// One of three, by chance but for good.
int grain_at(std::uint64_t seed, Pos pos) {
    return static_cast<int>(mix(seed, pos) % 3);
}

/// A strength near this one.
int varied(int strength, std::uint64_t seed, Pos pos) {
    constexpr int spread = 7;
    return strength * (100 - spread + spread * grain_at(seed, pos)) / 100;
}

} // namespace

LightOnCell light_on(const Theme& theme, const view::Knowledge& knowledge, Pos pos) {
    const view::CellSight sight = knowledge.sight.at(pos);
    if (is_sunlit(knowledge, pos)) {
        return {Glow::sun, rgb_of(theme.shade(Shade::warm_bright).colour)};
    }
    if (!sight.seen || sight.brightness == Brightness::dark) {
        return {sight.seen ? Glow::dark : Glow::remembered,
                rgb_of(theme.shade(sight.seen ? Shade::dark : Shade::remembered).colour)};
    }
    return among_neighbours(theme, knowledge, pos);
}

Style paint(const Theme& theme, const content::TerrainDef& terrain, LightOnCell light,
            content::Palette palette, Pos pos) {
    const content::Wash& wash = theme.wash(light.glow);
    const Rgb hue = hue_of_ground(theme, terrain, light, palette);
    // Among 256 colours the steps would be too coarse for a grain, or to tell a road from a wall.
    const bool is_fine = theme.terminal().colours == render::direct_colours;
    const bool grained = is_fine && (is_mass(terrain) || terrain.is(TerrainTrait::water));
    const auto background = [&](int strength) {
        return theme.tint(hue, grained ? varied(strength, 0, pos) : strength);
    };
    if (is_mass(terrain)) {
        return {.colour = theme.tint(hue, wash.wall_glyph), .background = background(wash.wall)};
    }
    // Open water is as much a shape on the map as a wall is.
    const bool is_body = terrain.is(TerrainTrait::water) ||
                         (is_fine && light.glow == Glow::sun &&
                          terrain.traits.has_any({TerrainTrait::road, TerrainTrait::roofed}));
    const render::Ink ground = background(is_body ? (2 * wash.floor + wash.wall) / 3 : wash.floor);
    return {.colour = keeps_its_colour(terrain, light.glow)
                          ? render::legible_on(ground, theme.colour(terrain.look.colour).colour)
                          : theme.tint(hue, wash.floor_glyph),
            .background = ground};
}

Style Brush::paint(const content::TerrainDef& terrain, LightOnCell light, Pos pos) {
    const render::Ink hue = ink_of(light.hue);
    const int grain = theme_.terminal().colours == render::direct_colours ? grain_at(0, pos) : 0;
    const auto known = std::find_if(strokes_.rbegin(), strokes_.rend(), [&](const Stroke& stroke) {
        return stroke.terrain == &terrain && stroke.hue == hue && stroke.glow == light.glow &&
               stroke.grain == grain;
    });
    if (known != strokes_.rend()) {
        return known->style;
    }
    strokes_.push_back(
        {&terrain, light.glow, hue, grain, ui::paint(theme_, terrain, light, palette_, pos)});
    return strokes_.back().style;
}

Style as_watched(const Theme& theme, Style ground) {
    constexpr int share_of_warning = 60;
    constexpr int strength_of_warning = 58;
    const Rgb warning =
        rgb_of(theme.tint(rgb_of(theme.shade(Shade::watched).colour), strength_of_warning));
    const render::Ink background =
        ink_of(mixed(rgb_of(ground.background), warning, share_of_warning));
    return {.colour = render::legible_on(background, theme.colour(Colour::red).colour),
            .background = background};
}

Style flickering(const view::Knowledge& knowledge, Pos pos, int frame, Style ground) {
    const view::CellSight sight = knowledge.sight.at(pos);
    if (sight.seen && sight.kind == LightKind::warm && is_bright(sight)) {
        ground.background = ink_of(scaled(rgb_of(ground.background), varied(100, frame, pos)));
    }
    return ground;
}

} // namespace andon::ui
