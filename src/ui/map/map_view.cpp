#include "ui/map/map_view.hpp"

#include "content/fixtures.hpp"
#include "ui/map/painting.hpp"

namespace andon::ui {

namespace {

using content::Shade;
using content::TerrainTrait;
using view::Brightness;
using view::LightKind;

constexpr int fading_ring = 40;

Shade shade_of(view::CellSight sight) {
    if (!sight.seen) {
        return Shade::remembered;
    }
    if (sight.brightness == Brightness::dark) {
        return Shade::dark;
    }
    const bool bright = sight.brightness == Brightness::bright;
    if (sight.kind == LightKind::cold) {
        return bright ? Shade::cold_bright : Shade::cold_dim;
    }
    if (bright) {
        return Shade::warm_bright;
    }
    return sight.kind == LightKind::warm ? Shade::warm_dim : Shade::twilight;
}

/// Bold and faint text go to bright and dark ground, so bare floor that is only remembered is left
/// blank. Where there is no faint text, dark floor has a glyph of its own.
char32_t without_colour(const Theme& theme, const content::TerrainDef& terrain,
                        view::CellSight sight, char32_t glyph) {
    if (terrain.look.glyph != '.' && !terrain.traits.empty()) {
        return glyph;
    }
    if (!sight.seen) {
        return U' ';
    }
    return sight.brightness == Brightness::dark && !theme.terminal().faint ? U'`' : glyph;
}

render::Cell ground_cell(const Theme& theme, Brush& brush, const view::Knowledge& knowledge,
                         const content::TerrainDef& terrain, Pos pos) {
    const view::CellSight sight = knowledge.sight.at(pos);
    const char32_t glyph = theme.ground_glyph(terrain.look.glyph);
    if (theme.is_painted()) {
        return {glyph, brush.paint(terrain, light_on(theme, knowledge, pos), pos)};
    }
    // Dimming what the sun still shines on would repaint the edge of sight at every step.
    const bool sunlit = sight.seen ? sight.kind == LightKind::sun
                                   : knowledge.open_air &&
                                         knowledge.calendar.daylight == view::Daylight::day &&
                                         !terrain.is(TerrainTrait::roofed);
    const bool stands_out = sight.seen
                                ? terrain.traits.has_any({TerrainTrait::feature, TerrainTrait::door,
                                                          TerrainTrait::water, TerrainTrait::cover})
                                : terrain.is(TerrainTrait::stairs);
    if (theme.has_colour() && (sunlit || stands_out)) {
        return {glyph, theme.colour(terrain.look.colour)};
    }
    return {theme.has_colour() ? glyph : without_colour(theme, terrain, sight, glyph),
            theme.shade(shade_of(sight))};
}

Style inverted(Style style) {
    style.reverse = true;
    return style;
}

/// `glyph` is what the cell shows so far.
render::Cell marker_cell(const Theme& theme, const content::Content& content,
                         const view::Marker& marker, char32_t glyph) {
    switch (marker.kind) {
    case view::MarkerKind::patrol_step:
        return {static_cast<char32_t>(U'0' + marker.turns), theme.colour(Colour::cyan)};
    case view::MarkerKind::own_shadow:
        return {glyph, inverted(theme.colour(Colour::blue))};
    case view::MarkerKind::last_seen:
        return {U'?', theme.colour(Colour::orange)};
    case view::MarkerKind::shadow:
        return {marker.creature ? static_cast<char32_t>(content[*marker.creature].look.glyph)
                                : glyph,
                inverted(theme.colour(Colour::tan))};
    case view::MarkerKind::stirring:
        return {glyph, inverted(theme.strong(Colour::purple))};
    case view::MarkerKind::fire:
    case view::MarkerKind::blast:
        return {glyph, inverted(theme.colour(Colour::orange))};
    case view::MarkerKind::strike:
        break;
    }
    return {U'!', inverted(theme.strong(Colour::red))};
}

} // namespace

bool has_default_action(const view::Knowledge& knowledge, Pos pos) {
    if (const view::SeenCreature* creature = knowledge.creature_at(pos)) {
        return creature->attitude == view::Attitude::yielded ||
               (creature->attitude == view::Attitude::peaceful && creature->talks);
    }
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    return terrain != nullptr &&
           (terrain->is(TerrainTrait::boulder) ||
            (is_worked_by_a_bump(*terrain) && terrain->is(TerrainTrait::solid)));
}

void mark_default_actions(Frame& frame, const Camera& camera, const view::Knowledge& knowledge,
                          Rect area) {
    for (const Pos pos : area) {
        if (camera.shows(pos) && knowledge.sees(pos) && has_default_action(knowledge, pos)) {
            render::Cell cell = frame[camera.to_screen(pos)];
            cell.style.underline = true;
            frame.put(camera.to_screen(pos), cell.glyph, cell.style);
        }
    }
}

Style style_of(const Theme& theme, const view::Knowledge& knowledge,
               const view::SeenCreature& creature) {
    Style style = theme.colour((*knowledge.content)[creature.looks_like].look.colour);
    style.bold = creature.awareness != view::Awareness::asleep;
    style.reverse = creature.after_hero && creature.awareness == view::Awareness::hunting &&
                    creature.attitude == view::Attitude::hostile;
    return style;
}

void draw_map(Frame& frame, const Theme& theme, const Camera& camera,
              const view::Knowledge& knowledge, std::span<const Pos> watched) {
    const content::Content& content = *knowledge.content;
    const auto put = [&](Pos pos, auto glyph, Style style) {
        if (camera.shows(pos)) {
            frame.put_over(camera.to_screen(pos), static_cast<char32_t>(glyph), style);
        }
    };
    Brush brush{theme, content[knowledge.level.place].palette};
    for (const Pos screen : camera.viewport()) {
        if (const content::TerrainDef* terrain = knowledge.terrain(camera.to_level(screen))) {
            const render::Cell cell =
                ground_cell(theme, brush, knowledge, *terrain, camera.to_level(screen));
            frame.put(screen, cell.glyph, cell.style);
        }
    }
    for (const Pos pos : watched) {
        Style style = theme.colour(Colour::red);

        if (theme.is_painted() && camera.shows(pos)) {
            style = as_watched(theme, frame[camera.to_screen(pos)].style);
        }
        style.underline = theme.underlines_watched();
        put(pos, theme.ground_glyph(knowledge.terrain(pos)->look.glyph), style);
    }
    for (const view::BellRing& ring : knowledge.rings) {
        const Style style =
            ring.strength > fading_ring ? theme.colour(Colour::pink) : theme.quiet();
        for (const Pos screen : camera.viewport()) {
            const Pos pos = camera.to_level(screen);
            if (within(ring.centre, pos, ring.radius) &&
                !within(ring.centre, pos, ring.radius - 1)) {
                put(pos, 'o', style);
            }
        }
    }
    for (const Pos pos : knowledge.crossings) {
        put(pos, 'X', theme.strong(Colour::pink));
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        const content::TerrainDef* terrain = knowledge.terrain(pos);
        if (!pile.empty() && (terrain == nullptr || !terrain->is(TerrainTrait::stairs))) {
            const content::Look& look = content[pile.back().looks_like].look;
            put(pos, look.glyph, theme.colour(look.colour));
        }
    }
    for (const view::Marker& marker : knowledge.markers) {
        if (camera.shows(marker.pos)) {
            const render::Cell cell =
                marker_cell(theme, content, marker, frame[camera.to_screen(marker.pos)].glyph);
            put(marker.pos, cell.glyph, cell.style);
        }
    }
    for (const view::Trace& trace : knowledge.traces) {
        put(trace.pos, 'x',
            theme.strong(trace.sense == view::Sense::hearing ? Colour::yellow : Colour::green));
    }
    for (const view::SeenCreature& creature : knowledge.creatures) {
        put(creature.pos, content[creature.looks_like].look.glyph,
            style_of(theme, knowledge, creature));
    }
    Style hero = theme.colour(Colour::white);
    hero.bold = !knowledge.hero.hidden && knowledge.hero.light != Brightness::dark;
    if (knowledge.marker_at(knowledge.hero.pos, view::MarkerKind::strike) != nullptr) {
        hero = inverted(theme.strong(Colour::red));
    }
    put(knowledge.hero.pos, '@', hero);
}

} // namespace andon::ui
