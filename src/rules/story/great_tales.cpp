#include "rules/story/great_tales.hpp"

#include "rules/mechanics/hints.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/sparing.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/tales.hpp"

namespace andon::rules {

namespace {

using content::TaleRef;
using world::Haunting;

void leave_alone(RuleContext& rules, const content::Omens& omens, TaleRef tale) {
    std::erase_if(rules.story().hauntings, [&](const Haunting& each) { return each.tale == tale; });
    rules.story().tales[tale] = world::TaleState::waiting;
    recall_haunter(rules, tale);
    rules.emit(fact::TaleLeftAlone{tale, omens.teller});
}

void follow(RuleContext& rules, const content::Omens& omens, Haunting& haunting) {
    recall_haunter(rules, haunting.tale);
    haunting.levels.push_back(rules.level().key);
    haunting.remedied = 0;
    bring_haunter(rules, haunting.tale);
    rules.emit(
        fact::TaleFollowed{haunting.tale, omens.levels - static_cast<int>(haunting.levels.size())});
    // The longer a tale goes on, the more of it gets about.
    if (haunting.levels.size() > 1) {
        overhear(rules, haunting.tale);
    }
}

void take_offering(RuleContext& rules, const Actor& haunter, content::ItemRef kind) {
    for (const Pos pos : Rect::around(haunter.pos, 1)) {
        const std::span<const Item> pile = rules.pile(pos);
        if (const auto found = std::ranges::find(pile, kind, &Item::kind); found != pile.end()) {
            Item lifted = lift(rules, pos, found - pile.begin());
            if (--lifted.count > 0) {
                put_down(rules, pos, lifted);
            }
            return;
        }
    }
}

bool is_at_work(const ReadContext& rules, const content::Remedy& remedy, const Actor& haunter,
                std::optional<content::Doing> doing) {
    return (!remedy.doing || remedy.doing == doing) &&
           holds_between(rules, remedy.hero, *rules.hero(), haunter) &&
           holds_between(rules, remedy.haunter, haunter, *rules.hero());
}

/// Its haunter, once the remedy has been kept up for long enough.
Actor* advance_remedy(RuleContext& rules, Haunting& haunting, std::optional<content::Doing> doing) {
    const std::optional<content::Remedy>& remedy = rules.content[haunting.tale].remedy;
    if (!remedy || !contains(haunting.levels, rules.level().key)) {
        return nullptr;
    }
    const std::vector<Actor*> all = rules.level().actors.all();
    const auto haunter = std::ranges::find(all, haunting.tale, &Actor::tale);
    if (haunter == all.end() || !is_at_work(rules, *remedy, **haunter, doing)) {
        haunting.remedied = 0;
        return nullptr;
    }
    if (++haunting.remedied == 1 && !remedy->sign.empty()) {
        rules.emit(fact::RemedyBegun{haunting.tale});
    }
    return haunting.remedied >= remedy->turns ? *haunter : nullptr;
}

} // namespace

void begin_haunting(RuleContext& rules, TaleRef tale) {
    world::StoryState& story = rules.story();
    const content::Omens* omens = omens_of(rules);
    if (omens != nullptr && std::ssize(story.hauntings) >= omens->most) {
        leave_alone(rules, *omens, story.hauntings.front().tale);
        haunt_level(rules);
    }
    story.tales[tale] = world::TaleState::walking;
    story.hauntings.push_back({tale});
    rules.emit(fact::TaleWalks{tale, is_in_a_fight(rules)});
}

void lead_tales_on(RuleContext& rules) {
    const content::Omens* omens = omens_of(rules);
    if (omens == nullptr) {
        return;
    }
    const bool is_last = rules.level().key == last_hall(rules);
    for (const Haunting& haunting : std::vector{rules.story().hauntings}) {
        if (is_last || std::ssize(haunting.levels) >= omens->levels) {
            leave_alone(rules, *omens, haunting.tale);
        }
    }
    for (Haunting& haunting : rules.story().hauntings) {
        follow(rules, *omens, haunting);
    }
    haunt_level(rules);
    if (const auto lent = std::ssize(tales_lent(rules)); is_last && lent > 0) {
        rules.emit(fact::TalesGathered{static_cast<int>(lent)});
    }
}

void try_remedies(RuleContext& rules, std::optional<content::Doing> doing) {
    std::vector<Actor*> appeased;
    for (Haunting& haunting : rules.story().hauntings) {
        if (Actor* haunter = advance_remedy(rules, haunting, doing)) {
            appeased.push_back(haunter);
        }
    }
    for (Actor* haunter : appeased) {
        if (const content::ItemRef wanted = rules.content[haunter->tale].remedy->takes) {
            take_offering(rules, *haunter, wanted);
        }
        spare(rules, *haunter);
        send_away(rules, *haunter);
    }
}

} // namespace andon::rules
