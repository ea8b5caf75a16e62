// Which task in the log comes next.
#include "base/hash.hpp"
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using view::QuestNote;

constexpr int check_interval = 20;
constexpr int turns_for_an_errand = 700;
constexpr int worth_a_detour = 30;

bool is_prologue(const BotContext& context, const QuestNote& note) {
    return contains(context.content.tuning.start.quests, note.quest);
}

bool is_on_the_way(const BotContext& context, const QuestNote& errand) {
    const view::Objective& objective = *errand.objective;
    const int* spent = find_in(context.memory.errand_turns, errand.quest);
    return context.is_careful() && (spent == nullptr || *spent < turns_for_an_errand) &&
           context.known.level == view::LevelKey{objective.place, objective.depth} &&
           (!context.known.on_overworld() ||
            (objective.goal && steps_between(*objective.goal, context.hero.pos) <= worth_a_detour));
}

bool is_worth_doing(const BotContext& context, const QuestNote& note, bool past_prologue) {
    if (!note.quest || !note.objective) {
        return false;
    }
    return note.side ? is_on_the_way(context, note)
                     : !(past_prologue && is_prologue(context, note));
}

} // namespace

bool is_easy_errand(const content::QuestDef& quest) {
    return std::ranges::none_of(quest.stages,
                                [](const auto& stage) { return stage.second.turns > 0; });
}

Decision choose_task(BotContext& context) {
    const view::Objective* present = context.known.objective();
    if (present == nullptr ||
        (context.now % check_interval != 0 && present->task == context.memory.task)) {
        return std::nullopt;
    }
    context.memory.task = present->task;
    const std::vector<QuestNote> log = context.queries.quest_log();
    const bool past_prologue = std::ranges::any_of(log, [&](const QuestNote& note) {
        return is_prologue(context, note) && note.result == content::Result::done;
    });
    // An errand at hand, then the quest that the others serve, then the rest as the seed has them.
    const QuestNote* best = find_least(log, [&](const QuestNote& note) {
        if (!is_worth_doing(context, note, past_prologue)) {
            return std::pair{3, std::uint64_t{0}};
        }
        const int urgency = context.content[note.quest].order == 0 ? 1 : 2;
        return std::pair{note.side ? 0 : urgency,
                         mix(context.memory.taste, hash_text(context.content.key(note.quest)))};
    });
    if (best == nullptr || !is_worth_doing(context, *best, past_prologue)) {
        return std::nullopt;
    }
    if (best->side) {
        // In a town an errand is soon done, unless it is a matter of waiting for someone.
        context.memory.errand_turns[best->quest] +=
            check_interval * (context.known.in_town ? 5 : 1);
    }
    return best->objective->task != present->task
               ? Decision{action::Pursue{{static_cast<int>(best - log.data())}}}
               : std::nullopt;
}

} // namespace andon::bot
