#include "gen/stamp.hpp"

#include "base/hash.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

namespace andon::gen {

namespace {

char resolve_glyph(const content::VaultDef& vault, Pos pos, std::uint64_t seed) {
    const char glyph = vault.map[pos];
    if (const std::string* choices = find_in(vault.all, glyph)) {
        return (*choices)[mix(seed, static_cast<std::uint64_t>(glyph)) % choices->size()];
    }
    if (const std::string* choices = find_in(vault.each, glyph)) {
        return (*choices)[mix(~seed, pos) % choices->size()];
    }
    return glyph;
}

/// The common wall and floor stand for whatever the level is made of.
TerrainRef terrain_for(const Canvas& canvas, const content::VaultDef& vault, char glyph, Pos pos) {
    const TerrainRef named = canvas.content.meaning(vault, glyph)->terrain;
    const bool common = !vault.legend.contains(glyph);
    if (common && glyph == '#') {
        return canvas.recipe.wall;
    }
    if (named && (!common || glyph != '.')) {
        return named;
    }
    if (vault.floor) {
        return vault.floor;
    }
    return is_bare(canvas.at(pos)) ? canvas.ref_at(pos) : canvas.recipe.floor;
}

void add_contents(const Canvas& canvas, const content::LegendEntry& entry, Pos pos,
                  Orientation orientation, std::uint64_t seed) {
    Draft& draft = canvas.draft;
    const auto facing =
        entry.facing ? std::optional{orientation.turn(*entry.facing)} : std::nullopt;
    if (entry.monster) {
        draft.creatures.push_back({.kind = entry.monster,
                                   .pos = pos,
                                   .asleep = entry.asleep,
                                   .facing = facing,
                                   .name = fill_details(canvas.content, entry.name, seed)});
    }
    if (entry.item) {
        Rng rng{mix(seed, pos)};
        draft.items.push_back(
            {entry.item, pos, entry.count.roll(rng), entry.lit, entry.make,
             entry.beam ? std::optional{orientation.turn(*entry.beam)} : std::nullopt});
    }
    if (entry.deal) {
        draft.spots.push_back({.wanted = *entry.deal,
                               .area = Rect::around(pos, 0),
                               .asleep = entry.asleep,
                               .facing = facing});
    }
    if (!entry.text.empty()) {
        draft.inscriptions[pos] = fill_details(canvas.content, entry.text, seed);
    }
    if (entry.hero) {
        draft.start = pos;
    }
}

} // namespace

Pos Orientation::size_of(const content::Drawing& drawing) const {
    const Rect area = drawing.area();
    return quarter_turns % 2 == 0 ? Pos{area.width, area.height} : Pos{area.height, area.width};
}

Pos Orientation::place(const content::Drawing& drawing, Pos pos) const {
    Pos size{drawing.area().width, drawing.area().height};
    if (mirrored) {
        pos.x = size.x - 1 - pos.x;
    }
    for (int turn = 0; turn < quarter_turns; ++turn) {
        pos = {size.y - 1 - pos.y, pos.x};
        std::swap(size.x, size.y);
    }
    return pos;
}

Direction Orientation::turn(Direction way) const {
    const Direction reflected = mirrored ? turned(Direction::north, -static_cast<int>(way)) : way;
    return turned(reflected, 2 * quarter_turns);
}

void stamp(const Canvas& canvas, const content::VaultDef& vault, Pos corner,
           Orientation orientation, std::uint64_t seed) {
    for (const Pos drawn : vault.map.area()) {
        const Pos pos = corner + orientation.place(vault.map, drawn);
        const char glyph = resolve_glyph(vault, drawn, seed);
        if (glyph != ' ' && canvas.draft.area().contains(pos)) {
            canvas.draft.terrain[pos] = terrain_for(canvas, vault, glyph, pos);
            canvas.draft.kept[pos] = marked;
            const content::LegendEntry& entry = *canvas.content.meaning(vault, glyph);
            add_contents(canvas, entry, pos, orientation, seed);
            for (const char stop : entry.monster ? entry.round : "") {
                canvas.draft.creatures.back().patrol.push_back(
                    {corner + orientation.place(vault.map, *vault.map.find(stop))});
            }
        }
    }
    const Pos size = orientation.size_of(vault.map);
    const Rect area{corner.x, corner.y, size.x, size.y};
    if (canvas.draft.area().contains(area.centre())) {
        canvas.add_card_spots(vault.cards, area);
    }
}

Draft draft_of_drawing(const Content& content, const content::VaultDef& map, std::uint64_t seed) {
    content::RecipeDef materials;
    materials.wall = content.tuning.legend.at('#').terrain;
    materials.floor = content.tuning.legend.at('.').terrain;
    Draft draft{map.map.area(), materials.wall};
    Rng rng{seed};
    const world::RunPlan no_plan;
    const Canvas canvas{.content = content,
                        .recipe = materials,
                        .level_seed = seed,
                        .rng = rng,
                        .draft = draft,
                        .area = draft.area(),
                        .plan = no_plan};
    stamp(canvas, map, {}, {}, seed);
    return draft;
}

std::string fill_details(const Content& content, std::string text, std::uint64_t seed) {
    if (text.find('{') != std::string::npos) {
        for (const auto& [name, words] : content.tuning.details) {
            text =
                replaced(text, "{" + name + "}", words[mix(seed, hash_text(name)) % words.size()]);
        }
    }
    return text;
}

} // namespace andon::gen
