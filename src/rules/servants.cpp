#include "rules/servants.hpp"

#include "rules/actions/movement.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/narration.hpp"
#include "rules/population.hpp"

namespace andon::rules {

namespace {

/// As a death that is nobody's doing, so that it is removed when no rule holds it.
void dismiss(Turn& turn, Actor& servant) {
    if (servant.is_alive()) {
        servant.hp = 0;
        turn.follow_ons.emplace_back(PendingDeath{servant.id});
    }
}

} // namespace

void enlist(Turn& turn, Actor& servant, const Actor& master) {
    const ActorId head = master.mind.master ? master.mind.master : master.id;
    for (Actor* other : turn.level().actors.all()) {
        const bool replaced =
            servant.mind.vessel ? other->kind == servant.kind : !other->mind.vessel;
        if (other->mind.master == head && replaced) {
            dismiss(turn, *other);
        }
    }
    calm_down(turn, servant);
    servant.mind.master = head;
    servant.mind.leader = {};
    servant.mind.stance = world::Stance::free;
    servant.mind.grudges.clear();
    servant.wanderer = false;
    if (turn.is_hero(head) && turn.kind_of(servant).is(CreatureTrait::lends_eyes)) {
        turn.player.eye = servant.id;
    }
}

void call_up(Turn& turn, const content::effect::Summon& summon, Pos pos, const Actor* master) {
    const std::optional<Pos> place = vacancy_near(turn, pos);
    if (!place) {
        return;
    }
    const Item vessel = make_item(turn, summon.vessel, 1, true);
    put_down(turn, *place, vessel);
    Actor& spirit = spawn_creature(turn, {summon.monster, *place, false});
    spirit.mind.vessel = {turn.pile(*place).back().id, *place};
    if (master != nullptr) {
        enlist(turn, spirit, *master);
    }
    report(turn, spirit, "rise from " + an_item(turn, vessel) + ".",
           master != nullptr && turn.is_hero(*master) ? Tone::good : Tone::warning);
}

bool has_lost_its_vessel(Turn& turn, Actor& actor) {
    const std::optional<world::Vessel>& vessel = actor.mind.vessel;
    if (!vessel || find_item(turn, vessel->pos, vessel->item) != nullptr) {
        return false;
    }
    dismiss(turn, actor);
    return true;
}

} // namespace andon::rules
