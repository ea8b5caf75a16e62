// What a deed would come to in honour. story/honour.hpp counts it.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// What it would come to, counting only the watchers whom the hero knows of.
int foreseen_change(const ReadContext& rules, content::DeedRef deed);
/// Those of them that would cost honour, by the same reckoning.
std::vector<content::DeedRef> costly_deeds(const ReadContext& rules,
                                           std::span<const content::DeedRef> deeds);
std::vector<content::DeedRef> deeds_of(const ReadContext& rules,
                                       std::span<const content::Conduct> conducts);

std::vector<content::Conduct> conduct_of_attack(const ReadContext& rules, const Actor& victim,
                                                bool by_magic);
/// Whether a blow that killed now would take a life that could have been spared.
bool could_be_spared(const ReadContext& rules, const Actor& victim);

/// In mon or in turns. It grows with each atonement.
int penance_due(const ReadContext& rules, content::Penance penance);

/// Whether it binds this hero, and has not been counted as often as it can be.
bool still_counts(const ReadContext& rules, content::DeedRef deed);
bool is_citizen(const ReadContext& rules, const content::CreatureDef& kind);
/// Those who see the hero, and would tell. `as_known`, it is by what the hero sees of them.
std::vector<const Actor*> onlookers(const ReadContext& rules, bool as_known);
bool is_helpless(const ReadContext& rules, const Actor& victim);
std::optional<content::Conduct> conduct_of_killing(const ReadContext& rules, const Actor& foe,
                                                   const content::CreatureDef& kind, bool helpless);

} // namespace andon::rules
