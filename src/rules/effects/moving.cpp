// Effects that move someone.
#include "rules/effects/appliers.hpp"

#include "base/paths.hpp"
#include "base/sight.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

namespace {

bool can_be_put(const ReadContext& rules, const Actor& actor, Pos pos) {
    return can_stand_on(rules.kind_of(actor), rules.terrain(pos)) &&
           !rules.kind_of(actor).is(CreatureTrait::rooted);
}

bool has_room(const ReadContext& rules, const Actor& actor, Pos pos) {
    return can_be_put(rules, actor, pos) && rules.level().actors.at(pos) == nullptr;
}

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
    std::optional<Pos> best;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > 0 && rules.level().actors.at(pos) == nullptr &&
            !rules.terrain(pos).is_harmful() && (!best || merit(pos) > merit(*best))) {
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
    Pos pos = target.pos;
    for (int left = magnitude(push.cells); left > 0; --left) {
        const Direction away = direction_towards(pusher->pos, pos);
        const Direction way = push.cells > 0 ? away : opposite(away);
        if (!has_room(rules, target, pos + way) || rules.cuts_corner(pos, way)) {
            break;
        }
        pos = pos + way;
    }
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
    const std::vector<Pos> way = line_between(
        dasher->pos, pos, [&](Pos cell) { return rules.terrain(cell).stops_missiles(); });
    const auto end = std::find_if(way.rbegin(), way.rend(),
                                  [&](Pos cell) { return has_room(rules, *dasher, cell); });
    if (end != way.rend()) {
        put(rules, *dasher, *end);
    }
}

} // namespace andon::rules
