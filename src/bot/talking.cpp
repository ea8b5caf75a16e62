// Choosing answers by what they declare.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

/// It buys honour, and does nothing else that the bot cares for.
bool is_alms(const view::AnswerOption& answer) {
    return answer.honour > 0 && answer.mon > 0 && !answer.atones && !answer.advances;
}

/// Nothing or less for what is not worth saying.
int appeal_of(const BotContext& context, const view::AnswerOption& answer) {
    const view::Objective* objective = context.known.objective();
    const int honour = context.memory.style == PlayStyle::silencer ? -answer.honour : answer.honour;
    const int manner = 4 * honour - answer.mon / 20 - 2 * answer.lanterns -
                       (answer.is_dear ? 30 : 0) - (answer.offends ? 40 : 0);
    if (answer.obstacle || context.memory.said.contains(answer.key)) {
        return 0;
    }
    if (answer.tells) {
        return 1 + taste_for(context, answer.tells);
    }
    if (answer.advances && !context.content[answer.advances].side) {
        return 1000 + manner;
    }
    if (answer.advances && context.is_careful() && !answer.is_dear &&
        is_easy_errand(context.content[answer.advances])) {
        return 400 + manner;
    }
    if (answer.atones) {
        // Honour may yet be earned, so it is bought only when the way down waits on it.
        const bool sent_here = objective != nullptr && objective->verb == content::Verb::talk &&
                               objective->task.quest &&
                               context.content[objective->task.quest].order == 0 &&
                               std::ranges::any_of(context.hero.pack, [&](const CarriedItem& item) {
                                   return context.kind_of(item).is(content::ItemTrait::relic);
                               });
        return sent_here && context.hero.honour < context.content.tuning.honour.needed
                   ? 100 + answer.mon
                   : 0;
    }
    if (answer.teaches &&
        (answer.mon == 0 ||
         (context.is_careful() && answer.mon + 2 * money_reserve <= context.hero.money))) {
        return 200 + merit_of(context.content[answer.teaches].ranks.front().stats);
    }
    if (answer.trades) {
        return context.is_careful() ? 300 : 0;
    }
    if (answer.spares) {
        return std::max(1, 100 + manner);
    }
    if (is_alms(answer) && context.memory.gave_alms) {
        return 0;
    }
    return answer.honour > 0 && answer.mon * 4 <= context.hero.money && context.is_careful() ? 50
                                                                                             : 0;
}

} // namespace

Decision choose_answer(BotContext& context) {
    if (!context.known.conversation) {
        context.memory.said.clear();
        context.memory.gave_alms = false;
        return std::nullopt;
    }
    const view::Conversation& talk = *context.known.conversation;
    if (talk.counter) {
        return trade(context, *talk.counter).value_or(action::TakeLeave{});
    }
    const view::AnswerOption* best = find_least(
        talk.answers, [&](const view::AnswerOption& each) { return -appeal_of(context, each); });
    // A lone answer that costs nothing is only a way of reading on.
    const bool reads_on = talk.answers.size() == 1 && !best->has_terms && !best->obstacle &&
                          !best->advances && !context.memory.said.contains(best->key);
    if (best == nullptr || (appeal_of(context, *best) <= 0 && !reads_on)) {
        return action::TakeLeave{};
    }
    context.memory.said.insert(best->key);
    if (is_alms(*best)) {
        context.memory.gave_alms = true;
    }
    return action::Answer{{static_cast<int>(best - talk.answers.data())}};
}

} // namespace andon::bot
