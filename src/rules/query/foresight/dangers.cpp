#include "rules/query/foresight/dangers.hpp"

#include "base/paths.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/missiles.hpp"

namespace andon::rules {

namespace {

using view::Marker;
using view::MarkerKind;

/// At its quickest, fire spreads by one cell in a turn.
constexpr int turns_of_fire_foreseen = 4;

void add_blows(const ReadContext& rules, Rect window, std::vector<Marker>& dangers) {
    for (const Actor* other : rules.level().actors.within(window)) {
        if (!other->wind_up) {
            continue;
        }
        const bool seen = hero_sees(rules, *other);
        const auto kind = seen ? std::optional{apparent_kind(rules, *other)} : std::nullopt;
        for (const Pos pos : cells_threatened(rules, *other)) {
            if (seen || hero_sees(rules, pos)) {
                dangers.push_back({pos, MarkerKind::strike, kind});
            }
        }
    }
}

void add_fire(const ReadContext& rules, Rect window, std::vector<Marker>& dangers) {
    std::vector<Pos> flames;
    world::each_within(rules.level().overlays, window, [&](Pos pos, const auto& /*overlay*/) {
        if (rules.level().terrain_at(pos) == rules.tuning.fire.flames && hero_sees(rules, pos)) {
            flames.push_back(pos);
        }
    });
    if (flames.empty()) {
        return;
    }
    const auto footing = [&](Pos pos) {
        const content::TerrainDef* ground = known_terrain(rules, *rules.hero(), pos);
        return ground != nullptr && ground->burns ? Footing::open() : Footing::wall();
    };
    const Grid<int> spread =
        distance_map({window, footing, 1, 1, Diagonals::none}, flames, turns_of_fire_foreseen);
    for (const Pos pos : window) {
        if (spread[pos] > 0) {
            dangers.push_back({pos, MarkerKind::fire, {}, spread[pos]});
        }
    }
}

/// A fuse that is not lit yet will be, if it lies in the way of a fire.
std::optional<int> turns_to_go_off(const ReadContext& rules, const Item& item, const Marker* fire) {
    if (!properties_of(rules.content, item).goes_off()) {
        return std::nullopt;
    }
    if (item.deadline) {
        return (*item.deadline - rules.now() + turns(1) - Ticks{1}).whole_turns();
    }
    return fire != nullptr ? std::optional{fire->turns + 1} : std::nullopt;
}

void add_blast(const ReadContext& rules, Pos centre, const Item& item,
               std::optional<int> turns_left, std::vector<Marker>& dangers) {
    if (const auto radius = turns_left ? danger_radius(rules.content, item) : std::nullopt) {
        for (const Pos pos : cells_round(centre, *radius, as_known_to_hero(rules).stops)) {
            const content::TerrainDef* ground = known_terrain(rules, *rules.hero(), pos);
            if (ground != nullptr && ground->is_walkable()) {
                dangers.push_back({pos, MarkerKind::blast, {}, *turns_left});
            }
        }
    }
}

void add_fuses(const ReadContext& rules, Rect window, std::vector<Marker>& dangers) {
    const Actor& hero = *rules.hero();
    for (const Item& item : hero.pack) {
        add_blast(rules, hero.pos, item, turns_to_go_off(rules, item, nullptr), dangers);
    }
    world::each_within(rules.level().piles, window, [&](Pos pos, const std::vector<Item>& pile) {
        for (const Item& item : pile) {
            const Marker* fire = find_where(dangers, [&](const Marker& each) {
                return each.pos == pos && each.kind == MarkerKind::fire;
            });
            const std::optional<int> turns_left = turns_to_go_off(rules, item, fire);
            // The hero does not forget a fuse of their own by going round a corner.
            if (turns_left && (hero_sees(rules, pos) || item.owner == hero.id)) {
                add_blast(rules, pos, item, turns_left, dangers);
            }
        }
    });
}

} // namespace

std::vector<Marker> coming_dangers(const ReadContext& rules) {
    const Rect window = view_window(rules, *rules.hero());
    std::vector<Marker> dangers;
    add_blows(rules, window, dangers);
    add_fire(rules, window, dangers);
    add_fuses(rules, window, dangers);
    return dangers;
}

std::optional<view::Danger> known_danger(const ReadContext& rules, Pos pos) {
    return view::danger_at(rules.content, pos, known_ground(rules, *rules.hero(), pos),
                           coming_dangers(rules));
}

std::vector<const Actor*> foes_in_view(const ReadContext& rules) {
    std::vector<const Actor*> foes;
    for (const Actor* other : rules.level().actors.within(view_window(rules, *rules.hero()))) {
        if (!rules.is_hero(*other) && hero_sees(rules, *other) &&
            attitude_of(rules, *other) == view::Attitude::hostile) {
            foes.push_back(other);
        }
    }
    return foes;
}

} // namespace andon::rules
