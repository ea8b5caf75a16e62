// What rules are worth to a bot, from their profiles: how often each would go off, and to what end.
#include "bot/concerns.hpp"

#include "base/overloaded.hpp"

namespace andon::bot {

namespace {

namespace test = content::test;
using content::LanternTrait;
using content::Target;
using content::Trigger;

constexpr int per_damage = 14;

template <class Key>
using Weight = std::pair<Key, int>;

/// In a hundred turns of fighting. Any other is rare.
constexpr auto frequencies = std::to_array<Weight<Trigger>>({
    {Trigger::attacks, 100},   {Trigger::attacked, 100}, {Trigger::each_turn, 100},
    {Trigger::in_light, 85},   {Trigger::strikes, 70},   {Trigger::struck, 45},
    {Trigger::touched, 40},    {Trigger::dodges, 35},    {Trigger::kills, 20},
    {Trigger::approached, 20}, {Trigger::in_dark, 15},   {Trigger::step, 15},
    {Trigger::casts, 15},      {Trigger::noticed, 12},   {Trigger::waits, 12},
    {Trigger::opens, 10},      {Trigger::shutters, 10},  {Trigger::failing, 10},
    {Trigger::dazzles, 7},     {Trigger::shot_at, 10},
});
constexpr int rare = 3;

constexpr auto state_merits = std::to_array<Weight<content::State>>({
    {content::State::silver_touch, 20},
    {content::State::quick_shutter, 8},
    {content::State::veiled, 6},
    {content::State::quiet_blows, 6},
    {content::State::sees_through, 4},
    {content::State::sees_hidden, 3},
    {content::State::silent, 3},
    {content::State::hands_full, -6},
    {content::State::dull_silver, -10},
});

constexpr auto optic_merits = std::to_array<Weight<LanternTrait>>({
    {LanternTrait::piercing, 20},
    {LanternTrait::shaded, 22},
    {LanternTrait::pole, 18},
    {LanternTrait::twin, 14},
    {LanternTrait::steady, 10},
    {LanternTrait::glareless, 4},
    {LanternTrait::stiff, -4},
    {LanternTrait::no_wide, -4},
    {LanternTrait::narrow, -6},
    {LanternTrait::dim, -60},
    {LanternTrait::dark, -200},
});

int frequency_of(Trigger trigger) {
    const auto found = std::ranges::find(frequencies, trigger, &Weight<Trigger>::first);
    return found != frequencies.end() ? found->second : rare;
}

/// A percentage, in a fight.
int likelihood_of(const content::Test& each) {
    const Overloaded likelihood{[](const test::Against& is) {
                                    return is.value == content::CreatureTrait::spirit ||
                                                   is.value == content::CreatureTrait::person
                                               ? 45
                                               : 10;
                                },
                                [](const test::Beset& is) { return is.value > 1 ? 20 : 70; },
                                [](const test::Hurt& is) { return is.value * 2 / 3; },
                                [](const test::InLight& /*is*/) { return 88; },
                                [](const test::OtherRoused& /*is*/) { return 88; },
                                [](const test::OtherHunts& /*is*/) { return 85; },
                                [](const test::OtherAsleep& /*is*/) { return 5; },
                                [](const test::Beside& /*is*/) { return 80; },
                                [](const test::OtherBright& /*is*/) { return 75; },
                                [](const test::Bright& /*is*/) { return 40; },
                                [](const test::Walled& /*is*/) { return 25; },
                                [](const test::Lamps& /*is*/) { return 25; },
                                [](const test::OtherShadowed& /*is*/) { return 60; },
                                [](const test::OtherIs& /*is*/) { return 18; },
                                [](const test::OtherUnaware& /*is*/) { return 12; },
                                [](const test::Wet& /*is*/) { return 3; },
                                [](const auto& /*other*/) { return 50; }};
    return std::visit(likelihood, each);
}

int mean_of(Dice dice) {
    return (dice.least() + dice.most()) / 2;
}

/// To whoever has it.
int merit_of_condition(const BotContext& context, const content::effect::Inflict& inflict) {
    constexpr int turns_that_matter = 3;
    constexpr int worst = -45;
    const content::ConditionDef& kind = context.content[inflict.condition];
    const EffectProfile tick =
        content::profile(context.content, kind.reactions, Trigger::each_turn);
    int merit = merit_of(kind.stats) + kind.speed / 2 -
                (kind.light && kind.harmful ? 3 * kind.light->radius : 0);
    merit += (tick.healing ? mean_of(*tick.healing) : 0) * per_damage;
    merit -= (tick.damage ? mean_of(tick.damage->amount) : 0) * per_damage;
    return std::max(worst, merit) * std::min(inflict.turns, turns_that_matter) * inflict.chance /
           100;
}

/// To the bot, whether it falls on the bot or on a foe.
int merit_of_effect(const BotContext& context, const content::Effect& effect, bool on_foe) {
    const EffectProfile does = content::profile(context.content, effect);
    int to_target = (does.healing ? mean_of(*does.healing) * 10 : 0) + does.ki * 20 + does.oil / 2;
    to_target += does.inflicts ? merit_of_condition(context, *does.inflicts) : 0;
    to_target -= does.damage ? mean_of(does.damage->amount) *
                                   (does.damage->spirits_only ? per_damage / 2 : per_damage)
                             : 0;
    to_target -= does.blow ? does.blow->percent * 7 / 10 : 0;
    int merit = on_foe ? -to_target : to_target;
    merit += (does.summons ? 120 : 0) + (does.moves_target ? 30 : 0) + (does.calms ? 30 : 0) +
             (does.rewinds ? 40 : 0);
    merit += (does.brightens ? 30 : 0) + (does.informs ? 3 : 0) + (does.changes_ground ? 10 : 0);
    return merit - (does.draws_attention ? 25 : 0) - (does.darkens && !on_foe ? 70 : 0);
}

int merit_of_reaction(const BotContext& context, const content::Reaction& reaction) {
    int likelihood = reaction.chance.value_or(100);
    for (const content::Test& each : reaction.requirement.all) {
        likelihood = likelihood * likelihood_of(each) / 100;
    }
    for (const content::Test& each : reaction.requirement.none) {
        likelihood = likelihood * (100 - likelihood_of(each)) / 100;
    }
    // In ten thousand turns. A long cooldown runs out between fights.
    constexpr int once_a_fight = 800;
    int times = frequency_of(reaction.on) * likelihood / (reaction.spends > 0 ? 2 : 1);
    if (reaction.cooldown > 0) {
        times = std::min(times, std::max(once_a_fight, 10'000 / reaction.cooldown));
    }
    const int edge = reaction.edge.accuracy + reaction.edge.damage - 100;
    int merit = reaction.on == Trigger::attacks ? edge : -edge;
    for (const content::Effect& each : reaction.on_self) {
        merit += merit_of_effect(context, each, false);
    }
    for (const content::Effect& each : reaction.effects) {
        merit += merit_of_effect(context, each, reaction.target != Target::self);
    }
    return merit * times / 10'000;
}

} // namespace

int merit_of(const content::Stats& stats) {
    using content::State;
    const bool crippling =
        stats.states.has_any({State::blind, State::held, State::afraid, State::stunned});
    int merit = stats.accuracy + stats.evasion + 9 * stats.armour + per_damage * stats.power +
                stats.ki + stats.focus / 3 + 2 * stats.dark_sight - (crippling ? 100 : 0);
    for (const auto& [state, worth] : state_merits) {
        merit += stats.states.has(state) ? worth : 0;
    }
    return merit;
}

int merit_of(const BotContext& context, const content::Reactions& reactions) {
    int merit = 0;
    for (const content::Reaction& reaction : reactions) {
        merit += merit_of_reaction(context, reaction);
    }
    return merit;
}

int merit_of(const BotContext& context, const content::Optics& optics) {
    int merit = 4 * optics.radius + 3 * optics.dazzle;
    merit += optics.oil < 100 ? (optics.oil - 100) / 5 : std::min(14, (optics.oil - 100) / 8);
    merit -= context.likes_beam() && !optics.allows(true) ? 16 : 0;
    for (const auto& [trait, worth] : optic_merits) {
        merit += optics.is(trait) ? worth : 0;
    }
    return merit;
}

} // namespace andon::bot
