// The questions that are put before the hero does something to regret.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// The question to put before the hero attacks these: one is no foe, or it would cost honour.
Objection confirm_if_costly(const ReadContext& rules, std::span<const Actor* const> victims,
                            bool by_magic);
/// The same, before a deed that hurts nobody.
Objection confirm_if_costly(const ReadContext& rules, std::span<const content::DeedRef> deeds);

} // namespace andon::rules
