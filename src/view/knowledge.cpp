#include "view/knowledge.hpp"

#include "base/search.hpp"

namespace andon::view {

std::size_t HeroSheet::letters_used() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(pack, is_pack_letter, &CarriedItem::letter));
}

const content::TerrainDef* Knowledge::terrain(Pos pos) const {
    const content::TerrainRef known = memory->terrain[pos];
    return known ? &(*content)[known] : nullptr;
}

std::span<const RememberedItem> Knowledge::pile(Pos pos) const {
    const auto* found = find_in(memory->piles, pos);
    return found != nullptr ? std::span{*found} : std::span<const RememberedItem>{};
}

Rect Knowledge::explored() const {
    Rect area = Rect::around(hero.pos, 0);
    for (const Pos chunk : chunks_over(memory->terrain.area())) {
        if (!memory->terrain.is_made(chunk_area(chunk).origin())) {
            continue;
        }
        for (const Pos pos : chunk_area(chunk)) {
            if (!area.contains(pos) && memory->terrain[pos]) {
                area = area.including(pos);
            }
        }
    }
    return area;
}

const SeenCreature* Knowledge::creature_at(Pos pos) const {
    return find_where(creatures, [&](const SeenCreature& each) { return each.pos == pos; });
}

const SeenCreature* Knowledge::creature(Handle handle) const {
    return find_where(creatures,
                      [&](const SeenCreature& each) { return handle && each.handle == handle; });
}

const SeenCreature* Knowledge::nearest_foe() const {
    return find_where(creatures, [](const SeenCreature& each) { return each.is_threat(); });
}

const Marker* Knowledge::marker_at(Pos pos, MarkerKind kind) const {
    return find_where(markers,
                      [&](const Marker& each) { return each.pos == pos && each.kind == kind; });
}

std::optional<Danger> Knowledge::danger_at(Pos pos) const {
    return view::danger_at(*content, pos, memory->terrain[pos], markers);
}

const CarriedItem* Knowledge::lantern() const {
    const auto is_lantern = [&](const CarriedItem& item) {
        return (*content)[item.looks_like].is(content::ItemTrait::lantern);
    };
    const CarriedItem* best = find_least(hero.pack, [&](const CarriedItem& item) {
        return std::tuple{!is_lantern(item), !item.lit,
                          -(std::ssize(item.make.parts) + item.make.rank), -item.turns_left};
    });
    return best != nullptr && is_lantern(*best) ? best : nullptr;
}

std::string level_name(const content::Content& content, LevelKey key) {
    const content::PlaceDef& place = content[key.place];
    return place.depths() > 1 ? place.name + " " + std::to_string(key.depth) : place.name;
}

bool Knowledge::is_sneaking() const {
    return nearest_foe() != nullptr &&
           std::ranges::none_of(creatures, [](const SeenCreature& each) {
               return each.after_hero && each.awareness == Awareness::hunting;
           });
}

} // namespace andon::view
