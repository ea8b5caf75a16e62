// Two rolls: to hit, then for damage. The odds on screen come from the same figures.
#pragma once

#include "rules/turn.hpp"
#include "view/queries.hpp"

#include <functional>

namespace andon::rules {

/// One swing, bite or missile.
struct Blow {
    Dice damage;
    const content::Effects* effects = nullptr;
    bool silver = false;
    int cells_flown = 0;
    int percent = 100; ///< These two are an art's.
    int accuracy = 0;
};

struct MeleeAttack {
    const content::Attack* attack = nullptr;
    bool silver = false;

    Blow blow() const { return {attack->damage, &attack->effects, silver}; }
};

/// Its natural attacks, with any weapon in place of the first.
std::vector<MeleeAttack> attacks_of(const Content& content, const Actor& actor);
int reach_of(const Content& content, const Actor& actor);
/// Near enough, with no corner or wall between. A long weapon reaches past whoever stands there.
bool can_reach(const ReadContext& rules, Pos from, Pos to, int reach);

/// The hero never is: no single keypress should kill by surprise.
bool is_unaware(const ReadContext& rules, const Actor& target, const Actor& attacker);
/// What the odds depend on, besides the two who are fighting.
struct Situation {
    bool attacker_dark = false;
    bool target_dark = false;
    bool unaware = false;
};

view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow);
view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation);
/// With its first attack. Nothing if it has none.
std::optional<Blow> blow_of(const Content& content, const Actor& attacker,
                            const content::effect::Strike& art);

/// Makes both rolls and wounds the target. Returns the damage, or nothing for a miss.
/// `narrate` is told the same first, so that its words come before the consequences.
std::optional<int> deliver(RuleContext& rules, Actor& attacker, Actor& target, const Blow& blow,
                           const std::function<void(std::optional<int>)>& narrate);

void attack_in_melee(RuleContext& rules, Actor& attacker, Actor& target);
void strike_with_art(RuleContext& rules, Actor& attacker, Actor& target,
                     const content::effect::Strike& art);

} // namespace andon::rules
