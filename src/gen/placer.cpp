#include "gen/placer.hpp"

#include "base/search.hpp"

namespace andon::gen {

namespace {

/// Monsters start at least this many steps from the way in, where the level allows.
constexpr int safe_distance = 12;
constexpr int group_spread = 4;

/// Keeps the cells that pass a test, unless that would leave none.
void prefer(std::vector<Pos>& cells, const auto& test) {
    if (std::ranges::any_of(cells, test)) {
        std::erase_if(cells, [&](Pos pos) { return !test(pos); });
    }
}

} // namespace

Placer::Placer(const Content& content, Draft& draft, Rng& rng)
    : content_(content), draft_(draft), rng_(rng), walk_(draft.area(), 0), free_(draft.area()),
      has_way_in_(!draft.stairs.empty()) {
    if (has_way_in_) {
        walk_ = distance_map(hero_walking(content, draft.terrain), {&draft.stairs.front().pos, 1});
    }
    for (const Pos pos : draft.area()) {
        free_[pos] = is_bare(content[draft.terrain[pos]]) ? marked : unmarked;
    }
    for (const CreatureSpawn& creature : draft.creatures) {
        free_[creature.pos] = unmarked;
    }
}

bool Placer::is_free(Pos pos) const {
    return free_.at(pos) == marked && walk_[pos] != unreachable;
}

bool Placer::is_in_the_open(Pos pos) const {
    return std::ranges::all_of(all_directions, [&](Direction way) { return is_free(pos + way); });
}

std::vector<Pos> Placer::cells_for(const content::CardDef& card,
                                   std::optional<Rect> confined_to) const {
    // A single cell was marked by hand, and may be behind a puzzle on purpose.
    if (confined_to && confined_to->cells() == 1) {
        if (free_[confined_to->origin()] == marked) {
            return {confined_to->origin()};
        }
        return {};
    }
    std::vector<Pos> cells;
    for (const Pos pos : confined_to.value_or(draft_.area()).clipped(draft_.area())) {
        if (is_free(pos)) {
            cells.push_back(pos);
        }
    }
    if (confined_to) {
        return cells;
    }
    if (card.region.empty()) {
        prefer(cells, [&](Pos pos) { return draft_.kept[pos] == unmarked; });
    } else {
        const std::vector<Rect>* parts = find_in(draft_.regions, card.region);
        const auto is_inside = [&](Pos pos) {
            return parts != nullptr &&
                   std::ranges::any_of(*parts, [&](Rect part) { return part.contains(pos); });
        };
        // A mandatory card must go somewhere, even on a level that lacks its region.
        if (!card.mandatory && std::ranges::none_of(cells, is_inside)) {
            return {};
        }
        prefer(cells, is_inside);
    }
    if (!card.monsters.empty() && has_way_in_) {
        prefer(cells, [&](Pos pos) { return walk_[pos] >= safe_distance; });
    }
    if (!card.on.empty()) {
        prefer(cells, [&](Pos pos) { return is_in_the_open(pos); });
    }
    return cells;
}

Pos Placer::choose(const content::CardDef& card, std::vector<Pos> cells) {
    std::vector<Pos> avoided;
    for (const DealtCard& dealt : draft_.dealt) {
        if (dealt.card == card.far_from) {
            avoided.push_back(dealt.pos);
        }
    }
    for (const world::Stair& stair : draft_.stairs) {
        if (card.far_from_stairs) {
            avoided.push_back(stair.pos);
        }
    }
    if (avoided.empty()) {
        return rng_.pick(cells);
    }
    const Grid<int> away = distance_map(hero_walking(content_, draft_.terrain), avoided);
    return *find_least(cells, [&](Pos pos) { return -away[pos]; });
}

/// Beside a door, or where the open cells round it fall into more than one run.
bool Placer::is_thoroughfare(Pos pos) const {
    const auto is_open = [&](Direction way) {
        return draft_.area().contains(pos + way) &&
               content_[draft_.terrain[pos + way]].is_safe_to_walk();
    };
    int runs = 0;
    for (const Direction way : all_directions) {
        if (is_open(way) && content_[draft_.terrain[pos + way]].is(TerrainTrait::door)) {
            return true;
        }
        if (is_open(way) && !is_open(turned(way, 1))) {
            ++runs;
        }
    }
    return runs > 1;
}

/// A creature that can never move is kept out of doorways and passages, unless it was drawn there.
std::optional<Pos> Placer::take_cell_near(Pos anchor, std::optional<Rect> confined_to,
                                          bool is_rooted) {
    const bool stands_aside = is_rooted && (!confined_to || confined_to->cells() != 1);
    const auto will_do = [&](Pos pos) {
        return free_[pos] == marked && !(stands_aside && is_thoroughfare(pos));
    };
    PathRules nearby = hero_walking(content_, draft_.terrain);
    nearby.window = Rect::around(anchor, group_spread).clipped(draft_.area());
    if (confined_to && confined_to->cells() > 1) {
        nearby.window = nearby.window.clipped(*confined_to);
    }
    // Now and then a cell is passed over, so that a group does not stand in a block.
    auto path = path_to_nearest(nearby, anchor, [&](Pos pos) {
        return will_do(pos) && (pos == anchor || rng_.percent(40));
    });
    if (!path) {
        path = path_to_nearest(nearby, anchor, will_do);
    }
    if (!path) {
        return std::nullopt;
    }
    const Pos pos = path->empty() ? anchor : path->front();
    free_[pos] = unmarked;
    return pos;
}

void Placer::place_monsters(const content::CardDef& card, Pos anchor,
                            std::optional<Rect> confined_to) {
    std::optional<std::size_t> leader;
    for (const content::Band& band : card.monsters) {
        for (int left = band.count.roll(rng_); left > 0; --left) {
            const bool rooted = content_[band.monster].is(content::CreatureTrait::rooted);
            if (const auto pos = take_cell_near(anchor, confined_to, rooted)) {
                draft_.creatures.push_back(
                    {.kind = band.monster, .pos = *pos, .asleep = band.asleep, .leader = leader});
                leader = leader.value_or(draft_.creatures.size() - 1);
            }
        }
    }
}

bool Placer::place(content::CardRef ref, std::optional<Rect> confined_to) {
    const content::CardDef& card = content_[ref];
    Pos anchor = draft_.area().centre();
    if (card.deck() != content::Deck::ambience) {
        std::vector<Pos> cells = cells_for(card, confined_to);
        if (cells.empty()) {
            return false;
        }
        anchor = choose(card, cells);
        if (card.mandatory && has_way_in_) {
            // What must be there is not left where only a diagonal squeeze leads.
            const Grid<int> walk = distance_map(safe_walking(content_, draft_.terrain),
                                                {&draft_.stairs.front().pos, 1});
            if (walk[anchor] == unreachable) {
                prefer(cells, [&](Pos pos) { return walk[pos] != unreachable; });
                anchor = choose(card, cells);
            }
        }
    }
    if (!card.on.empty()) {
        draft_.terrain[anchor] = rng_.pick(card.on);
        free_[anchor] = unmarked;
    }
    place_monsters(card, anchor, confined_to);
    for (const content::Stock& stock : card.items) {
        if (rng_.percent(stock.chance)) {
            draft_.items.push_back(
                {stock.item, anchor, stock.count.roll(rng_), stock.lit, stock.make});
            draft_.items.back().gift = !card.on.empty();
        }
    }
    if (!card.ambience.empty()) {
        draft_.ambience.push_back(card.ambience);
    }
    draft_.dealt.push_back({ref, anchor});
    return true;
}

} // namespace andon::gen
