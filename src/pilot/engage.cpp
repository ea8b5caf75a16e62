#include "pilot/engage.hpp"

#include "base/sight.hpp"
#include "content/effect_profile.hpp"
#include "narration/refusals.hpp"
#include "narration/requirement_wording.hpp"
#include "pilot/path_follower.hpp"

namespace andon::pilot {

namespace {

bool is_within_reach(const Knowledge& knowledge, Pos foe) {
    const Pos here = knowledge.hero.pos;
    const int steps = steps_between(here, foe);
    const auto blocks = [&](Pos pos) {
        return knowledge.terrain(pos) == nullptr || knowledge.terrain(pos)->stops_missiles();
    };
    const bool round_corner =
        steps == 1 && cuts_known_corner(knowledge, here, direction_towards(here, foe));
    return steps <= knowledge.hero.reach && !round_corner && in_line_of_sight(here, foe, blocks);
}

/// Going round a pillar is part of a fight. Looking for a bridge is not.
std::optional<Path> short_way_to(const Knowledge& knowledge, Pos foe) {
    constexpr int longest_way_round = 8;
    const Pos here = knowledge.hero.pos;
    const auto is_known = [&](Pos pos) { return knowledge.terrain(pos) != nullptr; };
    const auto bars = [&](Pos pos) {
        return is_known(pos) && !knowledge.terrain(pos)->is_walkable();
    };
    std::optional<Path> route = route_to_attack(knowledge, foe);
    // A way round something has to be known, or each step would only find more of it.
    if (route && !std::ranges::all_of(*route, is_known) && !in_line_of_sight(here, foe, bars)) {
        return std::nullopt;
    }
    return route && std::ssize(*route) <= steps_between(here, foe) + longest_way_round
               ? route
               : std::nullopt;
}

/// Nearest first, but of the hunters in reach the worst hurt, so that blows are not spread about.
std::vector<view::SeenCreature> in_order_of_attack(const Knowledge& knowledge) {
    std::vector<view::SeenCreature> foes = knowledge.creatures;
    std::erase_if(foes,
                  [](const view::SeenCreature& each) { return !each.is_threat() || each.proof; });
    std::ranges::stable_sort(foes, {}, [&](const view::SeenCreature& foe) {
        return foe.after_hero && is_within_reach(knowledge, foe.pos) ? foe.health : 100;
    });
    return foes;
}

} // namespace

bool would_burst_on_hero(const Knowledge& knowledge, const view::SeenCreature& foe) {
    const content::Content& content = *knowledge.content;
    const std::optional<int> radius =
        profile(content, content[foe.looks_like].reactions, content::Trigger::dies).danger_radius;
    return radius && within(foe.pos, knowledge.hero.pos, *radius);
}

bool is_close_at_hand(const Knowledge& knowledge, const view::SeenCreature& foe) {
    return is_within_reach(knowledge, foe.pos) || short_way_to(knowledge, foe.pos);
}

Move engage(const Knowledge& knowledge, const view::SeenCreature& foe) {
    if (is_within_reach(knowledge, foe.pos)) {
        return view::action::Strike{{foe.pos}};
    }
    return PathFollower{}.start(knowledge, route_to(knowledge, foe.pos),
                                "You know no way to reach it.");
}

Move engage(const Knowledge& knowledge, int least_health_percent) {
    const view::SeenCreature* nearest = knowledge.nearest_foe();
    if (nearest == nullptr) {
        return Stop{"There is no foe in sight."};
    }
    if (const auto danger = knowledge.danger_at(knowledge.hero.pos);
        danger && std::holds_alternative<view::MarkerKind>(*danger)) {
        return Stop{"You are " + narration::describe_danger(*knowledge.content, *danger) +
                    ". Step aside, or walk into a foe to strike."};
    }
    if (knowledge.hero.hp * 100 < knowledge.hero.max_hp * least_health_percent) {
        return Stop{
            "You are too badly hurt to fight without thinking. Walk into a foe to strike it."};
    }
    for (const view::SeenCreature& foe : in_order_of_attack(knowledge)) {
        if (is_within_reach(knowledge, foe.pos) && would_burst_on_hero(knowledge, foe)) {
            return Stop{"The " + (*knowledge.content)[foe.looks_like].look.name +
                        " would burst as it fell. Back away, or walk into it to strike."};
        }
        if (is_within_reach(knowledge, foe.pos)) {
            return view::action::Strike{{foe.pos}};
        }
        if (std::optional<Path> route = short_way_to(knowledge, foe.pos)) {
            return PathFollower{}.start(knowledge, std::move(route), "");
        }
    }
    const content::CreatureDef& kind = (*knowledge.content)[nearest->looks_like];
    if (!nearest->proof) {
        return Stop{"You know no short way to the " + kind.look.name + "."};
    }
    return Stop{"Nothing would hurt the " + kind.look.name + " where it stands. It can be hurt " +
                describe_requirement(*knowledge.content, kind.vulnerable, narration::Bearer::it) +
                "."};
}

} // namespace andon::pilot
