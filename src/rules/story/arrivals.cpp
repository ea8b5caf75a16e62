#include "rules/story/arrivals.hpp"

#include "base/paths.hpp"
#include "rules/core/clock.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/query/story/towns.hpp"

#include <functional>

namespace andon::rules {

namespace {

using content::CreatureRef;

constexpr int site_outskirts = 6;
constexpr int most_wanderers = 6;

/// One of the furthest by walking from all the sources, among the vacant cells that are allowed.
std::optional<Pos> far_cell(RuleContext& rules, std::span<const Pos> sources, Rect window,
                            const std::function<bool(Pos)>& is_allowed) {
    const Grid<int> walk = distance_map(
        {window.clipped(rules.level().area()),
         [&](Pos pos) {
             return Footing{rules.terrain(pos).is_safe_to_walk(), rules.terrain(pos).has_corners()};
         }},
        sources);
    std::vector<Pos> cells;
    int furthest = 0;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > 0 && rules.level().actors.at(pos) == nullptr && is_allowed(pos) &&
            !rules.terrain(pos).traits.has_any({TerrainTrait::door, TerrainTrait::stairs})) {
            cells.push_back(pos);
            furthest = std::max(furthest, walk[pos]);
        }
    }
    std::erase_if(cells, [&](Pos pos) { return walk[pos] * 4 < furthest * 3; });
    return cells.empty() ? std::nullopt : std::optional{rules.rng.pick(cells)};
}

std::vector<Actor*> spawn_band(RuleContext& rules, std::span<const CreatureRef> kinds, Pos pos) {
    std::vector<Actor*> band;
    for (const CreatureRef kind : kinds) {
        const std::optional<Pos> place = vacancy_near(rules, pos);
        if (place && (band.empty() || town_at(rules, *place) == town_at(rules, pos))) {
            band.push_back(&spawn_creature(rules, {kind, *place, false}));
            band.back()->mind.leader = band.size() > 1 ? band.front()->id : ActorId{};
        }
    }
    return band;
}

void place(RuleContext& rules, const world::Arrival& arrival, Pos pos) {
    if (!arrival.monster) {
        deposit(rules, pos, make_item(rules, arrival.item, 1));
        return;
    }
    std::vector<CreatureRef> kinds{arrival.monster};
    kinds.insert(kinds.end(), arrival.escort.begin(), arrival.escort.end());
    Actor& chief = *spawn_band(rules, kinds, pos).front();
    chief.name = arrival.name;
    chief.quest = arrival.quest;
    chief.tale = arrival.tale;
    if (arrival.item) {
        give(rules, chief, make_item(rules, arrival.item, 1));
    }
}

/// In the open if it can be, as one that never moves would stop up a passage.
std::optional<Pos> roomy_cell(RuleContext& rules, std::span<const Pos> sources, Rect window) {
    const auto is_roomy = [&](Pos pos) {
        return std::ranges::all_of(all_directions, [&](Direction way) {
            return !rules.terrain(pos + way).is(TerrainTrait::solid);
        });
    };
    const std::optional<Pos> roomy = far_cell(rules, sources, window, is_roomy);
    return roomy ? roomy : far_cell(rules, sources, window, [](Pos /*pos*/) { return true; });
}

std::optional<Pos> cell_for(RuleContext& rules, const world::Arrival& arrival,
                            std::span<const Pos> sources) {
    if (!arrival.where.place || key_of(rules, arrival.where) != rules.level().key) {
        return std::nullopt;
    }
    const world::PlannedSite* site = site_of(rules, arrival.where.site);
    if (site == nullptr) {
        return roomy_cell(rules, sources, rules.level().area());
    }
    const Rect outskirts = site->area.grown(site_outskirts);
    if (!outskirts.contains(rules.hero()->pos)) {
        return std::nullopt;
    }
    const bool lawful =
        !arrival.monster || rules.content[rules.content[arrival.monster].faction].lawful;
    return far_cell(rules, sources.first(1), outskirts,
                    [&](Pos pos) { return lawful || town_at(rules, pos) == nullptr; });
}

/// They make for where the hero is now, which is what makes them an encounter.
std::vector<Actor*> come_by(RuleContext& rules, std::span<const CreatureRef> kinds) {
    constexpr int nearest = 8;
    const Pos hero = rules.hero()->pos;
    const std::optional<Pos> pos =
        far_cell(rules, {&hero, 1}, Rect::around(hero, waking_distance - 4), [&](Pos cell) {
            return steps_between(hero, cell) >= nearest && town_at(rules, cell) == nullptr &&
                   !hero_sees(rules, cell);
        });
    std::vector<Actor*> band = pos ? spawn_band(rules, kinds, *pos) : std::vector<Actor*>{};
    for (Actor* actor : band) {
        actor->wanderer = true;
        actor->mind.waypoint = hero;
    }
    return band;
}

bool come_for_hero(RuleContext& rules, CreatureRef kind) {
    const std::optional<content::Stalking>& stalks = rules.content[kind].stalks;
    const std::vector<Actor*> band = come_by(rules, {&kind, 1});
    for (Actor* actor : band) {
        // A stalker comes again if it is left behind. A ghost comes only once, so it stays.
        actor->wanderer = stalks.has_value();
        give_offence(rules, *rules.hero(), *actor, Offence::killing);
        rules.emit(fact::AvengerCame{stalks ? stalks->warning : ""});
    }
    return !band.empty();
}

