#include "rules/query/gear/strokes.hpp"

#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

namespace {

using content::AttackShape;

AttackShape shape_of(const Content& content, const Actor& actor) {
    if (const Item* weapon = worn_in(content, actor, content::Slot::weapon)) {
        return content[weapon->kind].attack->shape;
    }
    const std::vector<content::Attack>& natural = content[actor.kind].attacks;
    return natural.empty() ? AttackShape::single : natural.front().shape;
}

bool hunts(const ReadContext& rules, const Actor& hunter, const Actor& quarry) {
    return hunter.mind.is_hunting(quarry.id) && is_foe(rules, hunter, quarry);
}

std::vector<ActorId> hunters_where(const ReadContext& rules, const Actor& attacker, int reach,
                                   const auto& is_caught) {
    std::vector<ActorId> caught;
    for (const Actor* other : rules.level().actors.within(Rect::around(attacker.pos, reach))) {
        const bool is_fair_game =
            rules.is_hero(*other) ? hunts(rules, attacker, *other) : hunts(rules, *other, attacker);
        if (is_fair_game && is_caught(other->pos) &&
            can_reach(rules, attacker.pos, other->pos, reach)) {
            caught.push_back(other->id);
        }
    }
    return caught;
}

} // namespace

std::vector<ActorId> caught_by_swing(const ReadContext& rules, const Actor& attacker,
                                     const Actor& target) {
    const int steps = steps_between(attacker.pos, target.pos);
    const Pos line = target.pos - attacker.pos;
    switch (shape_of(rules.content, attacker)) {
    case AttackShape::sweep:
        return hunters_where(rules, attacker, steps, [&](Pos pos) {
            return steps_between(pos, target.pos) == 1 && steps_between(pos, attacker.pos) == steps;
        });
    case AttackShape::circle:
        return hunters_where(rules, attacker, 1, [&](Pos pos) { return pos != target.pos; });
    case AttackShape::pierce:
        return hunters_where(rules, attacker, steps + 1, [&](Pos pos) {
            const Pos away = pos - attacker.pos;
            return pos != target.pos && away.x * line.y == away.y * line.x &&
                   away.x * line.x + away.y * line.y > 0;
        });
    default:
        return {};
    }
}

std::vector<ActorId> caught_by_step(const ReadContext& rules, const Actor& attacker,
                                    Direction way) {
    const Pos from = attacker.pos + opposite(way);
    switch (shape_of(rules.content, attacker)) {
    case AttackShape::lunge:
        return hunters_where(rules, attacker, 1,
                             [&](Pos pos) { return pos == attacker.pos + way; });
    case AttackShape::passing:
        return hunters_where(rules, attacker, 1,
                             [&](Pos pos) { return steps_between(pos, from) == 1; });
    default:
        return {};
    }
}

} // namespace andon::rules
