// The player's own marks in the notebook and the quest log. They take no time.
#include "rules/actions/actions.hpp"
#include "rules/notebook.hpp"
#include "rules/story/quest_log.hpp"

namespace andon::rules {

Objection object(const Setting& setting, const Actor& /*actor*/, const action::Mark& mark) {
    const world::Learning& learning = setting.world().player.learning;
    if (!learning.clues.contains(mark.guise) || !setting.content.has(mark.kind)) {
        return Refused{"The notebook has no such page."};
    }
    const auto before = candidates(setting.content, learning.clues, learning.marks).at(mark.guise);
    std::vector<world::Belief> marks = learning.marks;
    marks.push_back({mark.guise, mark.kind, mark.is});
    const auto after = candidates(setting.content, learning.clues, marks).at(mark.guise);
    if (after.empty()) {
        return Refused{"That cannot be, by what you have seen and marked."};
    }
    return after == before ? Refused{"That follows already."} : Objection{};
}

int perform(Turn& turn, Actor& /*actor*/, const action::Mark& mark) {
    turn.player.learning.marks.push_back({mark.guise, mark.kind, mark.is});
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/, const action::UndoMark& /*undo*/) {
    return setting.world().player.learning.marks.empty() ? Refused{"You have made no marks."}
                                                         : Objection{};
}

int perform(Turn& turn, Actor& /*actor*/, const action::UndoMark& /*undo*/) {
    turn.player.learning.marks.pop_back();
    return 0;
}

Objection object(const Setting& setting, const Actor& /*actor*/, const action::Pursue& pursue) {
    const std::vector<view::QuestNote> log = quest_log(setting);
    const bool open =
        pursue.index >= 0 && pursue.index < std::ssize(log) && log[pursue.index].objective;
    return open ? Objection{} : Refused{"There is nothing to be done about that."};
}

int perform(Turn& turn, Actor& /*actor*/, const action::Pursue& pursue) {
    const view::QuestNote note = quest_log(turn)[pursue.index];
    turn.story().pursued_quest = note.quest;
    turn.story().pursued_tale = note.tale;
    return 0;
}

} // namespace andon::rules
