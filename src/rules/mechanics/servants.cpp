#include "rules/mechanics/servants.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

namespace {

/// As a death that is nobody's doing, so that it is removed when no rule holds it.
void dismiss(RuleContext& rules, Actor& servant) {
    if (servant.is_alive()) {
        servant.hp = 0;
        rules.pending.emplace_back(PendingDeath{servant.id});
    }
}

} // namespace

void enlist(RuleContext& rules, Actor& servant, const Actor& master) {
    const ActorId head = master.mind.master ? master.mind.master : master.id;
    for (Actor* other : rules.level().actors.all()) {
        const bool replaced =
            servant.mind.vessel ? other->kind == servant.kind : !other->mind.vessel;
        if (other->mind.master == head && replaced) {
            dismiss(rules, *other);
        }
    }
    calm_down(rules, servant);
    servant.mind.master = head;
    servant.mind.leader = {};
    servant.mind.stance = world::Stance::free;
    servant.mind.grudges.clear();
    servant.wanderer = false;
    if (rules.is_hero(head) && rules.kind_of(servant).is(CreatureTrait::lends_eyes)) {
        rules.player.eye = servant.id;
    }
}

void call_up(RuleContext& rules, const content::effect::Summon& summon, Pos pos,
             const Actor* master) {
    const std::optional<Pos> place = vacancy_near(rules, pos);
    if (!place) {
        return;
    }
    const Item vessel = make_item(rules, summon.vessel, 1, true);
    put_down(rules, *place, vessel);
    Actor& spirit = spawn_creature(rules, {summon.monster, *place, false});
    spirit.mind.vessel = {rules.pile(*place).back().id, *place};
    if (master != nullptr) {
        enlist(rules, spirit, *master);
    }
    rules.emit(fact::Summoned{spirit.id, thing_of(rules.content, vessel),
                              master != nullptr ? master->id : ActorId{}});
}

bool has_lost_its_vessel(RuleContext& rules, Actor& actor) {
    const std::optional<world::Vessel>& vessel = actor.mind.vessel;
    if (!vessel || find_item(rules, vessel->pos, vessel->item) != nullptr) {
        return false;
    }
    dismiss(rules, actor);
    return true;
}

} // namespace andon::rules
