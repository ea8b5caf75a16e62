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
const Actor* in_earshot(const Setting& setting, const Actor& actor, Pos pos) {
    const bool near = setting.level().area().contains(pos) &&
                      can_reach(setting, actor.pos, pos, speaking_distance) &&
                      setting.has_line_of_sight(actor.pos, pos);
    return near ? known_creature(setting, actor, pos) : nullptr;
}

const world::Shop* open_shop(const Setting& setting) {
    const world::Story& story = setting.world().story;
    return story.talk ? find_in(story.shops, story.talk->shop) : nullptr;
}

} // namespace

Objection object(const Setting& setting, const Actor& actor, const action::Talk& talk) {
    const Actor* other = in_earshot(setting, actor, talk.target);
    if (other == nullptr) {
        return Refused{"There is nobody there to talk to."};
    }
    if (other->mind.awareness == Awareness::asleep) {
        return Refused{sentence(setting, *other, "are asleep.")};
    }
    return can_be_spoken_to(setting, *other)
               ? Objection{}
               : Refused{sentence(setting, *other, "have nothing to say.")};
}

int perform(Turn& turn, Actor& actor, const action::Talk& talk) {
    Actor& other = *turn.level().actors.at(talk.target);
    other.facing = direction_towards(other.pos, actor.pos);
    if (open_talk(turn, other)) {
        return 0;
    }
    if (attitude_of(turn, other) == view::Attitude::hostile ||
        !speak(turn, other, content::Cue::greets)) {
        report(turn, other, "are in no mood to talk.");
    }
    turn.story().parted_from = other.id;
    return 1;
}

Objection object(const Setting& setting, const Actor& /*actor*/, const action::Answer& answer) {
    const std::vector<const content::Choice*> choices = open_choices(setting);
    if (answer.index < 0 || answer.index >= std::ssize(choices) || open_shop(setting) != nullptr) {
        return Refused{"That is not something you can say now."};
    }
    const auto obstacle = obstacle_to(setting, choices[answer.index]->then);
    return obstacle ? Refused{*obstacle} : Objection{};
}

int perform(Turn& turn, Actor& /*actor*/, const action::Answer& answer) {
    say(turn, *open_choices(turn)[answer.index]);
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/,
                 const action::TakeLeave& /*leave*/) {
    return setting.world().story.talk ? Objection{} : Refused{"You are not talking to anyone."};
}

int perform(Turn& turn, Actor& /*actor*/, const action::TakeLeave& /*leave*/) {
    turn.story().talk->remarks.clear();
    if (!std::exchange(turn.story().talk->shop, {})) {
        break_off_talk(turn);
    }
    return 0;
}

Objection object(const Setting& setting, const Actor& actor, const action::Buy& buy) {
    const world::Shop* shop = open_shop(setting);
    if (shop == nullptr || buy.index < 0 || buy.index >= std::ssize(shop->wares)) {
        return Refused{"That is not for sale."};
    }
    if (shop->wares[buy.index].count == 0) {
        return Refused{"That is sold out."};
    }
    if (asking_price(setting, shop->wares[buy.index]) > setting.world().player.money) {
        return Refused{"You lack the mon."};
    }
    return has_room_for(setting, actor, shop->wares[buy.index]) ? Objection{}
                                                                : Refused{"Your pack is full."};
}

int perform(Turn& turn, Actor& actor, const action::Buy& buy) {
    with_remarks(turn, [&] { buy_one(turn, actor, turn.story().talk->shop, buy.index); });
    return 0;
}

Objection object(const Setting& setting, const Actor& actor, const action::Sell& sell) {
    const Item* item = item_lettered(actor, sell.letter);
    const bool wanted =
        open_shop(setting) != nullptr && item != nullptr && bid_for(setting, *item) > 0;
    return wanted ? Objection{} : Refused{"Nobody is bidding for that."};
}

int perform(Turn& turn, Actor& actor, const action::Sell& sell) {
    with_remarks(turn, [&] { sell_one(turn, actor, turn.story().talk->shop, sell.letter); });
    return 0;
}

Objection object(const Setting& setting, const Actor& actor, const action::Appease& appease) {
    const Actor* haunter = in_earshot(setting, actor, appease.target);
    if (haunter == nullptr || !haunter->tale || !setting.content[haunter->tale].offering) {
        return Refused{"Nothing there can be appeased."};
    }
    const content::ItemRef offering = setting.content[haunter->tale].offering;
    return count_carried(actor, offering) > 0
               ? Objection{}
               : Refused{"It wants " + with_article(setting.content[offering].look.name) + "."};
}

int perform(Turn& turn, Actor& actor, const action::Appease& appease) {
    Actor& haunter = *turn.level().actors.at(appease.target);
    const content::ItemRef offering = turn.content[haunter.tale].offering;
    report(turn, actor,
           "offer " + an_item(turn, {{}, offering}) + " to " + the(turn, haunter) + ".");
    use_up(turn, actor, offering, 1);
    spare(turn, haunter);
    send_away(turn, haunter);
    return 1;
}

} // namespace andon::rules
