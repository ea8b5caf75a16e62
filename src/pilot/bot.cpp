#include "pilot/bot.hpp"

#include "pilot/bot/concerns.hpp"

namespace andon::pilot {

namespace {

void take_stock(Look& look) {
    Wits& wits = look.wits;
    if (std::exchange(wits.level, look.known.level) != look.known.level) {
        wits.here = {};
    }
    const int elapsed = look.now - std::exchange(wits.last_turn, look.now);
    wits.turns_on[look.known.level] += elapsed;
    if (std::exchange(wits.last_hp, look.hero.hp) > look.hero.hp) {
        wits.hurt_at = look.now;
    }
    if (const int dealt = look.known.statistics.damage_dealt;
        std::exchange(wits.damage_dealt, dealt) != dealt) {
        wits.here.fruitless_turns = 0;
    }
}

} // namespace

view::Command Bot::next(const view::Queries& queries) {
    Look look{queries, wits_};
    take_stock(look);
    // In order of urgency.
    for (const auto concern : {converse, learn, survive, mind_the_light, fight, keep_up}) {
        if (const Choice choice = concern(look)) {
            return {*choice, true};
        }
    }
    return {press_on(look), true};
}

} // namespace andon::pilot