bool is_ready_to_stalk(const ReadContext& rules, CreatureRef kind) {
    const std::optional<content::Stalking>& stalks = rules.content[kind].stalks;
    if (!stalks) {
        return false;
    }
    const Ticks* rests_until = find_in(rules.world().story.stalkers_rest_until, kind);
    return (rests_until == nullptr || rules.now() >= *rests_until) &&
           holds(rules, stalks->requirement) &&
           std::ranges::count(rules.level().actors.all(), kind, &Actor::kind) == 0;
}

void bring_avengers(RuleContext& rules) {
    if (rules.level().sky != world::Sky::open ||
        hours(rules.content, rules.world()) == content::Hours::night) {
        std::erase_if(rules.story().awaited, [&](const world::Arrival& each) {
            return !each.where.place && come_for_hero(rules, each.monster);
        });
    }
    for (const CreatureRef kind : rules.content.all<content::CreatureDef>()) {
        if (is_ready_to_stalk(rules, kind)) {
            come_for_hero(rules, kind);
        }
    }
}

std::vector<CreatureRef> roll_bands(RuleContext& rules, std::span<const content::Band> bands) {
    std::vector<CreatureRef> kinds;
    for (const content::Band& band : bands) {
        kinds.insert(kinds.end(), std::max(0, band.count.roll(rules.rng)), band.monster);
    }
    return kinds;
}

void punish_lingering(RuleContext& rules) {
    const std::optional<content::Lingering>& lingering =
        rules.content[rules.level().key.place].lingering;
    world::VisitRecord& record = rules.level().record;
    if (!lingering || record.turns / lingering->turns <= record.drawn) {
        return;
    }
    const std::vector<Actor*> band = come_by(rules, roll_bands(rules, lingering->monsters));
    if (!band.empty()) {
        ++record.drawn;
        rules.emit(fact::AvengerCame{lingering->warning});
    }
}

/// What a tale sends is as likely as all the rest together.
std::vector<content::Band> draw_wanderers(RuleContext& rules, content::Hours when) {
    std::vector<const std::vector<content::Band>*> usual;
    std::vector<const std::vector<content::Band>*> told;
    for (const content::Wanderers& each : rules.content[rules.level().key.place].wanderers) {
        if (!each.hours || each.hours == when) {
            usual.push_back(&each.monsters);
        }
    }
    for (const content::TaleRef tale : tales_here(rules)) {
        if (!rules.content[tale].wanderers.empty()) {
            told.push_back(&rules.content[tale].wanderers);
        }
    }
    const auto& choices = told.empty() || rules.rng.percent(50) ? usual : told;
    return choices.empty() ? std::vector<content::Band>{} : *rules.rng.pick(choices);
}

} // namespace

void admit_arrivals(RuleContext& rules) {
    std::vector<Pos> taken{rules.hero()->pos};
    std::erase_if(rules.story().awaited, [&](const world::Arrival& arrival) {
        const std::optional<Pos> pos = cell_for(rules, arrival, taken);
        if (pos) {
            place(rules, arrival, *pos);
            taken.push_back(*pos);
        }
        return pos.has_value();
    });
}

std::optional<Pos> cell_off_the_way(RuleContext& rules) {
    std::vector<Pos> sources{rules.hero()->pos};
    for (const world::Stair& stair : rules.level().stairs) {
        sources.push_back(stair.pos);
    }
    return roomy_cell(rules, sources, rules.level().area());
}

void bring_haunter(RuleContext& rules, content::TaleRef tale) {
    constexpr int near = 8;
    const content::TaleDef& def = rules.content[tale];
    const Pos hero = rules.hero()->pos;
    if (const std::optional<Pos> pos = def.comes_near
                                           ? roomy_cell(rules, {&hero, 1}, Rect::around(hero, near))
                                           : cell_off_the_way(rules)) {
        place(rules, {{}, def.haunter, def.name, roll_bands(rules, def.escort), {}, {}, tale},
              *pos);
    }
}

void schedule_wanderers(RuleContext& rules) {
    rules.schedule(rules.player.queue,
                   rules.now() + turns(rules.tuning.tales.wanderer_gap.roll(rules.rng)),
                   world::event::Wanderers{});
}

void bring_wanderers(RuleContext& rules) {
    schedule_wanderers(rules);
    bring_avengers(rules);
    punish_lingering(rules);
    const content::Hours when = hours(rules.content, rules.world());
    const int* chance = find_in(rules.tuning.tales.wanderer_chance, when);
    if (chance == nullptr || !rules.rng.percent(*chance) ||
        std::ranges::count(rules.level().actors.all(), true, &Actor::wanderer) >= most_wanderers) {
        return;
    }
    const std::vector<CreatureRef> kinds = roll_bands(rules, draw_wanderers(rules, when));
    if (!kinds.empty()) {
        come_by(rules, kinds);
    }
}

} // namespace andon::rules
