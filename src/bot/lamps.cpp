// Standing lamps: lighting them against the dead, resting by them, and taking their oil.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

/// Works it if it is within reach, and otherwise walks towards it, if the walk is short enough.
Decision go_and_work(const BotContext& context, Pos lamp, int most_steps) {
    if (steps_between(context.hero.pos, lamp) == 1) {
        if (const Decision work =
                context.if_possible(action::Operate{{direction_towards(context.hero.pos, lamp)}})) {
            return work;
        }
    }
    const std::optional<Path> path = pilot::route_to_nearest(context.known, [&](Pos pos) {
        return steps_between(pos, lamp) == 1 && context.known.creature_at(pos) == nullptr &&
               !pilot::cuts_known_corner(context.known, pos, direction_towards(pos, lamp));
    });
    if (!path || path->empty() || std::ssize(*path) > most_steps ||
        context.known.creature_at(path->back()) != nullptr) {
        return std::nullopt;
    }
    return context.if_possible(action::Step{{direction_towards(context.hero.pos, path->back())}});
}

std::optional<Pos> nearest_lamp(const BotContext& context, int radius, const auto& is_wanted) {
    std::vector<Pos> lamps;
    for (const Pos pos : Rect::around(context.hero.pos, radius)) {
        const content::TerrainDef* terrain = context.known.terrain(pos);
        if (terrain != nullptr && terrain->is(content::TerrainTrait::lamp) &&
            is_wanted(pos, *terrain)) {
            lamps.push_back(pos);
        }
    }
    const Pos* nearest =
        find_least(lamps, [&](Pos pos) { return squared_distance(context.hero.pos, pos); });
    return nearest != nullptr ? std::optional{*nearest} : std::nullopt;
}

Decision quiet_the_dead(const BotContext& context) {
    const view::Marker* stirring =
        find_where(context.known.markers, [&](const view::Marker& marker) {
            // A longer walk would give whoever it is fighting too many free blows.
            const int most_steps = threat_within(context, 1) > 0 ? 1 : marker.turns;
            return marker.kind == view::MarkerKind::stirring &&
                   steps_between(context.hero.pos, marker.pos) <= most_steps;
        });
    return stirring != nullptr ? go_and_work(context, stirring->pos, stirring->turns)
                               : std::nullopt;
}

/// Such a foe comes to the hero, so it is the lamps nearest to the hero that count.
Decision light_the_room(const BotContext& context) {
    constexpr int furthest = 10;
    const bool is_needed =
        std::ranges::any_of(context.known.creatures, [&](const SeenCreature& other) {
            return other.proof && BotContext::is_pursuer(other) && context.steps_to(other) <= 4 &&
                   content::first_of<content::test::Lamps>(context.kind_of(other).vulnerable.all) !=
                       nullptr;
        });
    const std::optional<Pos> lamp =
        is_needed ? nearest_lamp(context, furthest,
                                 [](Pos /*pos*/, const content::TerrainDef& each) {
                                     return each.is_dark_lamp();
                                 })
                  : std::nullopt;
    return lamp ? go_and_work(context, *lamp, 2 * furthest) : std::nullopt;
}

} // namespace

Decision tend_lamps(BotContext& context) {
    return context.is_careful() ? first_decision(context, quiet_the_dead, light_the_room)
                                : std::nullopt;
}

Decision go_to_rest(BotContext& context, int most_steps) {
    const std::optional<Path> path =
        context.hero.rests_quickly ? std::nullopt : pilot::route_to_rest(context.known);
    if (!path || std::ssize(*path) > most_steps) {
        return std::nullopt;
    }
    if (!path->empty()) {
        const bool is_blocked = context.known.creature_at(path->back()) != nullptr;
        return is_blocked ? std::nullopt
                          : context.if_possible(
                                action::Step{{direction_towards(context.hero.pos, path->back())}});
    }
    const std::optional<Pos> lamp =
        nearest_lamp(context, 1, [](Pos /*pos*/, const content::TerrainDef& each) {
            return each.is_dark_lamp();
        });
    return lamp ? go_and_work(context, *lamp, 1) : std::nullopt;
}

Decision take_oil_from_lamp(BotContext& context) {
    constexpr int furthest = 5;
    std::map<Pos, int>& tries = context.memory.here.tries_for_oil;
    const std::optional<Pos> lamp =
        nearest_lamp(context, furthest, [&](Pos pos, const content::TerrainDef& each) {
            return refuels(
                       content::profile(context.content, each.reactions, content::Trigger::used)) &&
                   tries[pos] <= furthest;
        });
    if (!lamp) {
        return std::nullopt;
    }
    // A lamp gives oil once, and one that it keeps being called away from is not worth it.
    const Decision step = go_and_work(context, *lamp, furthest);
    tries[*lamp] += step && std::holds_alternative<action::Step>(*step) ? 1 : furthest + 1;
    return step;
}

} // namespace andon::bot
