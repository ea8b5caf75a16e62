// The questions that are put before the hero does something to regret.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// The question to put before the hero attacks these: one is no foe, or it would cost honour.
Objection confirm_if_costly(const ReadContext& rules, std::span<const Actor* const> victims,
                            bool by_magic);
/// The same, before a deed that hurts nobody.
Objection confirm_if_costly(const ReadContext& rules, std::span<const content::DeedRef> deeds);
/// Before something that would burn or blast whoever is this near. The hero is taken to know that.
Objection confirm_if_others_near(const ReadContext& rules, Pos centre, std::optional<int> radius);

/// Before the hero, or someone who is no foe, is put on a cell.
Objection confirm_if_dangerous(const ReadContext& rules, const Actor& moved, Pos to);

} // namespace andon::rules
