// Follows one command for the player. It gathers what the hero perceives, has it narrated, and
// writes the words that a save keeps: messages, the ledger, a talk's remarks and the epitaph.
#pragma once

#include "rules/actions/actions.hpp"
#include "rules/loop/engine.hpp"
#include "view/notice.hpp"

namespace andon::game {

class Reporter {
public:
    /// `also` is given every true fact.
    explicit Reporter(rules::Observer also = {}) : also_(std::move(also)) {}

    /// The reporter must outlive it.
    rules::Observer observer();
    /// Once the command is over.
    view::Accepted finish(world::World& world);

private:
    void observe(rules::RuleContext& context, const view::Fact& fact);

    rules::Observer also_;
    view::Accepted report_;
    std::optional<std::size_t> talk_began_; ///< The first notice that came of talking.
    bool talk_resumed_ = false;
};

/// As the hero would have it, and in words.
view::Refused refusal_for_hero(const rules::ReadContext& context, view::Refusal refusal);
view::Reply reply_to(const rules::ReadContext& context, const rules::Objection& objection);

} // namespace andon::game
