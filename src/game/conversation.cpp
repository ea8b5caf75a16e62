// The talk in progress, with what each answer declares of its cost and where it leads.
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "game/answers.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/shops.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

namespace act = content::act;
using content::Choice;
using content::QuestRef;

constexpr int furthest_look = 6;

QuestRef quest_moved_by(const Setting& setting, const content::Acts& acts) {
    for (const content::Act& each : acts) {
        const auto* start = std::get_if<act::Start>(&each);
        if (start != nullptr && rules::stage_of(setting, start->value) == nullptr) {
            return start->value;
        }
        const auto* advance = std::get_if<act::Advance>(&each);
        if (advance != nullptr && !rules::result_of(setting, advance->quest) &&
            setting.content[advance->quest].stages.at(advance->stage).ends !=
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
Prospect prospect_of(const Setting& setting, const Choice& first) {
    const content::DialogueDef& dialogue = setting.content[setting.world().story.talk->dialogue];
    std::vector<const Choice*> choices{&first};
    std::vector<std::string> visited{"", setting.world().story.talk->node};
    for (int answers = 0; answers < furthest_look; ++answers) {
        for (const Choice* choice : std::exchange(choices, {})) {
            if (answers > 0 && rules::obstacle_to(setting, choice->then)) {
                continue;
            }
            if (const QuestRef quest = quest_moved_by(setting, choice->then)) {
                return {answers, quest};
            }
            if (!contains(visited, choice->to)) {
                visited.push_back(choice->to);
                std::ranges::copy(rules::choices_at(setting, dialogue.nodes.at(choice->to)),
                                  std::back_inserter(choices));
            }
        }
    }
    return {};
}

view::Retort retort_of(const Setting& setting, const Choice& choice, QuestRef about) {
    view::Retort retort{rules::fill_in(setting, choice.text, about),
                        rules::mon_cost(setting, choice.then)};
    retort.obstacle = rules::obstacle_to(setting, choice.then);
    retort.advances = prospect_of(setting, choice).quest;
    std::vector<std::string> terms;
    const Overloaded declare{
        [&](const act::Deed& each) {
            retort.honour += rules::foreseen_change(setting, each.value);
        },
        [&](const act::Take& each) {
            terms.push_back(rules::an_item(setting, {{}, each.item, each.count}));
        },
        [&](const act::Teach& each) { retort.teaches = each.value; },
        [&](const act::Trade& /*each*/) { retort.trades = true; },
        [&](const act::Spare& /*each*/) { retort.spares = true; },
        [&](const act::Depart& /*each*/) { retort.spares = true; },
        [&](const act::Offend& /*each*/) {
            retort.offends = true;
            terms.emplace_back("gives offence");
        },
        [&](const act::Atone& each) {
            retort.atones = true;
            retort.honour += setting.tuning.honour.atonement;
            if (each.value == content::Penance::time) {
                terms.push_back(counted(rules::penance_due(setting, each.value), "turn"));
            }
        },
        [](const auto& /*other*/) {}};
    for (const content::Act& each : choice.then) {
        std::visit(declare, each);
    }
    if (retort.mon > 0) {
        terms.push_back(fmt::format("{} mon", retort.mon));
    }
    if (retort.honour != 0) {
        terms.push_back(fmt::format("{:+} honour", retort.honour));
    }
    retort.terms = joined(terms, ", ");
    return retort;
}

view::Counter counter_of(const Setting& setting, content::ShopRef shop) {
    view::Counter counter{setting.content[shop].name};
    for (const world::Item& ware : setting.world().story.shops.at(shop).wares) {
        counter.wares.push_back({rules::apparent_item(setting, ware.kind),
                                 rules::an_item(setting, {{}, ware.kind}), ware.count,
                                 rules::asking_price(setting, ware)});
    }
    for (const world::Item& item : setting.hero()->pack) {
        if (const int bid = rules::bid_for(setting, item); bid > 0) {
            counter.bids.push_back({item.letter, bid});
        }
    }
    return counter;
}

} // namespace

std::optional<view::Conversation> show_conversation(const Setting& setting) {
    const content::Node* node = rules::present_node(setting);
    if (node == nullptr) {
        return std::nullopt;
    }
    const world::Talk& talk = *setting.world().story.talk;
    view::Conversation shown{setting.content[talk.dialogue].title, talk.remarks,
                             rules::fill_in(setting, node->text, node->about)};
    if (const world::Actor* speaker = setting.level().actors.find(talk.speaker)) {
        const std::string& kind =
            setting.content[rules::apparent_kind(setting, *speaker)].look.name;
        const bool says_it = speaker->name.find(kind) != std::string::npos;
        shown.title = capitalised(speaker->name.empty() ? kind
                                  : says_it             ? speaker->name
                                                        : speaker->name + ", " + kind);
    }
    for (const Choice* choice : rules::open_choices(setting)) {
        shown.retorts.push_back(retort_of(setting, *choice, node->about));
    }
    if (talk.shop) {
        shown.counter = counter_of(setting, talk.shop);
    }
    return shown;
}

} // namespace andon::game
