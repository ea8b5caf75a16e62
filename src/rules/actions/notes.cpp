// The player's own marks in the notebook. They take no time.
#include "rules/actions/actions.hpp"

#include "rules/query/notebook.hpp"

namespace andon::rules {

Objection check(const ReadContext& rules, const Actor& /*actor*/, const action::Mark& mark) {
    const world::Learning& learning = rules.world().player.learning;
    if (!learning.clues.contains(mark.appearance) || !rules.content.has(mark.kind)) {
        return Refusal{Code::no_such_page};
    }
    const auto before =
        candidates(rules.content, learning.clues, learning.marks).at(mark.appearance);
    std::vector<world::Belief> marks = learning.marks;
    marks.push_back({mark.appearance, mark.kind, mark.is});
    const auto after = candidates(rules.content, learning.clues, marks).at(mark.appearance);
    if (after.empty()) {
        return Refusal{Code::impossible_mark};
    }
    return after == before ? Refusal{Code::needless_mark} : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::Mark& mark) {
    rules.player.learning.marks.push_back({mark.appearance, mark.kind, mark.is});
    return 0;
}

Objection check(const ReadContext& rules, const Actor& /*actor*/,
                const action::UndoMark& /*undo*/) {
    return rules.world().player.learning.marks.empty() ? Refusal{Code::no_marks} : Objection{};
}

int perform(RuleContext& rules, Actor& /*actor*/, const action::UndoMark& /*undo*/) {
    rules.player.learning.marks.pop_back();
    return 0;
}

} // namespace andon::rules
