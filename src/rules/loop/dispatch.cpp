#include "rules/loop/dispatch.hpp"

#include "rules/loop/debug_actions.hpp"
#include "rules/loop/leaving.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/foresight/dangers.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/talk_actions.hpp"

namespace andon::rules {

namespace {

bool keeps_cover(const Action& action) {
    return std::holds_alternative<action::Wait>(action) ||
           std::holds_alternative<action::Hide>(action) ||
           std::holds_alternative<action::Face>(action) ||
           std::holds_alternative<action::Learn>(action) ||
           std::holds_alternative<action::Mark>(action) ||
           std::holds_alternative<action::UndoMark>(action) ||
           std::holds_alternative<action::Pursue>(action);
}

/// Light helps against spirits and against what stirs under a lamp, so those are never asked about.
Objection confirm_kindling(const ReadContext& rules, Pos pos) {
    const Ticks* rises = find_in(rules.level().graves.stirred, pos);
    const auto is_living = [&](const Actor* foe) {
        return !rules.content[apparent_kind(rules, *foe)].is(CreatureTrait::spirit);
    };
    if (!rules.terrain(pos).is_dark_lamp() || (rises != nullptr && *rises > rules.now()) ||
        std::ranges::none_of(foes_in_view(rules), is_living)) {
        return std::nullopt;
    }
    return view::question::Kindling{rules.level().terrain_at(pos)};
}

} // namespace

Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action) {
    if (Objection vowed = check_vow(rules, actor, action)) {
        return vowed;
    }
    return std::visit(
        [&](const auto& each) -> Objection {
            if constexpr (requires { check(rules, actor, each); }) {
                return check(rules, actor, each);
            } else {
                return std::nullopt;
            }
        },
        action);
}

Objection check_command(const ReadContext& rules, const Action& asked) {
    const Actor& hero = *rules.hero();
    const Action action = intent_of(rules, hero, asked);
    if (Objection objection = check_action(rules, hero, action)) {
        return objection;
    }
    const auto* step = std::get_if<action::Step>(&asked);
    return step != nullptr && std::holds_alternative<action::Operate>(action)
               ? confirm_kindling(rules, hero.pos + step->way)
               : Objection{};
}

Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action) {
    actor.reeling = false;
    if (!keeps_cover(action)) {
        actor.hidden_since.reset();
    }
    // Reckoned first, because taking the stairs moves the actor to another level's roster.
    const Ticks one_turn = time_for(rules.content, actor, 1);
    return {one_turn.count *
            std::visit([&](const auto& each) { return perform(rules, actor, each); }, action)};
}

} // namespace andon::rules
