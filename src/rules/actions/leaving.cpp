// Leaving the level, or the game.
#include "rules/actions/actions.hpp"
#include "rules/body.hpp"
#include "rules/journey.hpp"
#include "rules/progress.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/script.hpp"

namespace andon::rules {

namespace {

const content::Bar* bar_on(const ReadContext& rules, view::LevelKey to) {
    const view::LevelKey here = rules.level().key;
    const auto first_bar = [&](content::PlaceRef place, std::optional<int> leaving) {
        return find_where(rules.content[place].bars, [&](const content::Bar& bar) {
            return bar.leaving == leaving && !holds(rules, bar.until);
        });
    };
    // Once let in, the hero may come and go.
    const bool first_entry = to.place != here.place && !rules.world().levels.contains(to);
    const content::Bar* behind = first_bar(here.place, here.depth);
    return behind == nullptr && first_entry ? first_bar(to.place, std::nullopt) : behind;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Climb& /*climb*/) {
    if (const world::Stair* stair = rules.level().stair_at(actor.pos);
        stair != nullptr && rules.is_hero(actor)) {
        if (is_in(rules.content, actor, State::held)) {
            return Refused{"You are held fast."};
        }
        const content::Bar* bar = bar_on(rules, stair->to);
        return bar != nullptr ? Refused{fill_in(rules, bar->text, {})} : Objection{};
    }
    return Refused{rules.terrain(actor.pos).is(TerrainTrait::stairs) ? "These stairs lead nowhere."
                                                                     : "There are no stairs here."};
}

int perform(RuleContext& rules, Actor& actor, const action::Climb& /*climb*/) {
    const world::Stair stair = *rules.level().stair_at(actor.pos);
    judge_visit(rules, stair.to);
    travel_to(rules, stair.to, stair.number);
    return 1;
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Abandon& /*abandon*/) {
    rules.world().ending = {view::Fate::quit, "gave up"};
    return 0;
}

} // namespace andon::rules
