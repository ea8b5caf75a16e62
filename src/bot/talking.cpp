// Choosing answers by what they declare, and shopping.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

/// Kept back from teachers and luxuries, for medicine and oil.
constexpr int nest_egg = 80;

int count_of(const BotContext& look, content::ItemRef kind) {
    const CarriedItem* item = find_where(
        look.hero.pack, [&](const CarriedItem& each) { return each.looks_like == kind; });
    return item != nullptr ? item->count : 0;
}

Decision haggle(const BotContext& look, const view::Counter& counter) {
    constexpr int junk = 15;
    for (const view::Bid& bid : counter.bids) {
        const CarriedItem& item = *find_where(
            look.hero.pack, [&](const CarriedItem& each) { return each.letter == bid.letter; });
        if (worth_of(look, item) < junk && !is_an_improvement(look, look.kind_of(item))) {
            return action::Sell{{bid.letter}};
        }
    }
    // What it has least of, for what it wants of it.
    const auto urgency = [&](const view::Ware& ware) {
        const content::ItemDef& kind = look.content[ware.looks_like];
        const int wanted = wanted_stock(look, kind);
        const int held = count_of(look, ware.looks_like);
        if (ware.count == 0 || ware.price > look.hero.money ||
            (held == 0 && look.hero.pack.size() + 2 >= view::pack_slots)) {
            return 0;
        }
        if (kind.slot) {
            return held == 0 && is_an_improvement(look, kind) &&
                           ware.price + nest_egg <= look.hero.money
                       ? 60
                       : 0;
        }
        return held < wanted ? 100 * (wanted - held) / wanted : 0;
    };
    const view::Ware* best =
        find_least(counter.wares, [&](const view::Ware& ware) { return -urgency(ware); });
    return best != nullptr && urgency(*best) > 0
               ? look.if_possible(action::Buy{{static_cast<int>(best - counter.wares.data())}})
               : std::nullopt;
}

/// Nothing or less for what is not worth saying.
int appeal_of(const BotContext& look, const view::Conversation& talk,
              const view::AnswerOption& answer) {
    const view::Objective* aim = look.known.objective();
    const int honour = look.memory.style == Style::silencer ? -answer.honour : answer.honour;
    const int manner = 4 * honour - answer.mon / 20 - (answer.offends ? 40 : 0);
    if (answer.obstacle || look.memory.said.contains(talk.text + answer.text)) {
        return 0;
    }
    if (answer.advances && !look.content[answer.advances].side) {
        return 1000 + manner;
    }
    if (answer.atones) {
        const bool sent_here = aim != nullptr && aim->verb == content::Verb::talk;
        return sent_here && look.hero.honour < look.content.tuning.honour.needed ? 100 + answer.mon
                                                                                 : 0;
    }
    if (answer.teaches &&
        (answer.mon == 0 || (look.is_prudent() && answer.mon + 2 * nest_egg <= look.hero.money))) {
        return 200 + merit_of(look.content[answer.teaches].ranks.front().stats);
    }
    if (answer.trades) {
        return look.is_prudent() ? 300 : 0;
    }
    return answer.spares ? std::max(1, 100 + manner)
           : answer.honour > 0 && answer.mon * 4 <= look.hero.money && look.is_prudent() ? 50
                                                                                         : 0;
}

} // namespace

Decision converse(BotContext& look) {
    if (!look.known.conversation) {
        look.memory.said.clear();
        return std::nullopt;
    }
    const view::Conversation& talk = *look.known.conversation;
    if (talk.counter) {
        return haggle(look, *talk.counter).value_or(action::TakeLeave{});
    }
    const view::AnswerOption* best = find_least(
        talk.answers, [&](const view::AnswerOption& each) { return -appeal_of(look, talk, each); });
    // A lone answer that costs nothing is only a way of reading on.
    const bool reads_on = talk.answers.size() == 1 && best->terms.empty() && !best->obstacle &&
                          !best->advances && !look.memory.said.contains(talk.text + best->text);
    if (best == nullptr || (appeal_of(look, talk, *best) <= 0 && !reads_on)) {
        return action::TakeLeave{};
    }
    look.memory.said.insert(talk.text + best->text);
    return action::Answer{{static_cast<int>(best - talk.answers.data())}};
}

} // namespace andon::bot
