#include "content/load/checks/quest_loops.hpp"

#include "base/overloaded.hpp"
#include "content/load/checks/mentions.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::content {

namespace {

using StageId = std::pair<QuestRef, std::string>;
using StageIds = std::set<StageId>;

/// A way on that, once it is open, is taken every time with nothing more asked of the hero.
struct Move {
    StageId to;
    const Branch* way = nullptr; ///< If it is one of the stage's `ways`.
};
using Moves = std::map<StageId, std::vector<Move>>;

template <class Kind>
bool has_act(const Acts& acts, const auto& matches) {
    return std::ranges::any_of(acts, [&](const Act& each) {
        const auto* found = std::get_if<Kind>(&each);
        return found != nullptr && matches(*found);
    });
}

template <class Kind>
bool moves_item(const Acts& acts, ItemRef item) {
    return has_act<Kind>(acts, [&](const Kind& each) { return each.item == item; });
}

void append(Acts& acts, const Acts& more) {
    acts.insert(acts.end(), more.begin(), more.end());
}

Acts acts_of_stages(const QuestDef& quest) {
    Acts acts;
    for (const auto& stage : quest.stages) {
        append(acts, stage.second.then);
        for (const Branch& way : stage.second.ways) {
            append(acts, way.then);
        }
    }
    return acts;
}

template <class... Kinds>
bool is_one_of(const Test& tested) {
    return (std::holds_alternative<Kinds>(tested) || ...);
}

/// Whether it goes on holding, once it does, while the hero stands still and these acts are done.
bool stays_open(const Requirement& requirement, const Acts& acts) {
    const auto stays = [&](const Test& tested) {
        if (const auto* has = std::get_if<test::Has>(&tested)) {
            return !moves_item<act::Take>(acts, has->item);
        }
        if (std::holds_alternative<test::Money>(tested)) {
            return first_of<act::Pay>(acts) == nullptr;
        }
        return is_one_of<test::Class, test::Flag, test::Reached, test::Begun, test::Done,
                         test::Failed, test::Skill, test::Fallen, test::Here>(tested);
    };
    return requirement.none.empty() && std::ranges::all_of(requirement.all, stays);
}

std::vector<Move> moves_from(QuestRef quest, const Stage& stage, const Acts& of_quest) {
    std::vector<Move> moves;
    if (stage.ends) {
        return moves;
    }
    for (const Act& each : stage.then) {
        if (const auto* advance = std::get_if<act::Advance>(&each)) {
            moves.push_back({{advance->quest, advance->stage}});
        }
    }
    if (std::ranges::any_of(moves, [&](const Move& move) { return move.to.first == quest; })) {
        return moves;
    }
    for (const Branch& way : stage.ways) {
        if (stays_open(way.requirement, of_quest)) {
            moves.push_back({{quest, way.to}, &way});
        }
        if (way.requirement.empty()) {
            return moves;
        }
    }
    const bool is_errand =
        stage.verb == Verb::talk ||
        (stage.verb == Verb::fetch && moves_item<act::Take>(of_quest, stage.item));
    if (!stage.next.empty() && !is_errand) {
        moves.push_back({{quest, stage.next}});
    }
    return moves;
}

Moves all_moves(const Content& content) {
    Moves moves;
    for (const QuestRef quest : content.all<QuestDef>()) {
        const Acts acts = acts_of_stages(content[quest]);
        for (const auto& [name, stage] : content[quest].stages) {
            moves[{quest, name}] = moves_from(quest, stage, acts);
        }
    }
    return moves;
}

/// The stages that lie one or more links on.
StageIds linked_to(const StageId& start, std::map<StageId, StageIds>& links) {
    StageIds reached;
    std::vector<StageId> waiting{start};
    while (!waiting.empty()) {
        const StageIds& next = links[waiting.back()];
        waiting.pop_back();
        for (const StageId& stage : next) {
            if (reached.insert(stage).second) {
                waiting.push_back(stage);
            }
        }
    }
    return reached;
}

/// Each set of stages that all lead to one another.
std::set<StageIds> loops_in(const Moves& moves) {
    std::map<StageId, StageIds> onward;
    std::map<StageId, StageIds> back;
    for (const auto& [from, list] : moves) {
        for (const Move& move : list) {
            onward[from].insert(move.to);
            back[move.to].insert(from);
        }
    }
    std::set<StageIds> loops;
    for (const auto& entry : moves) {
        StageIds loop = linked_to(entry.first, onward);
        if (loop.contains(entry.first)) {
            const StageIds before = linked_to(entry.first, back);
            std::erase_if(loop, [&](const StageId& stage) { return !before.contains(stage); });
            loops.insert(loop);
        }
    }
    return loops;
}

/// What is done on coming to a stage of the loop, and on going on round it.
Acts acts_at(const Content& content, const Moves& moves, const StageIds& loop, const StageId& id) {
    Acts acts = content[id.first].stages.at(id.second).then;
    for (const Move& move : moves.at(id)) {
        if (move.way != nullptr && loop.contains(move.to)) {
            append(acts, move.way->then);
        }
    }
    return acts;
}

bool brings_about(const Acts& acts, const Test& tested) {
    const Overloaded by_acts{
        [&](const test::Flag& flag) {
            return has_act<act::Flag>(
                acts, [&](const act::Flag& set) { return set.value == flag.value; });
        },
        [&](const test::Has& has) { return moves_item<act::Give>(acts, has.item); },
        [&](const test::Money& /*each*/) { return first_of<act::Earn>(acts) != nullptr; },
        [&](const test::Skill& /*each*/) { return first_of<act::Teach>(acts) != nullptr; },
        [&](const test::Honour& /*each*/) { return first_of<act::Deed>(acts) != nullptr; },
        [](const auto& /*other*/) { return false; }};
    return std::visit(by_acts, tested);
}

/// Whether going round opens a way out, as when it pays only until the purse is full.
bool stops_itself(const Content& content, const StageIds& loop, const Acts& acts) {
    return std::ranges::any_of(loop, [&](const StageId& id) {
        const auto leads_out = [&](const Branch& way) {
            return !loop.contains({id.first, way.to}) &&
                   std::ranges::any_of(way.requirement.all,
                                       [&](const Test& each) { return brings_about(acts, each); });
        };
        const QuestDef& quest = content[id.first];
        return std::ranges::any_of(quest.ways, leads_out) ||
               std::ranges::any_of(quest.stages.at(id.second).ways, leads_out);
    });
}

/// The tag of the first act that adds something to the game, or nothing.
std::string_view gain_in(const Acts& acts) {
    const Overloaded tag_of{[](const act::Give& each) { return each.tag; },
                            [](const act::Earn& each) { return each.tag; },
                            [](const act::Experience& each) { return each.tag; },
                            [](const act::Place& each) { return each.tag; },
                            [](const auto& /*other*/) { return std::string_view{}; }};
    for (const Act& each : acts) {
        if (const std::string_view tag = std::visit(tag_of, each); !tag.empty()) {
            return tag;
        }
    }
    return {};
}

} // namespace

void check_quest_loops(const Content& content, const Sources& sources) {
    const Moves moves = all_moves(content);
    for (const StageIds& loop : loops_in(moves)) {
        Acts round;
        for (const StageId& id : loop) {
            append(round, acts_at(content, moves, loop, id));
        }
        if (first_of<act::Win>(round) != nullptr || stops_itself(content, loop, round)) {
            continue;
        }
        for (const StageId& id : loop) {
            if (const auto gain = gain_in(acts_at(content, moves, loop, id)); !gain.empty()) {
                stage_spot(source_of(content, sources, id.first), id.second)
                    .fail(fmt::format("the stage \"{}\" comes round again by itself, so its `{}` "
                                      "would repeat without end",
                                      id.second, gain));
            }
        }
    }
}

} // namespace andon::content
