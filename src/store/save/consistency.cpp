#include "store/save/consistency.hpp"

#include "store/save/snapshot.hpp"
#include <limits>

namespace andon::store {

namespace {

using content::Content;

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw Damaged(std::string{"it is inconsistent: "}.append(what));
    }
}

void check_key(const Content& content, view::LevelKey key) {
    require(key.place && key.depth >= 1 && key.depth <= content.deepest(key.place),
            "a level that does not exist");
}

bool are_parts(const Content& content, const std::vector<content::ItemRef>& parts) {
    return std::ranges::all_of(parts,
                               [&](content::ItemRef each) { return each && content[each].part; });
}

bool is_possible(const Content& content, const content::Make& make) {
    return make.rank >= 0 && make.rank <= content::Make::highest_rank &&
           !contains(make.qualities, content::QualityRef{}) && are_parts(content, make.parts);
}

void check_make(const Content& content, const world::Item& item) {
    content::Make make{.qualities = item.ruled_out, .rank = item.rank, .parts = item.parts};
    for (const view::Quality& quality : item.qualities) {
        make.qualities.push_back(quality.kind);
    }
    require(is_possible(content, make) && item.stored >= 0, "an impossible item");
}

void check_items(const Content& content, const std::vector<world::Item>& items) {
    for (const world::Item& item : items) {
        require(item.kind && item.count > 0 && (!item.worn || content[item.kind].slot),
                "an impossible item");
        check_make(content, item);
    }
}

void check_level(const Content& content, const world::Level& level) {
    const Rect area = level.area();
    check_key(content, level.key);
    require(level.bedrock && !area.empty(), "a level without ground");
    require(!contains(level.graves.kinds, content::CreatureRef{}), "unnamed dead");
    for (const world::Actor* actor : level.actors.all()) {
        require(actor->kind && area.contains(actor->pos) && actor->max_hp > 0 &&
                    actor->hp <= 2 * std::int64_t{actor->max_hp},
                "an impossible creature");
        check_items(content, actor->pack);
        require(!actor->skills.contains({}), "an unnamed skill");
        require(!actor->wind_up || actor->wind_up->spell, "an unnamed blow");
        for (const world::Condition& condition : actor->conditions) {
            require(static_cast<bool>(condition.kind), "an unnamed condition");
        }
    }
    for (const auto* piles : {&level.piles, &level.buried}) {
        for (const auto& [pos, pile] : *piles) {
            require(area.contains(pos) && !pile.empty(), "items off the map");
            check_items(content, pile);
        }
    }
    for (const auto& [pos, overlay] : level.overlays) {
        require(area.contains(pos) && overlay.beneath, "fire or smoke over nothing");
    }
    for (const world::Stair& stair : level.stairs) {
        require(area.contains(stair.pos), "stairs off the map");
        check_key(content, stair.to);
    }
    for (const auto* cells : {&level.under_boulders, &level.disturbed, &level.haunted}) {
        require(
            std::ranges::all_of(
                *cells, [&](const auto& cell) { return area.contains(cell.first) && cell.second; }),
            "unnamed terrain");
    }
    if (level.plan) {
        require(
            level.plan->columns == chunks_over(area).width &&
                std::ssize(level.plan->land) == chunks_over(area).cells() &&
                std::ranges::all_of(level.plan->sites,
                                    [](const auto& site) { return static_cast<bool>(site.vault); }),
            "a plan that does not fit its level");
    }
}

