// Talking, trading and appeasing.
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/combat.hpp"
#include "rules/narration.hpp"
#include "rules/progress.hpp"
#include "rules/society.hpp"
#include "rules/speech.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/script.hpp"
#include "rules/story/shops.hpp"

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

const world::Shop* open_shop(const ReadContext& rules) {
    const world::StoryState& story = rules.world().story;
    return story.talk ? find_in(story.shops, story.talk->shop) : nullptr;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Talk& talk) {
    const Actor* other = in_earshot(rules, actor, talk.target);
    if (other == nullptr) {
        return Refused{"There is nobody there to talk to."};
    }
    if (other->mind.awareness == Awareness::asleep) {
        return Refused{sentence(rules, *other, "are asleep.")};
    }
    return can_be_spoken_to(rules, *other)
               ? Objection{}
               : Refused{sentence(rules, *other, "have nothing to say.")};
}

int perform(RuleContext& rules, Actor& actor, const action::Talk& talk) {
    Actor& other = *rules.level().actors.at(talk.target);
    other.facing = direction_towards(other.pos, actor.pos);
    if (open_talk(rules, other)) {
        return 0;
    }
    if (attitude_of(rules, other) == view::Attitude::hostile ||
        !speak(rules, other, content::Cue::greets)) {
        report(rules, other, "are in no mood to talk.");
    }
    rules.story().parted_from = other.id;
    return 1;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Answer& answer) {
    const std::vector<const content::Choice*> choices = open_choices(rules);
    if (answer.index < 0 || answer.index >= std::ssize(choices) || open_shop(rules) != nullptr) {
        return Refused{"That is not something you can say now."};
    }
    const auto obstacle = obstacle_to(rules, choices[answer.index]->then);
    return obstacle ? Refused{*obstacle} : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Answer& answer) {
    say(rules, *open_choices(rules)[answer.index]);
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::TakeLeave& /*leave*/) {
    return rules.world().story.talk ? Objection{} : Refused{"You are not talking to anyone."};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::TakeLeave& /*leave*/) {
    rules.story().talk->remarks.clear();
    if (!std::exchange(rules.story().talk->shop, {})) {
        break_off_talk(rules);
    }
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Buy& buy) {
    const world::Shop* shop = open_shop(rules);
    if (shop == nullptr || buy.index < 0 || buy.index >= std::ssize(shop->wares)) {
        return Refused{"That is not for sale."};
    }
    if (shop->wares[buy.index].count == 0) {
        return Refused{"That is sold out."};
    }
    if (asking_price(rules, shop->wares[buy.index]) > rules.world().player.money) {
        return Refused{"You lack the mon."};
    }
    return has_room_for(rules, actor, shop->wares[buy.index]) ? Objection{}
                                                              : Refused{"Your pack is full."};
}

int perform(RuleContext& rules, Actor& actor, const action::Buy& buy) {
    with_remarks(rules, [&] { buy_one(rules, actor, rules.story().talk->shop, buy.index); });
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Sell& sell) {
    const Item* item = item_lettered(actor, sell.letter);
    const bool wanted = open_shop(rules) != nullptr && item != nullptr && bid_for(rules, *item) > 0;
    return wanted ? Objection{} : Refused{"Nobody is bidding for that."};
}

int perform(RuleContext& rules, Actor& actor, const action::Sell& sell) {
    with_remarks(rules, [&] { sell_one(rules, actor, rules.story().talk->shop, sell.letter); });
    return 0;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Appease& appease) {
    const Actor* haunter = in_earshot(rules, actor, appease.target);
    if (haunter == nullptr || !haunter->tale || !rules.content[haunter->tale].offering) {
        return Refused{"Nothing there can be appeased."};
    }
    const content::ItemRef offering = rules.content[haunter->tale].offering;
    return count_carried(actor, offering) > 0
               ? Objection{}
               : Refused{"It wants " + with_article(rules.content[offering].look.name) + "."};
}

int perform(RuleContext& rules, Actor& actor, const action::Appease& appease) {
    Actor& haunter = *rules.level().actors.at(appease.target);
    const content::ItemRef offering = rules.content[haunter.tale].offering;
    report(rules, actor,
           "offer " + an_item(rules, {{}, offering}) + " to " + the(rules, haunter) + ".");
    use_up(rules, actor, offering, 1);
    spare(rules, haunter);
    send_away(rules, haunter);
    return 1;
}

} // namespace andon::rules
