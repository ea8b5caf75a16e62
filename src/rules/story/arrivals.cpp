#include "rules/story/arrivals.hpp"

#include "base/paths.hpp"
#include "rules/actions/movement.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/clock.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/population.hpp"
#include "rules/seeking.hpp"
#include "rules/society.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"

namespace andon::rules {

namespace {

using content::CreatureRef;

constexpr int site_outskirts = 6;
constexpr int most_wanderers = 6;

/// One of the furthest by walking from all the sources, among the vacant cells that are allowed.
std::optional<Pos> far_cell(Turn& turn, std::span<const Pos> sources, Rect window,
                            const std::function<bool(Pos)>& is_allowed) {
    const Grid<int> walk = distance_map(
        {window.clipped(turn.level().area()),
         [&](Pos pos) {
             return Footing{turn.terrain(pos).is_safe_to_walk(), turn.terrain(pos).has_corners()};
         }},
        sources);
    std::vector<Pos> cells;
    int furthest = 0;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > 0 && turn.level().actors.at(pos) == nullptr && is_allowed(pos) &&
            !turn.terrain(pos).traits.has_any({TerrainTrait::door, TerrainTrait::stairs})) {
            cells.push_back(pos);
            furthest = std::max(furthest, walk[pos]);
        }
    }
    std::erase_if(cells, [&](Pos pos) { return walk[pos] * 4 < furthest * 3; });
    return cells.empty() ? std::nullopt : std::optional{turn.rng.pick(cells)};
}

std::vector<Actor*> spawn_band(Turn& turn, std::span<const CreatureRef> kinds, Pos pos) {
    std::vector<Actor*> band;
    for (const CreatureRef kind : kinds) {
        const std::optional<Pos> place = vacancy_near(turn, pos);
        if (place && (band.empty() || town_at(turn, *place) == town_at(turn, pos))) {
            band.push_back(&spawn_creature(turn, {kind, *place, false}));
            band.back()->mind.leader = band.size() > 1 ? band.front()->id : ActorId{};
        }
    }
    return band;
}

void place(Turn& turn, const world::Arrival& arrival, Pos pos) {
    if (!arrival.monster) {
        deposit(turn, pos, make_item(turn, arrival.item, 1));
        return;
    }
    std::vector<CreatureRef> kinds{arrival.monster};
    kinds.insert(kinds.end(), arrival.escort.begin(), arrival.escort.end());
    Actor& chief = *spawn_band(turn, kinds, pos).front();
    chief.name = arrival.name;
    chief.quest = arrival.quest;
    chief.tale = arrival.tale;
    if (arrival.item) {
        give(turn, chief, make_item(turn, arrival.item, 1));
    }
}

std::optional<Pos> cell_for(Turn& turn, const world::Arrival& arrival,
                            std::span<const Pos> sources) {
    if (!arrival.where.place || key_of(arrival.where) != turn.level().key) {
        return std::nullopt;
    }
    const world::PlannedSite* site = site_of(turn, arrival.where.site);
    if (site == nullptr) {
        const auto is_roomy = [&](Pos pos) {
            return std::ranges::all_of(all_directions, [&](Direction way) {
                return !turn.terrain(pos + way).is(TerrainTrait::solid);
            });
        };
        // In the open if it can be, as one that never moves would stop up a passage.
        const std::optional<Pos> roomy = far_cell(turn, sources, turn.level().area(), is_roomy);
        return roomy
                   ? roomy
                   : far_cell(turn, sources, turn.level().area(), [](Pos /*pos*/) { return true; });
    }
    const Rect outskirts = site->area.grown(site_outskirts);
    if (!outskirts.contains(turn.hero()->pos)) {
        return std::nullopt;
    }
    const bool lawful =
        !arrival.monster || turn.content[turn.content[arrival.monster].faction].lawful;
    return far_cell(turn, sources.first(1), outskirts,
                    [&](Pos pos) { return lawful || town_at(turn, pos) == nullptr; });
}

