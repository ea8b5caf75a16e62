#include "rules/story/omens.hpp"

#include "rules/query/story/quests.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/great_tales.hpp"
#include "rules/story/tales.hpp"

namespace andon::rules {

namespace {

using content::TaleRef;

bool tells_both(const ReadContext& rules) {
    return std::ranges::any_of(rules.world().story.plan.twists(rules.content),
                               &content::Twist::both_tales);
}

void offer_two(RuleContext& rules) {
    world::StoryState& story = rules.story();
    std::vector<TaleRef> untold = rules.content.all<content::TaleDef>();
    std::erase_if(untold, [&](TaleRef tale) {
        return !rules.content[tale].is_great() || story.tales.contains(tale) ||
               contains(story.passed_over, tale);
    });
    if (untold.size() < 2) {
        return;
    }
    rules.rng.shuffle(untold);
    story.omen = world::Omen{.tales = {untold[0], untold[1]}};
    for (const TaleRef tale : story.omen->tales) {
        story.tales[tale] = world::TaleState::foretold;
        rules.emit(fact::TaleForetold{tale});
    }
}

} // namespace

void read_omens(RuleContext& rules, const content::Omens& omens, int told) {
    const std::optional<world::Omen>& omen = rules.story().omen;
    if (omen && omen->put) {
        choose_tale(rules, omen->tales.front());
    }
    const bool is_due = told >= omens.first && (told - omens.first) % omens.every == 0;
    if (is_due && !omen && !rules.world().levels.contains(last_hall(rules))) {
        offer_two(rules);
    }
}

void put_omen(RuleContext& rules) {
    std::optional<world::Omen>& omen = rules.story().omen;
    const content::Omens* omens = omens_of(rules);
    if (omen && omens != nullptr && !omen->put && !rules.story().talk && !rules.world().ending &&
        !is_in_a_fight(rules)) {
        omen->put = true;
        if (tells_both(rules)) {
            choose_tale(rules, omen->tales.front());
        } else {
            open_talk(rules, omens->dialogue);
        }
    }
}

void choose_tale(RuleContext& rules, TaleRef tale) {
    world::StoryState& story = rules.story();
    const TaleRef other = story.omen->tales[story.omen->tales[0] == tale ? 1 : 0];
    story.omen.reset();
    begin_haunting(rules, tale);
    if (tells_both(rules)) {
        begin_haunting(rules, other);
    } else {
        story.tales.erase(other);
        story.passed_over.push_back(other);
    }
}

} // namespace andon::rules
