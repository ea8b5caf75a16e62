#include "ui/map/painting.hpp"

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

/// How strongly each part of a cell takes the light, in percent.
struct Strength {
    int floor;
    int floor_glyph;
    int wall;
    int wall_glyph;
};

constexpr std::array strengths{
    Strength{6, 42, 24, 40},  // remembered
    Strength{8, 80, 36, 62},  // dark
    Strength{18, 55, 36, 22}, // fringe
    Strength{24, 62, 45, 28}, // dim
    Strength{42, 78, 72, 48}, // bright
    Strength{52, 88, 84, 58}, // core
    Strength{20, 52, 62, 42}, // sun
};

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
    return terrain.traits.has_any(
        {TerrainTrait::feature, TerrainTrait::door, TerrainTrait::cover, TerrainTrait::solid});
}

/// How much of a cell's colour is its own, and not the light's, in percent.
int own_share(const content::TerrainDef& terrain, Glow glow) {
    if (glow == Glow::sun) {
        return 85;
    }
    if (terrain.is(TerrainTrait::water)) {
        return 70;
    }
    return is_mass(terrain) && glow != Glow::remembered ? 30 : 0;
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

Style paint(const Theme& theme, const content::TerrainDef& terrain, LightOnCell light) {
    const Strength& strength = strengths[static_cast<std::size_t>(light.glow)];
    const render::Ink own = theme.colour(terrain.look.colour).colour;
    const Rgb hue = mixed(light.hue, rgb_of(own), own_share(terrain, light.glow));
    if (is_mass(terrain)) {
        return {.colour = ink_of(scaled(hue, strength.wall_glyph)),
                .background = ink_of(scaled(hue, strength.wall))};
    }
    const render::Ink background = ink_of(scaled(hue, strength.floor));
    return {.colour = keeps_its_colour(terrain, light.glow)
                          ? render::legible_on(background, own)
                          : ink_of(scaled(hue, strength.floor_glyph)),
            .background = background};
}

Style as_watched(const Theme& theme, Style ground) {
    constexpr int share_of_warning = 60;
    constexpr int strength_of_warning = 58;
    const Rgb warning = rgb_of(theme.colour(Colour::red).colour);
    // Only its strongest channel is left bright, so that it is never taken for firelight.
    const Rgb deep{warning.red, warning.green / 4, warning.blue / 2};
    return {.colour = theme.colour(Colour::red).colour,
            .background = ink_of(mixed(rgb_of(ground.background), scaled(deep, strength_of_warning),
                                       share_of_warning))};
}

} // namespace andon::ui
