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

int bash(Turn& turn, Actor& actor, Pos pos) {
    const content::TerrainDef& terrain = turn.terrain(pos);
    const int force = attacks_of(turn.content, actor).front().attack->damage.roll(turn.rng);
    const bool breaks = turn.rng.below(terrain.toughness) < force;
    report(turn, actor, fmt::format("{} the {}.", breaks ? "break" : "chip at", terrain.look.name));
    if (breaks) {
        shatter(turn, pos);
    }
    act_suspiciously(turn, actor);
    make_noise(
        turn, {actor.pos, turn.tuning.noise.boulder, Sound::clatter, &actor, "something breaking"});
    return 1;
}

/// Coins from the purse if there are any, else something loose from the pack.
std::optional<Item> pilfer(Turn& turn, Actor& victim) {
    const auto kinds = turn.content.all<content::ItemDef>();
    const auto* coin = find_where(kinds, [&](content::ItemRef kind) {
        return turn.content[kind].is(ItemTrait::money) && turn.content[kind].price == 1;
    });
    if (turn.is_hero(victim) && turn.player.money > 0 && coin != nullptr) {
        const int taken = (turn.player.money + 1) / 2;
        turn.player.money -= taken;
        return make_item(turn, *coin, taken);
    }
    std::string letters;
    for (const Item& item : victim.pack) {
        if (!item.worn && !turn.content[item.kind].is(ItemTrait::relic)) {
            letters += item.letter;
        }
    }
    return letters.empty() ? std::nullopt
                           : std::optional{take(turn, victim, turn.rng.pick(letters), 1)};
}

} // namespace

Objection object(const Setting& setting, const Actor& actor, const action::Strike& strike) {
    if (!setting.level().area().contains(strike.target) ||
        !can_reach(setting, actor.pos, strike.target, reach_of(setting.content, actor))) {
        const bool adjacent = setting.level().area().contains(strike.target) &&
                              steps_between(actor.pos, strike.target) == 1;
        return Refused{adjacent ? "You cannot strike round the corner." : "That is out of reach."};
    }
    if (is_in(setting.content, actor, State::afraid)) {
        return Refused{"You are too afraid to strike. Back away, or throw something."};
    }
    const Actor* target = known_creature(setting, actor, strike.target);
    if (target == nullptr) {
        const bool breakable =
            steps_between(actor.pos, strike.target) == 1 && setting.terrain(strike.target).bashed;
        return breakable ? Objection{} : Refused{"You see nothing there to strike."};
    }
    return setting.is_hero(actor) ? scruple(setting, {&target, 1}, false) : Objection{};
}

int perform(Turn& turn, Actor& actor, const action::Strike& strike) {
    Actor* target = turn.level().actors.at(strike.target);
    if (target == nullptr) {
        return bash(turn, actor, strike.target);
    }
    attack_in_melee(turn, actor, *target);
    return 1;
}

Objection object(const Setting& setting, const Actor& actor, const action::Spare& spare) {
    const Actor* other = known_creature(setting, actor, actor.pos + spare.way);
    if (other == nullptr || other->mind.stance != world::Stance::yielded) {
        return Refused{"Nobody there has yielded."};
    }
    return NeedsConfirming{sentence(setting, *other, "have yielded. Accept, and spare them?")};
}

int perform(Turn& turn, Actor& actor, const action::Spare& spare) {
    rules::spare(turn, *turn.level().actors.at(actor.pos + spare.way));
    return 1;
}

Objection object(const Setting& setting, const Actor& actor, const action::Steal& steal) {
    const Pos pos = actor.pos + steal.way;
    if (setting.kind_of(actor).strategy<content::strategy::Steal>() == nullptr ||
        known_creature(setting, actor, pos) == nullptr || !can_reach(setting, actor.pos, pos, 1)) {
        return Refused{"You cannot steal from there."};
    }
    return std::nullopt;
}

int perform(Turn& turn, Actor& actor, const action::Steal& steal) {
    Actor& victim = *turn.level().actors.at(actor.pos + steal.way);
    actor.mind.has_stolen = true;
    if (const std::optional<Item> prize = pilfer(turn, victim)) {
        report(turn, actor,
               fmt::format("snatch {} from {}!", an_item(turn, *prize), the(turn, victim)),
               turn.is_hero(victim) ? Tone::harm : Tone::plain);
        give(turn, actor, *prize);
        give_offence(turn, actor, victim, Offence::theft);
    }
    return 1;
}

} // namespace andon::rules