void check_player(const Content& content, const world::World& world) {
    const world::Player& player = world.player;
    require(player.role && player.level >= 1 &&
                world.levels.at(world.here).actors.find(player.actor) != nullptr &&
                player.atlas.contains(world.here),
            "no hero");
    for (const auto& [key, memory] : player.atlas) {
        require(world.levels.contains(key) && memory.terrain.area() == world.levels.at(key).area(),
                "a memory of nowhere");
        for (const auto& [pos, ground] : memory.beneath) {
            require(memory.terrain.area().contains(pos) && ground, "a memory of nowhere");
        }
        for (const auto& exit : memory.exits) {
            check_key(content, exit.second);
        }
        for (const auto& pile : memory.piles) {
            require(std::ranges::all_of(pile.second,
                                        [&](const auto& item) {
                                            return item.looks_like &&
                                                   is_possible(content, item.make);
                                        }),
                    "a memory of nothing");
        }
    }
    for (const auto& entry : player.finds) {
        require(entry.second >= 0 && entry.second < std::numeric_limits<int>::max() / 2,
                "an impossible count of finds");
    }
    for (const auto& entry : player.glimpses) {
        require(static_cast<bool>(entry.second.kind), "a glimpse of nobody");
    }
    const auto is_named = [](const world::Belief& mark) { return mark.appearance && mark.kind; };
    require(!player.learning.clues.contains({}) &&
                std::ranges::all_of(player.learning.marks, is_named) &&
                !contains(player.learning.met, content::CreatureRef{}),
            "an unnamed entry in the notebook");
    for (const world::WitnessedDeed& rumour : player.standing.unreported) {
        require(rumour.deed && world.levels.contains(rumour.level), "an impossible crime");
    }
    for (const auto& [kind, appearance] : world.appearances) {
        require(kind && appearance, "an unnamed guise");
    }
}

void check_plan(const Content& content, const world::World& world) {
    const world::RunPlan& plan = world.story.plan;
    for (const auto& entry : plan.levels) {
        require(entry.first && !entry.second.empty(), "an impossible plan");
        for (const world::PlannedLevel& level : entry.second) {
            require(level.recipe && content[level.recipe].plan.has_value() ==
                                        (entry.first == content.overworld),
                    "an impossible plan");
        }
    }
    for (const auto& entry : world.levels) {
        for (const world::Stair& stair : entry.second.stairs) {
            require(stair.to.depth <= plan.depths(content, stair.to.place),
                    "stairs to a level that is not in the plan");
        }
    }
}

void check_tales(const Content& content, const world::StoryState& story) {
    const auto is_great_and = [&](content::TaleRef tale, world::TaleState state) {
        return story.tales.contains(tale) && story.tales.at(tale) == state &&
               content[tale].is_great();
    };
    for (const world::Haunting& haunting : story.hauntings) {
        require(is_great_and(haunting.tale, world::TaleState::walking) && haunting.remedied >= 0 &&
                    haunting.remedied < 1000,
                "an impossible haunting");
        for (const view::LevelKey level : haunting.levels) {
            check_key(content, level);
        }
    }
    require(!story.omen || (story.omen->tales[0] != story.omen->tales[1] &&
                            std::ranges::all_of(story.omen->tales,
                                                [&](content::TaleRef tale) {
                                                    return is_great_and(tale,
                                                                        world::TaleState::foretold);
                                                })),
            "an impossible omen");
}

void check_story(const Content& content, const world::StoryState& story) {
    require(!story.quests.contains({}) && !story.tales.contains({}) && !story.shops.contains({}),
            "an unnamed quest, tale or shop");
    for (const auto& entry : story.last_seen) {
        check_key(content, entry.second.level);
    }
    for (const world::Arrival& arrival : story.awaited) {
        require((arrival.monster || (arrival.item && arrival.where.place)) &&
                    !contains(arrival.escort, content::CreatureRef{}),
                "nobody awaited");
    }
    for (const auto& entry : story.shops) {
        require(std::ranges::all_of(
                    entry.second.wares,
                    [](const world::Item& ware) { return ware.kind && ware.count >= 0; }),
                "an impossible ware");
        for (const world::Item& ware : entry.second.wares) {
            check_make(content, ware);
        }
    }
    require(!story.talk || (story.talk->dialogue &&
                            (!story.talk->shop || story.shops.contains(story.talk->shop))),
            "an impossible talk");
}

} // namespace

void check_consistency(const Content& content, const world::World& world) {
    require(world.levels.contains(world.here) && world.now >= Ticks{} && world.season >= 0,
            "no present level or time");
    for (const auto& [key, level] : world.levels) {
        require(key == level.key, "a level under the wrong key");
        check_level(content, level);
    }
    check_player(content, world);
    check_story(content, world.story);
    check_plan(content, world);
    check_tales(content, world.story);
}

} // namespace andon::store
