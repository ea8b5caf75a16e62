#include "gen/validation.hpp"

#include "base/search.hpp"

#include <utility>

namespace andon::gen {

namespace {

/// Only cards that this run's plan rules out would deal them.
bool is_drawn_out(const Content& content, const world::RunPlan& plan, LevelKey key,
                  content::CreatureRef who) {
    bool ruled_out = false;
    for (const content::CardDef& card : content.table<content::CardDef>().defs) {
        if (std::ranges::count(card.monsters, who, &content::Band::monster) > 0) {
            if (plan.suits(content, card, key)) {
                return false;
            }
            ruled_out = true;
        }
    }
    return ruled_out;
}

/// Those whom a quest expects on a level without placing anyone there itself.
std::vector<content::CreatureRef> targets_found_on(const Content& content, LevelKey key,
                                                   const world::RunPlan& plan) {
    std::vector<content::CreatureRef> found;
    std::vector<content::CreatureRef> placed;
    for (const content::QuestDef& quest : content.table<content::QuestDef>().defs) {
        placed.insert(placed.end(), quest.targets.begin(), quest.targets.end());
        for (const auto& [name, stage] : quest.stages) {
            if (stage.target && stage.where && key == plan.key_of(*stage.where) &&
                !is_drawn_out(content, plan, key, stage.target)) {
                found.push_back(stage.target);
            }
            for (const content::Act& each : stage.then) {
                if (const auto* place = std::get_if<content::act::Place>(&each)) {
                    placed.push_back(place->monster);
                }
            }
        }
    }
    std::erase_if(found, [&](content::CreatureRef target) { return contains(placed, target); });
    return found;
}

bool has_room(const Content& content, const Draft& draft, const Grid<int>& walk, Rect area) {
    for (const Pos pos : area.clipped(draft.area())) {
        if (walk[pos] != unreachable && is_bare(content[draft.terrain[pos]])) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<std::string> find_flaw(const Content& content, const Draft& draft, Pos way_in) {
    const Grid<int> walk = distance_map(safe_walking(content, draft.terrain), {&way_in, 1});
    const auto cut_off = [&](Pos pos) {
        return walk[pos] == unreachable || !content[draft.terrain[pos]].is_safe_to_walk();
    };
    for (const world::Stair& stair : draft.stairs) {
        if (cut_off(stair.pos)) {
            return "the way to " + content.key(stair.to.place) + " cannot be reached";
        }
    }

    Grid<Mark> taken{draft.area()};
    for (const CreatureSpawn& creature : draft.creatures) {
        if (std::exchange(taken[creature.pos], marked) == marked) {
            return "the monster " + content.key(creature.kind) + " shares a cell with another";
        }
        // Only a unique creature can be named by a quest.
        const bool matters =
            !creature.route.empty() || content[creature.kind].is(content::CreatureTrait::unique);
        if (matters && cut_off(creature.pos)) {
            return "the monster " + content.key(creature.kind) + " cannot be reached";
        }
    }
    for (const ItemSpawn& item : draft.items) {
        if (content[item.kind].is(content::ItemTrait::relic) && cut_off(item.pos)) {
            return "the relic " + content.key(item.kind) + " cannot be reached";
        }
    }
    for (const CardSpot& spot : draft.spots) {
        if (spot.mandatory && !has_room(content, draft, walk, spot.area)) {
            return "the card " + content.key(std::get<content::CardRef>(spot.wanted)) +
                   " has no ground that can be reached";
        }
    }
    for (const DealtCard& dealt : draft.dealt) {
        const content::CardDef& card = content[dealt.card];
        if (card.mandatory && card.deck() != content::Deck::ambience && cut_off(dealt.pos)) {
            return "the card " + content.key(dealt.card) + " cannot be reached";
        }
    }
    return std::nullopt;
}

std::optional<std::string> find_omission(const Content& content, const Draft& draft, LevelKey key,
                                         const world::RunPlan& plan) {
    if (!draft.crowded_out.empty()) {
        return "no cell was left for the card " + content.key(draft.crowded_out.front());
    }
    for (const content::CreatureRef target : targets_found_on(content, key, plan)) {
        if (std::ranges::count(draft.creatures, target, &CreatureSpawn::kind) == 0) {
            return "a quest needs the monster " + content.key(target) + ", which is not there";
        }
    }
    return std::nullopt;
}

std::vector<Pos> cut_off_ground(const Content& content, const Draft& draft, Pos way_in) {
    const Grid<int> walk = distance_map(hero_walking(content, draft.terrain), {&way_in, 1});
    std::vector<Pos> cells;
    for (const Pos pos : draft.area()) {
        if (walk[pos] == unreachable && draft.kept[pos] == unmarked &&
            content[draft.terrain[pos]].is_safe_to_walk()) {
            cells.push_back(pos);
        }
    }
    return cells;
}

} // namespace andon::gen
