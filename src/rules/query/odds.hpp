// The figures of a fight. The rolls and the odds on screen both come from these.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// One swing, bite or missile.
struct Blow {
    Dice damage;
    const content::Effects* effects = nullptr;
    bool silver = false;
    int cells_flown = 0;
    int percent = 100; ///< These two are an art's.
    int accuracy = 0;
    std::string_view verb;
};

struct MeleeAttack {
    const content::Attack* attack = nullptr;
    int reach = 1;
    bool silver = false;

    Blow blow() const {
        return {.damage = attack->damage,
                .effects = &attack->effects,
                .silver = silver,
                .verb = attack->verb};
    }
};

/// Its natural attacks, with any weapon in place of the first.
std::vector<MeleeAttack> attacks_of(const Content& content, const Actor& actor);
/// Without those that lamplight has taken from it.
std::vector<MeleeAttack> attacks_now(const ReadContext& rules, const Actor& actor);
int reach_of(const Content& content, const Actor& actor);

/// Whether its kind cannot be hurt, or cannot act, where it stands now.
bool is_proof(const ReadContext& rules, const Actor& actor);
bool is_inert(const ReadContext& rules, const Actor& actor);
/// Both at once. Such a thing can be squeezed past, or it could block a passage for good.
bool is_mere_obstacle(const ReadContext& rules, const Actor& actor);

/// The hero never is: no single keypress should kill by surprise.
bool is_unaware(const ReadContext& rules, const Actor& target, const Actor& attacker);
/// What the odds depend on, besides the two who are fighting.
struct Situation {
    Brightness attacker_light = Brightness::bright;
    Brightness target_light = Brightness::bright;
    bool into_beam = false; ///< The attacker stands in the target's beam.
    bool unaware = false;
    bool proof = false;  ///< Nothing hurts the target.
    content::Edge edge;  ///< The attacker's, in melee,
    content::Edge guard; ///< the target's,
    content::Edge cover; ///< and what more it has against a missile.
};

struct Figures {
    int hit = 0;
    int damage_percent = 100;
    int armour = 0; ///< From nothing up to this much is taken off each blow.
    int power = 0;

    /// A blow that can hurt always does.
    int damage(int rolled, int absorbed) const {
        return rolled <= 0 || damage_percent == 0
                   ? 0
                   : std::max(1, ((rolled + power) * damage_percent + 50) / 100 - absorbed);
    }
};

Situation situation_of(const ReadContext& rules, const Actor& attacker, const Actor& target);
Figures figures_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation);
view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow);
view::Odds odds_of(const ReadContext& rules, const Actor& attacker, const Actor& target,
                   const Blow& blow, Situation situation);
/// With its first attack. Nothing if it has none.
std::optional<Blow> blow_of(const Content& content, const Actor& attacker,
                            const content::effect::Strike& art);

/// What is left of some harm after the target's resistance, and for a spirit, the dark.
int harm_after_resistance(const ReadContext& rules, const Actor& target, int amount,
                          content::Element element);

} // namespace andon::rules
