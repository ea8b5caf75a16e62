// Striking, sparing and stealing.
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/combat.hpp"
#include "rules/fire.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/progress.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

int bash(RuleContext& rules, Actor& actor, Pos pos) {
    const content::TerrainDef& terrain = rules.terrain(pos);
    const int force = attacks_of(rules.content, actor).front().attack->damage.roll(rules.rng);
    const bool breaks = rules.rng.below(terrain.toughness) < force;
    report(rules, actor,
           fmt::format("{} the {}.", breaks ? "break" : "chip at", terrain.look.name));
    if (breaks) {
        shatter(rules, pos);
    }
    act_suspiciously(rules, actor);
    make_noise(rules, {actor.pos, rules.tuning.noise.boulder, Sound::clatter, &actor,
                       "something breaking"});
    return 1;
}

/// Coins from the purse if there are any, else something loose from the pack.
std::optional<Item> pilfer(RuleContext& rules, Actor& victim) {
    const auto kinds = rules.content.all<content::ItemDef>();
    const auto* coin = find_where(kinds, [&](content::ItemRef kind) {
        return rules.content[kind].is(ItemTrait::money) && rules.content[kind].price == 1;
    });
    if (rules.is_hero(victim) && rules.player.money > 0 && coin != nullptr) {
        const int taken = (rules.player.money + 1) / 2;
        rules.player.money -= taken;
        return make_item(rules, *coin, taken);
    }
    std::string letters;
    for (const Item& item : victim.pack) {
        if (!item.worn && !rules.content[item.kind].is(ItemTrait::relic)) {
            letters += item.letter;
        }
    }
    return letters.empty() ? std::nullopt
                           : std::optional{take(rules, victim, rules.rng.pick(letters), 1)};
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Strike& strike) {
    if (!rules.level().area().contains(strike.target) ||
        !can_reach(rules, actor.pos, strike.target, reach_of(rules.content, actor))) {
        const bool adjacent = rules.level().area().contains(strike.target) &&
                              steps_between(actor.pos, strike.target) == 1;
        return Refused{adjacent ? "You cannot strike round the corner." : "That is out of reach."};
    }
    if (is_in(rules.content, actor, State::afraid)) {
        return Refused{"You are too afraid to strike. Back away, or throw something."};
    }
    const Actor* target = known_creature(rules, actor, strike.target);
    if (target == nullptr) {
        const bool breakable =
            steps_between(actor.pos, strike.target) == 1 && rules.terrain(strike.target).bashed;
        return breakable ? Objection{} : Refused{"You see nothing there to strike."};
    }
    return rules.is_hero(actor) ? confirm_if_costly(rules, {&target, 1}, false) : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Strike& strike) {
    Actor* target = rules.level().actors.at(strike.target);
    if (target == nullptr) {
        return bash(rules, actor, strike.target);
    }
    attack_in_melee(rules, actor, *target);
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Spare& spare) {
    const Actor* other = known_creature(rules, actor, actor.pos + spare.way);
    if (other == nullptr || other->mind.stance != world::Stance::yielded) {
        return Refused{"Nobody there has yielded."};
    }
    return NeedsConfirming{sentence(rules, *other, "have yielded. Accept, and spare them?")};
}

int perform(RuleContext& rules, Actor& actor, const action::Spare& spare) {
    rules::spare(rules, *rules.level().actors.at(actor.pos + spare.way));
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Steal& steal) {
    const Pos pos = actor.pos + steal.way;
    if (rules.kind_of(actor).strategy<content::strategy::Steal>() == nullptr ||
        known_creature(rules, actor, pos) == nullptr || !can_reach(rules, actor.pos, pos, 1)) {
        return Refused{"You cannot steal from there."};
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Steal& steal) {
    Actor& victim = *rules.level().actors.at(actor.pos + steal.way);
    actor.mind.has_stolen = true;
    if (const std::optional<Item> prize = pilfer(rules, victim)) {
        report(rules, actor,
               fmt::format("snatch {} from {}!", an_item(rules, *prize), the(rules, victim)),
               rules.is_hero(victim) ? Tone::harm : Tone::plain);
        give(rules, actor, *prize);
        give_offence(rules, actor, victim, Offence::theft);
    }
    return 1;
}

} // namespace andon::rules
