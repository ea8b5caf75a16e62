#include "ui/map/miniature.hpp"

#include "ui/map/painting.hpp"

namespace andon::ui {

namespace {

using content::TerrainTrait;

int divided_up(int length, int parts) {
    return (length + parts - 1) / parts;
}

/// Ways through are too thin to survive by their numbers. Indoors, so is a corridor.
int prominence(const content::TerrainDef& terrain, bool open_air) {
    if (terrain.traits.has_any({TerrainTrait::stairs, TerrainTrait::road})) {
        return terrain.is(TerrainTrait::stairs) ? 4 : 3;
    }
    if (terrain.is(open_air ? TerrainTrait::water : TerrainTrait::door)) {
        return 2;
    }
    return !open_air && !terrain.is(TerrainTrait::solid) ? 1 : 0;
}

/// A cell of the most prominent terrain in a block, or of the commonest.
Pos typical_cell(const view::Knowledge& knowledge, Rect block) {
    std::map<const content::TerrainDef*, int> counts;
    std::pair<int, int> best;
    Pos typical = block.centre();
    for (const Pos pos : block) {
        if (const content::TerrainDef* terrain = knowledge.terrain(pos)) {
            if (const std::pair rank{prominence(*terrain, knowledge.open_air), ++counts[terrain]};
                rank > best) {
                best = rank;
                typical = pos;
            }
        }
    }
    return typical;
}

/// When it is shrunk, fields of colour show the lie of the land better than glyphs do.
render::Cell painted_cell(const Theme& theme, const view::Knowledge& knowledge,
                          const content::TerrainDef& terrain, bool shrunk) {
    constexpr int way_strength = 62;
    constexpr int land_strength = 34;
    constexpr int rock_strength = 16;
    const auto glyph = static_cast<char32_t>(terrain.look.glyph);
    if (!shrunk || terrain.traits.has_any({TerrainTrait::stairs, TerrainTrait::door})) {
        const LightOnCell daylight{Glow::sun,
                                   render::rgb_of(theme.shade(content::Shade::warm_bright).colour)};
        return {glyph, paint(theme, terrain, daylight,
                             (*knowledge.content)[knowledge.level.place].palette)};
    }
    int strength = terrain.is(TerrainTrait::solid) ? rock_strength : land_strength;
    if (terrain.traits.has_any({TerrainTrait::road, TerrainTrait::water})) {
        strength = way_strength;
    } else if (knowledge.open_air && terrain.is(TerrainTrait::solid)) {
        return {glyph,
                {.colour = theme.tint(terrain.look.colour, way_strength),
                 .background = theme.tint(terrain.look.colour, land_strength)}};
    }
    return {U' ', {.background = theme.tint(terrain.look.colour, strength)}};
}

} // namespace

Pos Miniature::scale_for(Rect shown, Rect room) {
    const int down = divided_up(shown.height, room.height);
    // Squashed any further, the land would lose its shape.
    return {std::max(divided_up(shown.width, room.width), divided_up(down, 4)), down};
}

Miniature::Miniature(const view::Knowledge& knowledge, Rect shown, Rect room)
    : shown_(shown), scale_(scale_for(shown, room)) {
    const Pos size{divided_up(shown.width, scale_.x), divided_up(shown.height, scale_.y)};
    pictured_ = Grid<Pos>{
        {room.x + (room.width - size.x) / 2, room.y + (room.height - size.y) / 2, size.x, size.y}};
    for (const Pos screen : area()) {
        const Pos block = screen - area().origin();
        pictured_[screen] =
            typical_cell(knowledge, Rect{shown.x + block.x * scale_.x, shown.y + block.y * scale_.y,
                                         scale_.x, scale_.y}
                                        .clipped(shown));
    }
}

Pos Miniature::to_screen(Pos cell) const {
    return area().origin() + Pos{(cell.x - shown_.x) / scale_.x, (cell.y - shown_.y) / scale_.y};
}

void Miniature::draw(Frame& frame, const Theme& theme, const view::Knowledge& knowledge) const {
    if (knowledge.open_air) {
        // So that the land has an outline before any of it is known.
        frame.clear(area(), theme.panel());
    }
    for (const Pos screen : area()) {
        const content::TerrainDef* terrain = knowledge.terrain(pictured_[screen]);
        if (terrain == nullptr) {
            continue;
        }
        render::Cell cell{theme.ground_glyph(terrain->look.glyph),
                          theme.colour(terrain->look.colour)};
        if (theme.is_painted()) {
            cell = painted_cell(theme, knowledge, *terrain, scale_ != Pos{1, 1});
        }
        frame.put(screen, cell.glyph, cell.style);
    }
}

} // namespace andon::ui
