#include "rules/story/talk_actions.hpp"

#include "rules/actions/actions.hpp"
#include "rules/mechanics/awareness/speech.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/sparing.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/prices.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/story/acts.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/omens.hpp"
#include "rules/story/shops.hpp"

#include <utility>

namespace andon::rules {

namespace {

constexpr int speaking_distance = 3;

/// Over a counter, but not through a wall, a door or a lattice.
const Actor* in_earshot(const ReadContext& rules, const Actor& actor, Pos pos) {
    const bool near = rules.level().area().contains(pos) &&
                      can_reach(rules, actor.pos, pos, speaking_distance) &&
                      rules.has_line_of_sight(actor.pos, pos);
    return near ? known_creature(rules, actor, pos) : nullptr;
}

const world::Shop* shop_in_use(const ReadContext& rules) {
    const world::StoryState& story = rules.world().story;
    return story.talk ? find_in(story.shops, story.talk->shop) : nullptr;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Talk& talk) {
    const Actor* other = in_earshot(rules, actor, talk.target);
    if (other == nullptr) {
        return Refusal{Code::nobody_to_talk_to};
    }
    if (other->mind.awareness == Awareness::asleep) {
        return Refusal{Code::asleep, view::Who{other->id}};
    }
    return can_be_spoken_to(rules, *other) ? Objection{}
                                           : Refusal{Code::nothing_to_say, view::Who{other->id}};
}

int perform(RuleContext& rules, Actor& actor, const action::Talk& talk) {
    Actor& other = *rules.level().actors.at(talk.target);
    // A foe may be robbed from behind, and so does not turn round to be spoken to.
    if (attitude_of(rules, other) != view::Attitude::hostile) {
        rules.turn_to(other, direction_towards(other.pos, actor.pos));
    }
    if (open_talk(rules, other)) {
        return 0;
    }
    if (attitude_of(rules, other) == view::Attitude::hostile ||
        !speak(rules, other, content::Cue::greets)) {
        rules.emit(fact::Foiled{other.id, fact::Obstacle::will_not_talk});
    }
    rules.story().parted_from = other.id;
    return 1;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Answer& answer) {
    const std::vector<const content::Choice*> choices = open_choices(rules);
    if (answer.index < 0 || answer.index >= std::ssize(choices) || shop_in_use(rules) != nullptr) {
        return Refusal{Code::no_such_answer};
    }
    const auto obstacle = obstacle_to(rules, *choices[answer.index]);
    return obstacle ? *obstacle : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Answer& answer) {
    say(rules, *open_choices(rules)[answer.index]);
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::TakeLeave& /*leave*/) {
    return rules.world().story.talk ? Objection{} : Refusal{Code::not_talking};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::TakeLeave& /*leave*/) {
    rules.story().talk->remarks.clear();
    if (!std::exchange(rules.story().talk->shop, {})) {
        break_off_talk(rules);
    }
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Buy& buy) {
    const world::Shop* shop = shop_in_use(rules);
    if (shop == nullptr || buy.index < 0 || buy.index >= std::ssize(shop->wares)) {
        return Refusal{Code::not_for_sale};
    }
    if (shop->wares[buy.index].count == 0) {
        return Refusal{Code::sold_out};
    }
    if (asking_price(rules, shop->wares[buy.index]) > rules.world().player.money) {
        return Refusal{Code::lacks_money};
    }
    return has_room_for(rules, actor, shop->wares[buy.index]) ? Objection{}
                                                              : Refusal{Code::pack_full};
}

int perform(RuleContext& rules, Actor& actor, const action::Buy& buy) {
    buy_one(rules, actor, rules.story().talk->shop, buy.index);
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Sell& sell) {
    const Item* item = item_lettered(actor, sell.letter);
    const bool wanted =
        shop_in_use(rules) != nullptr && item != nullptr && bid_for(rules, *item) > 0;
    return wanted ? Objection{} : Refusal{Code::no_bid};
}

int perform(RuleContext& rules, Actor& actor, const action::Sell& sell) {
    sell_one(rules, actor, rules.story().talk->shop, sell.letter);
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Appease& appease) {
    const Actor* haunter = in_earshot(rules, actor, appease.target);
    if (haunter == nullptr || !haunter->tale || !rules.content[haunter->tale].offering) {
        return Refusal{Code::cannot_appease};
    }
    const content::ItemRef offering = rules.content[haunter->tale].offering;
    return count_carried(actor, offering) > 0
               ? Objection{}
               : Refusal{Code::wants_offering, view::Thing{offering}};
}

int perform(RuleContext& rules, Actor& actor, const action::Appease& appease) {
    Actor& haunter = *rules.level().actors.at(appease.target);
    const content::ItemRef offering = rules.content[haunter.tale].offering;
    rules.emit(fact::ItemOffered{{offering}, haunter.id});
    use_up(rules, actor, offering, 1);
    spare(rules, haunter);
    send_away(rules, haunter);
    return 1;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Pursue& pursue) {
    const std::vector<LogEntry> log = log_entries(rules);
    const bool open =
        pursue.index >= 0 && pursue.index < std::ssize(log) &&
        (has_task(rules, log[pursue.index]) || is_on_offer(rules, log[pursue.index].tale));
    return open ? Objection{} : Refusal{Code::nothing_to_pursue};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Pursue& pursue) {
    const LogEntry entry = log_entries(rules)[pursue.index];
    if (is_on_offer(rules, entry.tale)) {
        choose_tale(rules, entry.tale);
    } else {
        rules.story().pursued_quest = entry.quest;
        rules.story().pursued_tale = entry.tale;
    }
    return 0;
}

} // namespace andon::rules
