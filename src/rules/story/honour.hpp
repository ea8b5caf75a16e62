// Honour: vows that always count, and crimes that count when a witness gets away to tell of them.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// What the hero has just done.
void commit(Turn& turn, content::Conduct conduct);
void commit(Turn& turn, content::DeedRef deed);
/// What it would come to, counting only the watchers whom the hero knows of.
int foreseen_change(const Setting& setting, content::DeedRef deed);
/// "It would cost 3 honour: ...", or nothing if the hero knows of no cost.
std::optional<std::string> foreseen_cost(const Setting& setting,
                                         std::span<const content::DeedRef> deeds);
std::vector<content::DeedRef> deeds_of(const Setting& setting,
                                       std::span<const content::Conduct> conducts);

std::vector<content::Conduct> conduct_of_attack(const Setting& setting, const Actor& victim,
                                                bool by_magic);
/// Whether a blow that killed now would take a life that could have been spared.
bool could_be_spared(const Setting& setting, const Actor& victim);
/// Before the blow lands. Each victim is judged once in a command.
void judge_attack(Turn& turn, const Actor& attacker, const Actor& victim, bool by_magic);
/// The hero has killed or spared them.
void judge_victory(Turn& turn, const Actor& foe, content::Downfall how);

/// If it stands challenged and is still willing, the hero has run from it.
void forfeit_challenge(Turn& turn, Actor& foe);

/// Counts the deeds whose witnesses have got away. Done once, after each command.
void review_witnesses(Turn& turn);

/// In mon or in turns. It grows with each atonement.
int penance_due(const Setting& setting, content::Penance penance);
void atone(Turn& turn, content::Penance penance);
/// Takes back what a vigil was to earn.
void break_vigil(Turn& turn);

} // namespace andon::rules
