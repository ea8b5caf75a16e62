// The player's own marks in the notebook and the quest log. They take no time.
#include "rules/actions/actions.hpp"
#include "rules/notebook.hpp"
#include "rules/story/quest_log.hpp"

namespace andon::rules {

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Mark& mark) {
    const world::Learning& learning = rules.world().player.learning;
    if (!learning.clues.contains(mark.appearance) || !rules.content.has(mark.kind)) {
        return Refused{"The notebook has no such page."};
    }
    const auto before =
        candidates(rules.content, learning.clues, learning.marks).at(mark.appearance);
    std::vector<world::Belief> marks = learning.marks;
    marks.push_back({mark.appearance, mark.kind, mark.is});
    const auto after = candidates(rules.content, learning.clues, marks).at(mark.appearance);
    if (after.empty()) {
        return Refused{"That cannot be, by what you have seen and marked."};
    }
    return after == before ? Refused{"That follows already."} : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Mark& mark) {
    rules.player.learning.marks.push_back({mark.appearance, mark.kind, mark.is});
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::UndoMark& /*undo*/) {
    return rules.world().player.learning.marks.empty() ? Refused{"You have made no marks."}
                                                       : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::UndoMark& /*undo*/) {
    rules.player.learning.marks.pop_back();
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Pursue& pursue) {
    const std::vector<view::QuestNote> log = quest_log(rules);
    const bool open =
        pursue.index >= 0 && pursue.index < std::ssize(log) && log[pursue.index].objective;
    return open ? Objection{} : Refused{"There is nothing to be done about that."};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Pursue& pursue) {
    const view::QuestNote note = quest_log(rules)[pursue.index];
    rules.story().pursued_quest = note.quest;
    rules.story().pursued_tale = note.tale;
    return 0;
}

} // namespace andon::rules
