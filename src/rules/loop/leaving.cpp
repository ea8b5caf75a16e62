#include "rules/loop/leaving.hpp"

#include "rules/actions/actions.hpp"
#include "rules/loop/journey.hpp"
#include "rules/mechanics/death.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

const content::Bar* bar_on(const ReadContext& rules, view::LevelKey to) {
    const view::LevelKey here = rules.level().key;
    const auto first_bar = [&](content::PlaceRef place, bool leaving) {
        return find_where(rules.content[place].bars, [&](const content::Bar& bar) {
            const bool applies =
                bar.leaving ? leaving && key_of(rules, {place, *bar.leaving}) == here : !leaving;
            return applies && !holds(rules, bar.until);
        });
    };
    // Once let in, the hero may come and go.
    const bool first_entry = to.place != here.place && !rules.world().levels.contains(to);
    const content::Bar* behind = first_bar(here.place, true);
    return behind == nullptr && first_entry ? first_bar(to.place, false) : behind;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Climb& /*climb*/) {
    if (const world::Stair* stair = rules.level().stair_at(actor.pos);
        stair != nullptr && rules.is_hero(actor)) {
        if (is_in(rules.content, actor, State::held)) {
            return Refusal{Code::held};
        }
        const content::Bar* bar = bar_on(rules, stair->to);
        return bar != nullptr ? Refusal{Code::barred, fill_in(rules, bar->text, {})} : Objection{};
    }
    return Refusal{rules.terrain(actor.pos).is(TerrainTrait::stairs) ? Code::stairs_to_nowhere
                                                                     : Code::no_stairs};
}

int perform(RuleContext& rules, Actor& actor, const action::Climb& /*climb*/) {
    const world::Stair stair = *rules.level().stair_at(actor.pos);
    rules.emit(fact::LevelLeft{stair.to});
    travel_to(rules, stair.to, stair.number);
    return 1;
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Abandon& /*abandon*/) {
    end_run(rules, {view::Fate::quit});
    return 0;
}

} // namespace andon::rules
