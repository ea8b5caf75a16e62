// Staying put: waiting, turning and hiding.
#include "rules/actions/actions.hpp"

#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

namespace {

std::vector<const Actor*> hunters_watching(const ReadContext& rules, const Actor& actor) {
    auto others =
        rules.level().actors.within(Rect::around(actor.pos, rules.tuning.senses.alert.light));
    std::erase_if(others, [&](const Actor* other) {
        return !other->mind.is_hunting(actor.id) || !sees_cell(rules, *other, actor.pos);
    });
    return others;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Hide& /*hide*/) {
    if (!rules.terrain(actor.pos).is(TerrainTrait::cover)) {
        return Refusal{Code::no_cover};
    }
    if (actor.hidden_since) {
        return Refusal{Code::already_hidden};
    }
    if (rules.terrain(actor.pos).is(TerrainTrait::water) && rules.now() < actor.winded_until) {
        return Refusal{Code::out_of_breath};
    }
    if (has_lit_item(rules.content, actor.pack)) {
        return Refusal{Code::carrying_light};
    }
    for (const Actor* hunter : hunters_watching(rules, actor)) {
        if (hero_sees(rules, *hunter)) {
            return Refusal{Code::watched, view::Who{hunter->id}};
        }
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Hide& /*hide*/) {
    if (const auto hunters = hunters_watching(rules, actor); !hunters.empty()) {
        rules.emit(fact::Foiled{actor.id, fact::Obstacle::watched});
        mark_heard(rules, hunters.front()->pos);
        return 1;
    }
    act_suspiciously(rules, actor);
    actor.hidden_since = rules.now();
    rules.emit(fact::Hid{actor.id, rules.terrain(actor.pos).is(TerrainTrait::water)});
    return 1;
}

int perform(RuleContext& rules, Actor& actor, const action::Wait& /*wait*/) {
    if (rules.is_hero(actor)) {
        rules.emit(fact::Waited{actor.id});
    }
    int ki_factor = rules.tuning.magic.rest_factor;
    if (rules.is_hero(actor) && rests_quickly(rules, actor)) {
        actor.mended = actor.mended - turns(rules.tuning.light.rest_factor - 1);
        ki_factor += rules.tuning.light.rest_factor - 1;
    }
    actor.ki_gathered = actor.ki_gathered - turns(ki_factor - 1);
    if (actor.hidden_since && rules.terrain(actor.pos).is(TerrainTrait::water) &&
        rules.now() - *actor.hidden_since >= turns(rules.tuning.body.breath_turns)) {
        actor.hidden_since.reset();
        actor.winded_until = rules.now() + turns(rules.tuning.body.winded_turns);
        rules.emit(fact::Surfaced{actor.id});
        make_noise(rules, {actor.pos, rules.terrain(actor.pos).step_noise, Sound::clatter, &actor});
    }
    return 1;
}

int perform(RuleContext& rules, Actor& actor, const action::Face& face) {
    rules.turn_to(actor, face.way);
    return perform(rules, actor, action::Wait{});
}

} // namespace andon::rules
