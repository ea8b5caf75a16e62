#include "game/reporter.hpp"

#include "game/perception.hpp"
#include "narration/narrator.hpp"
#include "narration/refusals.hpp"
#include "rules/query/appearances.hpp"

namespace andon::game {

namespace {

namespace fact = view::fact;

constexpr std::size_t messages_kept = 100;

} // namespace

rules::Observer Reporter::observer() {
    return [this](rules::RuleContext& context, const view::Fact& fact) { observe(context, fact); };
}

void Reporter::observe(rules::RuleContext& context, const view::Fact& fact) {
    if (also_) {
        also_(context, fact);
    }
    std::optional<view::Fact> perceived = as_perceived(context, fact);
    if (!perceived) {
        return;
    }
    const auto* opened = fact.as<fact::TalkOpened>();
    if (opened != nullptr || fact.as<fact::Answered>() != nullptr ||
        fact.as<fact::Traded>() != nullptr) {
        talk_began_ = talk_began_.value_or(report_.notices.size());
        talk_resumed_ = opened != nullptr && opened->resumed;
    } else if (const auto* honour = fact.as<fact::HonourChanged>()) {
        context.player.standing.ledger.push_back({context.now().whole_turns(), honour->change,
                                                  narration::reason_for(context.content, *honour)});
    } else if (const auto* ending = fact.as<fact::RunEnded>()) {
        context.world().ending->cause = narration::epitaph(context.content, *ending);
    }
    narration::narrate(context.content, *perceived, report_.notices);
    report_.facts.push_back(std::move(*perceived));
}

view::Accepted Reporter::finish(world::World& world) {
    std::deque<view::Message>& log = world.player.messages;
    std::vector<std::string> remarks;
    if (talk_resumed_) {
        remarks.emplace_back(narration::remark_on_resuming());
    }
    for (std::size_t index = 0; index < report_.notices.size(); ++index) {
        if (const auto* message = std::get_if<view::Message>(&report_.notices[index])) {
            log.push_back(*message);
            if (talk_began_ && index >= *talk_began_) {
                remarks.push_back(message->text);
            }
        }
    }
    while (log.size() > messages_kept) {
        log.pop_front();
    }
    if (talk_began_ && world.story.talk) {
        world.story.talk->remarks = std::move(remarks);
    }
    return std::move(report_);
}

view::Refused refusal_for_hero(const rules::ReadContext& context, view::Refusal refusal) {
    if (auto* who = std::get_if<view::Who>(&refusal.detail)) {
        *who = as_perceived(context, *who);
    } else if (auto* thing = std::get_if<view::Thing>(&refusal.detail)) {
        *thing = rules::as_known(context, *thing);
    }
    std::string reason = narration::words_for(context.content, refusal);
    return {std::move(refusal), std::move(reason)};
}

view::Reply reply_to(const rules::ReadContext& context, const rules::Objection& objection) {
    if (const auto* refusal = std::get_if<view::Refusal>(&*objection)) {
        return refusal_for_hero(context, *refusal);
    }
    view::Question question = std::get<view::Question>(*objection);
    if (auto* spare = std::get_if<view::question::Spare>(&question)) {
        spare->foe = as_perceived(context, spare->foe);
    } else if (auto* attack = std::get_if<view::question::Attack>(&question);
               attack != nullptr && attack->bystander) {
        attack->bystander = as_perceived(context, *attack->bystander);
    } else if (auto* hazard = std::get_if<view::question::Hazard>(&question);
               hazard != nullptr && hazard->bystander) {
        hazard->bystander = as_perceived(context, *hazard->bystander);
    }
    std::string words = narration::words_for(context.content, question);
    return view::NeedsConfirming{std::move(question), std::move(words)};
}

} // namespace andon::game
