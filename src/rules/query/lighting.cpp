#include "rules/query/lighting.hpp"

#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

int lamps_reaching(const ReadContext& rules, Pos pos) {
    std::set<Pos> lamps;
    for (const LightField::Share& share : rules.shares_of_light(pos)) {
        if (!share.carried && is_burning_lamp(rules.terrain(share.origin))) {
            lamps.insert(share.origin);
        }
    }
    return static_cast<int>(lamps.size());
}

bool rests_quickly(const ReadContext& rules, const Actor& actor) {
    return std::ranges::any_of(all_directions, [&](Direction way) {
        const content::TerrainDef& terrain = rules.terrain(actor.pos + way);
        return (terrain.is(TerrainTrait::hallowed) && terrain.light) ||
               (is_burning_lamp(terrain) && is_in(rules.content, actor, State::hallowing));
    });
}

std::vector<Pos> shadow_of(const ReadContext& rules, const Actor& actor) {
    constexpr int length = 3;
    std::vector<LightField::Share> lights = rules.shares_of_light(actor.pos);
    std::erase_if(lights, [&](const LightField::Share& each) {
        return each.origin == actor.pos || each.level < 0;
    });
    if (lights.empty() || rules.is_dark(actor.pos) ||
        is_in(rules.content, actor, State::shadowless) ||
        rules.sunlight(actor.pos) >= world::bright_level) {
        return {};
    }
    const Pos lamp =
        find_least(lights, [](const LightField::Share& each) { return -each.level; })->origin;
    const Direction away = direction_towards(lamp, actor.pos);
    std::vector<Pos> cells;
    for (Pos pos = actor.pos + away;
         std::ssize(cells) < length && !rules.terrain(pos).stops_missiles(); pos = pos + away) {
        cells.push_back(pos);
    }
    return cells;
}

std::optional<Pos> screen_showing(const ReadContext& rules, Pos viewer, Pos subject) {
    for (const Direction way : straight_directions) {
        Pos paper = subject + way;
        for (int depth = 1; depth < shadow_depth && !rules.is_opaque(paper); ++depth) {
            paper = paper + way;
        }
        const Pos beyond = viewer - paper;
        if (world::medium_of(rules.terrain(paper)) == world::Medium::paper &&
            beyond.x * offset(way).x + beyond.y * offset(way).y > 0 &&
            rules.has_line_of_sight(viewer, paper) &&
            rules.brightness(subject) == Brightness::bright) {
            return paper;
        }
    }
    return std::nullopt;
}

const Actor* behind_paper(const ReadContext& rules, const Actor& actor, Pos paper) {
    if (steps_between(actor.pos, paper) != 1) {
        return nullptr;
    }
    const Actor* other = rules.level().actors.at(paper + (paper - actor.pos));
    return other != nullptr && screen_showing(rules, actor.pos, other->pos) == paper ? other
                                                                                     : nullptr;
}

int level_shed_by(const ReadContext& rules, const Actor& bearer, Pos pos) {
    int level = 0;
    for (const LightField::Share& share : rules.shares_of_light(pos)) {
        level += share.carried && share.origin == bearer.pos ? share.level : 0;
    }
    return level;
}

bool glares_on(const ReadContext& rules, const Actor& bearer, Pos at, Direction facing, Pos pos) {
    const auto reaches = [&](world::Emission emission) {
        emission.turn(facing);
        return !emission.traits.has(content::LanternTrait::glareless) &&
               level_at(emission, at, pos) > 0;
    };
    return std::ranges::any_of(lights_of(rules.content, bearer), reaches) &&
           rules.has_line_of_sight(at, pos);
}

bool beam_falls_on(const ReadContext& rules, const Actor& bearer, Pos pos) {
    const auto reaches = [&](const world::Emission& emission) {
        return emission.beam && level_at(emission, bearer.pos, pos) >= world::bright_level;
    };
    // Eyes that are used to the sun make nothing of a lantern.
    return std::ranges::any_of(lights_of(rules.content, bearer), reaches) &&
           rules.has_line_of_sight(bearer.pos, pos) && rules.sunlight(pos) < world::bright_level;
}

} // namespace andon::rules
