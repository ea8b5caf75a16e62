// Effects that move someone.
#include "rules/effects/appliers.hpp"

#include "base/paths.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/query/foresight/dangers.hpp"
#include "rules/query/foresight/landings.hpp"

namespace andon::rules {

namespace {

void put(RuleContext& rules, Actor& actor, Pos pos) {
    actor.hidden_since.reset();
    move_actor(rules, actor, pos, fact::Gait::thrown);
}

} // namespace

void apply(RuleContext& rules, const effect::Vanish& vanish, Actor& target,
           const Cause& /*cause*/) {
    const PathRules paths{
        Rect::around(target.pos, vanish.steps), [&](Pos pos) {
            return Footing{can_be_put(rules, target, pos), rules.terrain(pos).has_corners()};
        }};
    const Grid<int> walk = distance_map(paths, {&target.pos, 1}, vanish.steps);
    const auto merit = [&](Pos pos) {
        return std::tuple{-static_cast<int>(rules.brightness(pos)),
                          !rules.has_line_of_sight(target.pos, pos), walk[pos]};
    };
    const std::vector<view::Marker> coming =
        rules.is_hero(target) ? coming_dangers(rules) : std::vector<view::Marker>{};
    std::optional<Pos> best;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > 0 && rules.level().actors.at(pos) == nullptr &&
            !view::danger_at(rules.content, pos, rules.level().terrain_at(pos), coming) &&
            (!best || merit(pos) > merit(*best))) {
            best = pos;
        }
    }
    if (best) {
        rules.emit(fact::Displaced{target.id, fact::Force::vanished});
        put(rules, target, *best);
    }
}

void apply(RuleContext& rules, const effect::Push& push, Actor& target, const Cause& cause) {
    const Actor* pusher = rules.actor(cause.by.id);
    if (pusher == nullptr || pusher == &target) {
        return;
    }
    const Pos pos = end_of_push(rules, target, pusher->pos, push.cells, true_obstacles(rules));
    if (pos != target.pos) {
        rules.emit(fact::Displaced{
            target.id, push.cells > 0 ? fact::Force::pushed : fact::Force::pulled, pusher->id});
        put(rules, target, pos);
    }
}

void apply(RuleContext& rules, const effect::Swap& /*swap*/, Actor& target, const Cause& cause) {
    Actor* other = rules.actor(cause.by.id);
    if (other != nullptr && other != &target && can_be_put(rules, *other, target.pos) &&
        can_be_put(rules, target, other->pos)) {
        rules.emit(fact::Displaced{other->id, fact::Force::swapped, target.id});
        put(rules, *other, target.pos);
    }
}

void apply_at(RuleContext& rules, const effect::Dash& /*dash*/, Pos pos, const Cause& cause) {
    Actor* dasher = rules.actor(cause.by.id);
    if (dasher == nullptr || !dasher->is_alive()) {
        return;
    }
    if (const Pos end = end_of_dash(rules, *dasher, pos, true_obstacles(rules));
        end != dasher->pos) {
        put(rules, *dasher, end);
    }
}

} // namespace andon::rules
