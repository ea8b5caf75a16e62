// Effects that move someone.
#include "base/paths.hpp"
#include "base/sight.hpp"
#include "rules/actions/movement.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/effects/effects.hpp"
#include "rules/narration.hpp"

namespace andon::rules {

namespace {

bool can_be_put(const Setting& setting, const Actor& actor, Pos pos) {
    return can_stand_on(setting.kind_of(actor), setting.terrain(pos)) &&
           !setting.kind_of(actor).is(CreatureTrait::rooted);
}

bool has_room(const Setting& setting, const Actor& actor, Pos pos) {
    return can_be_put(setting, actor, pos) && setting.level().actors.at(pos) == nullptr;
}

void put(Turn& turn, Actor& actor, Pos pos) {
    turn.move(actor, pos);
    actor.hidden_since.reset();
    if (!turn.kind_of(actor).is(CreatureTrait::flies)) {
        const content::TerrainDef& ground = turn.terrain(pos);
        set_off(turn, ground.on_step, actor, {{}, "killed by " + ground.look.name});
    }
}

} // namespace

void apply(Turn& turn, const effect::Vanish& vanish, Actor& target, const Cause& /*cause*/) {
    const PathRules rules{
        Rect::around(target.pos, vanish.steps), [&](Pos pos) {
            return Footing{can_be_put(turn, target, pos), turn.terrain(pos).has_corners()};
        }};
    const Grid<int> walk = distance_map(rules, {&target.pos, 1}, vanish.steps);
    const auto merit = [&](Pos pos) {
        return std::tuple{-static_cast<int>(turn.brightness(pos)),
                          !turn.has_line_of_sight(target.pos, pos), walk[pos]};
    };
    std::optional<Pos> best;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > 0 && turn.level().actors.at(pos) == nullptr &&
            !turn.terrain(pos).is_harmful() && (!best || merit(pos) > merit(*best))) {
            best = pos;
        }
    }
    if (best) {
        report(turn, target, "slip away.");
        put(turn, target, *best);
    }
}

void apply(Turn& turn, const effect::Push& push, Actor& target, const Cause& cause) {
    const Actor* pusher = turn.level().actors.find(cause.actor);
    if (pusher == nullptr || pusher == &target) {
        return;
    }
    Pos pos = target.pos;
    for (int left = magnitude(push.cells); left > 0; --left) {
        const Direction away = direction_towards(pusher->pos, pos);
        const Direction way = push.cells > 0 ? away : opposite(away);
        if (!has_room(turn, target, pos + way) || turn.cuts_corner(pos, way)) {
            break;
        }
        pos = pos + way;
    }
    if (pos != target.pos) {
        report(turn, target, push.cells > 0 ? "are thrown back." : "are drawn in.",
               turn.is_hero(target) ? Tone::warning : Tone::plain);
        put(turn, target, pos);
    }
}

void apply(Turn& turn, const effect::Swap& /*swap*/, Actor& target, const Cause& cause) {
    Actor* other = turn.level().actors.find(cause.actor);
    if (other != nullptr && other != &target && can_be_put(turn, *other, target.pos) &&
        can_be_put(turn, target, other->pos)) {
        report(turn, *other, "change places with " + the(turn, target) + ".");
        put(turn, *other, target.pos);
    }
}

void apply_at(Turn& turn, const effect::Dash& /*dash*/, Pos pos, const Cause& cause) {
    Actor* dasher = turn.level().actors.find(cause.actor);
    if (dasher == nullptr || !dasher->is_alive()) {
        return;
    }
    const std::vector<Pos> way = line_between(
        dasher->pos, pos, [&](Pos cell) { return turn.terrain(cell).stops_missiles(); });
    const auto end = std::find_if(way.rbegin(), way.rend(),
                                  [&](Pos cell) { return has_room(turn, *dasher, cell); });
    if (end != way.rend()) {
        put(turn, *dasher, *end);
    }
}

} // namespace andon::rules
