// Chooses vaults and finds room for them.
#include "base/search.hpp"
#include "gen/stamp.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int places_tried = 40;

std::vector<content::VaultRef> candidates(const Canvas& canvas, const step::Vaults& vaults) {
    std::vector<content::VaultRef> refs = vaults.from;
    if (refs.empty()) {
        refs = canvas.content.all<content::VaultDef>();
        std::erase_if(refs, [&](content::VaultRef ref) {
            const content::VaultDef& vault = canvas.content[ref];
            return !contains(vault.places, canvas.key.place) ||
                   !vault.depth.overlaps(canvas.plan.level(canvas.content, canvas.key).stands_for);
        });
    }
    std::erase_if(refs, [&](content::VaultRef ref) { return contains(canvas.draft.vaults, ref); });
    return refs;
}

int count_cells(Rect area, const auto& test) {
    int count = 0;
    for (const Pos pos : area) {
        count += test(pos) ? 1 : 0;
    }
    return count;
}

/// With a way left clear all round it, so that the room's doors stay joined.
std::optional<Rect> room_for(const Canvas& canvas, Pos size) {
    std::vector<Rect> places;
    for (const world::Room& room : canvas.draft.rooms) {
        const Rect place{room.area.x + (room.area.width - size.x) / 2,
                         room.area.y + (room.area.height - size.y) / 2, size.x, size.y};
        const auto is_clear = [&](Pos pos) {
            return room.area.contains(pos) && canvas.is_editable(pos) && canvas.is_open(pos);
        };
        if (count_cells(place.grown(1), is_clear) == place.grown(1).cells()) {
            places.push_back(place);
        }
    }
    return places.empty() ? std::nullopt : std::optional{canvas.rng.pick(places)};
}

/// Underground, where it spoils least of what has been dug.
std::optional<Rect> ground_for(const Canvas& canvas, Pos size) {
    std::vector<Rect> places;
    for (int attempt = 0; attempt < places_tried && places.size() < 4; ++attempt) {
        const Pos corner =
            canvas.rng.inside({canvas.area.x + 1, canvas.area.y + 1, canvas.area.width - size.x - 1,
                               canvas.area.height - size.y - 1});
        const Rect place{corner.x, corner.y, size.x, size.y};
        if (canvas.is_vacant(place.grown(1))) {
            places.push_back(place);
        }
    }
    const Rect* best = find_least(places, [&](Rect place) {
        return canvas.recipe.open_air
                   ? 0
                   : count_cells(place, [&](Pos pos) { return canvas.is_open(pos); });
    });
    return best != nullptr ? std::optional{*best} : std::nullopt;
}

/// A gap one cell wide in the vault's outline is a door, and must lead somewhere.
void note_entrances(const Canvas& canvas, Rect place) {
    const auto is_gap = [&](Pos pos) {
        const content::TerrainDef& here = canvas.at(pos);
        return canvas.draft.kept.at(pos) == marked &&
               (here.is_walkable() || here.is(TerrainTrait::boulder));
    };
    for (const Pos pos : place) {
        for (const Direction out : straight_directions) {
            if (is_gap(pos) && canvas.is_editable(pos + out) && !is_gap(pos + turned(out, 2)) &&
                !is_gap(pos + turned(out, -2))) {
                canvas.draft.entrances.push_back(pos + out);
            }
        }
    }
}

bool place_vault(const Canvas& canvas, content::VaultRef ref, bool in_room) {
    const content::VaultDef& vault = canvas.content[ref];
    Orientation orientation;
    orientation.quarter_turns = vault.rotate ? canvas.rng.below(4) : 0;
    orientation.mirrored = vault.mirror && canvas.rng.percent(50);
    const Pos size = orientation.size_of(vault.map);
    const auto place = in_room ? room_for(canvas, size) : ground_for(canvas, size);
    if (!place) {
        return false;
    }
    stamp(canvas, vault, place->origin(), orientation, canvas.rng.next());
    note_entrances(canvas, *place);
    canvas.draft.vaults.push_back(ref);
    canvas.draft.regions[canvas.content.key(ref)].push_back(*place);
    return true;
}

} // namespace

void run(const Canvas& canvas, const step::Vaults& vaults) {
    if (!canvas.rng.percent(vaults.chance)) {
        return;
    }
    std::vector<content::VaultRef> refs = candidates(canvas, vaults);
    std::vector<int> weights;
    weights.reserve(refs.size());
    for (const content::VaultRef ref : refs) {
        weights.push_back(canvas.content[ref].weight);
    }
    const int wanted = vaults.count.roll(canvas.rng);
    int placed = 0;
    for (std::size_t untried = refs.size(); placed < wanted && untried > 0; --untried) {
        const std::size_t index = canvas.rng.weighted(weights);
        weights[index] = 0;
        if (place_vault(canvas, refs[index], vaults.in_rooms)) {
            ++placed;
        }
    }
    // Vaults that a whole level asks for by name are part of its design. A chunk makes do.
    if (!vaults.from.empty() && placed < vaults.count.least && !canvas.recipe.plan) {
        throw AttemptFailed{"there was no room for the vault " +
                            canvas.content.key(vaults.from.front())};
    }
}

} // namespace andon::gen