/// They make for where the hero is now, which is what makes them an encounter.
std::vector<Actor*> come_by(Turn& turn, std::span<const CreatureRef> kinds) {
    constexpr int nearest = 8;
    const Pos hero = turn.hero()->pos;
    const std::optional<Pos> pos =
        far_cell(turn, {&hero, 1}, Rect::around(hero, waking_distance - 4), [&](Pos cell) {
            return steps_between(hero, cell) >= nearest && town_at(turn, cell) == nullptr &&
                   !hero_sees(turn, cell);
        });
    std::vector<Actor*> band = pos ? spawn_band(turn, kinds, *pos) : std::vector<Actor*>{};
    for (Actor* actor : band) {
        actor->wanderer = true;
        actor->mind.waypoint = hero;
    }
    return band;
}

bool come_for_hero(Turn& turn, CreatureRef kind, const std::string& warning) {
    const std::vector<Actor*> band = come_by(turn, {&kind, 1});
    for (Actor* actor : band) {
        // The hunter comes again if it is left behind. A ghost comes only once, so it stays.
        actor->wanderer = kind == turn.tuning.tales.hunter;
        give_offence(turn, *turn.hero(), *actor, Offence::killing);
        tell(turn, warning, Tone::warning);
    }
    return !band.empty();
}

void bring_avengers(Turn& turn) {
    if (turn.level().sky != world::Sky::open ||
        hours(turn.content, turn.world()) == content::Hours::night) {
        std::erase_if(turn.story().awaited, [&](const world::Arrival& each) {
            return !each.where.place &&
                   come_for_hero(turn, each.monster, "Someone you silenced is calling your name.");
        });
    }
    const CreatureRef hunter = turn.tuning.tales.hunter;
    if (hunter && turn.world().lanterns == 0 && turn.now() >= turn.story().hunter_rests_until &&
        turn.level().key != key_of(turn.tuning.tales.last_hall) &&
        std::ranges::count(turn.level().actors.all(), hunter, &Actor::kind) == 0) {
        come_for_hero(turn, hunter, "The light turns blue. It has found you.");
    }
}

/// What a tale sends is as likely as all the rest together.
std::vector<content::Band> draw_wanderers(Turn& turn, content::Hours when) {
    std::vector<const std::vector<content::Band>*> usual;
    std::vector<const std::vector<content::Band>*> told;
    for (const content::Wanderers& each : turn.content[turn.level().key.place].wanderers) {
        if (!each.hours || each.hours == when) {
            usual.push_back(&each.monsters);
        }
    }
    for (const content::TaleRef tale : tales_here(turn)) {
        if (!turn.content[tale].wanderers.empty()) {
            told.push_back(&turn.content[tale].wanderers);
        }
    }
    const auto& choices = told.empty() || turn.rng.percent(50) ? usual : told;
    return choices.empty() ? std::vector<content::Band>{} : *turn.rng.pick(choices);
}

} // namespace

void admit_arrivals(Turn& turn) {
    std::vector<Pos> taken{turn.hero()->pos};
    std::erase_if(turn.story().awaited, [&](const world::Arrival& arrival) {
        const std::optional<Pos> pos = cell_for(turn, arrival, taken);
        if (pos) {
            place(turn, arrival, *pos);
            taken.push_back(*pos);
        }
        return pos.has_value();
    });
}

void schedule_wanderers(Turn& turn) {
    turn.schedule(turn.player.queue,
                  turn.now() + turns(turn.tuning.tales.wanderer_gap.roll(turn.rng)),
                  world::event::Wanderers{});
}

void bring_wanderers(Turn& turn) {
    schedule_wanderers(turn);
    bring_avengers(turn);
    const content::Hours when = hours(turn.content, turn.world());
    const int* chance = find_in(turn.tuning.tales.wanderer_chance, when);
    if (chance == nullptr || !turn.rng.percent(*chance) ||
        std::ranges::count(turn.level().actors.all(), true, &Actor::wanderer) >= most_wanderers) {
        return;
    }
    std::vector<CreatureRef> kinds;
    for (const content::Band& band : draw_wanderers(turn, when)) {
        kinds.insert(kinds.end(), band.count.roll(turn.rng), band.monster);
    }
    if (!kinds.empty()) {
        come_by(turn, kinds);
    }
}

} // namespace andon::rules
