// Honour: vows that always count, and crimes that count when a witness gets away to tell of them.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// What the hero has just done.
void commit(RuleContext& rules, content::Conduct conduct);
void commit(RuleContext& rules, content::DeedRef deed);
/// What it would come to, counting only the watchers whom the hero knows of.
int foreseen_change(const ReadContext& rules, content::DeedRef deed);
/// "It would cost 3 honour: ...", or nothing if the hero knows of no cost.
std::optional<std::string> foreseen_cost(const ReadContext& rules,
                                         std::span<const content::DeedRef> deeds);
std::vector<content::DeedRef> deeds_of(const ReadContext& rules,
                                       std::span<const content::Conduct> conducts);

std::vector<content::Conduct> conduct_of_attack(const ReadContext& rules, const Actor& victim,
                                                bool by_magic);
/// Whether a blow that killed now would take a life that could have been spared.
bool could_be_spared(const ReadContext& rules, const Actor& victim);
/// Before the blow lands. Each victim is judged once in a command.
void judge_attack(RuleContext& rules, const Actor& attacker, const Actor& victim, bool by_magic);
/// The hero has killed or spared them.
void judge_victory(RuleContext& rules, const Actor& foe, content::Downfall how);

/// If it stands challenged and is still willing, the hero has run from it.
void forfeit_challenge(RuleContext& rules, Actor& foe);

/// Counts the deeds whose witnesses have got away. Done once, after each command.
void review_witnesses(RuleContext& rules);

/// In mon or in turns. It grows with each atonement.
int penance_due(const ReadContext& rules, content::Penance penance);
void atone(RuleContext& rules, content::Penance penance);
/// Takes back what a vigil was to earn.
void break_vigil(RuleContext& rules);

} // namespace andon::rules
