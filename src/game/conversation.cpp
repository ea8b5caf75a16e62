// The talk in progress, with what each answer declares of its cost and where it leads.
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "game/answers.hpp"
#include "game/naming.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/story/conduct.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/prices.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/story/acts.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

namespace act = content::act;
using content::Choice;
using content::QuestRef;

constexpr int furthest_look = 6;

QuestRef quest_moved_by(const ReadContext& context, const content::Acts& acts) {
    for (const content::Act& each : acts) {
        const auto* start = std::get_if<act::Start>(&each);
        if (start != nullptr && rules::stage_of(context, start->value) == nullptr) {
            return start->value;
        }
        const auto* advance = std::get_if<act::Advance>(&each);
        if (advance != nullptr && !rules::result_of(context, advance->quest) &&
            context.content[advance->quest].stages.at(advance->stage).ends !=
                content::Result::failed) {
            return advance->quest;
        }
    }
    return {};
}

struct Prospect {
    int answers = furthest_look;
    QuestRef quest;
};

/// The fewest further answers, of those that could be given now, that would move a quest on.
Prospect prospect_of(const ReadContext& context, const Choice& first) {
    const content::DialogueDef& dialogue = context.content[context.world().story.talk->dialogue];
    std::vector<const Choice*> choices{&first};
    std::vector<std::string> visited{"", context.world().story.talk->node};
    for (int answers = 0; answers < furthest_look; ++answers) {
        for (const Choice* choice : std::exchange(choices, {})) {
            if (answers > 0 && rules::obstacle_to(context, *choice)) {
                continue;
            }
            if (const QuestRef quest = quest_moved_by(context, choice->then)) {
                return {answers, quest};
            }
            if (!contains(visited, choice->to)) {
                visited.push_back(choice->to);
                std::ranges::copy(rules::choices_at(context, dialogue.nodes.at(choice->to)),
                                  std::back_inserter(choices));
            }
        }
    }
    return {};
}

view::AnswerOption answer_of(const ReadContext& context, const Choice& choice, QuestRef about) {
    view::AnswerOption answer{rules::fill_in(context, choice.text, about),
                              rules::mon_cost(context, choice.then)};
    answer.obstacle = in_words(context, rules::obstacle_to(context, choice));
    answer.advances = prospect_of(context, choice).quest;
    std::vector<std::string> terms;
    const Overloaded declare{
        [&](const act::Deed& each) {
            answer.honour += rules::foreseen_change(context, each.value);
        },
        [&](const act::Take& each) {
            terms.push_back(an_item(context, view::Thing{each.item, each.count}));
        },
        [&](const act::Snuff& each) {
            answer.lanterns += each.value;
            terms.push_back(counted(each.value, "lantern"));
        },
        [&](const act::Curse& each) {
            answer.is_dear = true;
            terms.push_back(context.content[each.value].name + " for good");
        },
        [&](const act::GiveUp& each) {
            answer.is_dear = true;
            if (const world::Item* worn =
                    rules::worn_in(context.content, *context.hero(), each.value)) {
                terms.push_back("your " + context.content[worn->kind].look.name);
            }
        },
        [&](const act::Choose& each) {
            const std::optional<world::Omen>& omen = context.world().story.omen;
            answer.tells = omen ? omen->tales.at(each.value - 1) : content::TaleRef{};
        },
        [&](const act::Teach& each) { answer.teaches = each.value; },
        [&](const act::Trade& /*each*/) { answer.trades = true; },
        [&](const act::Spare& /*each*/) { answer.spares = true; },
        [&](const act::Depart& /*each*/) { answer.spares = true; },
        [&](const act::Offend& /*each*/) {
            answer.offends = true;
            terms.emplace_back("gives offence");
        },
        [&](const act::Atone& each) {
            answer.atones = true;
            answer.honour += context.tuning.honour.atonement;
            if (each.value == content::Penance::time) {
                terms.push_back(counted(rules::penance_due(context, each.value), "turn"));
            }
        },
        [](const auto& /*other*/) {}};
    for (const content::Act& each : choice.then) {
        std::visit(declare, each);
    }
    if (answer.mon > 0) {
        terms.push_back(fmt::format("{} mon", answer.mon));
    }
    if (answer.honour != 0) {
        terms.push_back(fmt::format("{:+} honour", answer.honour));
    }
    answer.has_terms = !terms.empty();
    answer.terms = joined(terms, ", ");
    return answer;
}

view::Counter counter_of(const ReadContext& context, content::ShopRef shop) {
    view::Counter counter{context.content[shop].name};
    for (const world::Item& ware : context.world().story.shops.at(shop).wares) {
        view::Thing one = rules::thing_of(context.content, ware);
        one.count = 1;
        const view::Thing known = rules::as_known(context, one);
        counter.wares.push_back({known.kind, view::an_item(context.content, known), ware.count,
                                 rules::asking_price(context, ware), make_of(known),
                                 known.uncanny});
    }
    for (const world::Item& item : context.hero()->pack) {
        if (const int bid = rules::bid_for(context, item); bid > 0) {
            counter.bids.push_back({item.letter, bid});
        }
    }
    return counter;
}

} // namespace

std::optional<view::Conversation> show_conversation(const ReadContext& context) {
    const content::Node* node = rules::present_node(context);
    if (node == nullptr) {
        return std::nullopt;
    }
    const world::OpenDialogue& talk = *context.world().story.talk;
    view::Conversation shown{context.content[talk.dialogue].title, talk.remarks,
                             rules::fill_in(context, node->text, node->about)};
    if (const world::Actor* speaker = context.level().actors.find(talk.speaker)) {
        const std::string& kind =
            context.content[rules::apparent_kind(context, *speaker)].look.name;
        shown.title = speaker->name;
        if (lower_case(speaker->name).find(lower_case(kind)) == std::string::npos) {
            shown.title += speaker->name.empty() ? kind : ", " + kind;
        }
        shown.title = capitalised(shown.title);
    }
    for (const Choice* choice : rules::open_choices(context)) {
        shown.answers.push_back(answer_of(context, *choice, node->about));
        shown.answers.back().key = {node, choice};
    }
    if (talk.shop) {
        shown.counter = counter_of(context, talk.shop);
    }
    return shown;
}

} // namespace andon::game
