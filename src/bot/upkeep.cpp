// What is seen to between fights: skills, gear, oil, rest and finding out what things are.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

constexpr int refills_below = 100;
constexpr int longest_rest = 1500;
constexpr int furthest_lamp = 45;
constexpr std::size_t roomy_pack = view::pack_slots - 4;

int merit_of(const BotContext& context, const content::Rank& rank) {
    int merit = bot::merit_of(rank.stats) + bot::merit_of(context, rank.reactions);
    for (const content::SpellRef art : rank.arts) {
        const EffectProfile profile = context.profile(context.content[art].effects);
        if (heals(profile)) {
            merit += 25;
        } else {
            merit += profile.damage || profile.blow ? 12 : 3;
        }
    }
    return merit;
}

Decision lighten_pack(BotContext& context) {
    if (context.hero.letters_used() <= roomy_pack) {
        return std::nullopt;
    }
    const CarriedItem* least = find_least(context.hero.pack, [&](const CarriedItem& item) {
        return std::pair{!view::is_pack_letter(item.letter), worth_of(context, item)};
    });
    return action::Drop{{least->letter}};
}

/// One that outlasts its time is being renewed, and is not worth waiting out.
bool has_passing_ailment(BotContext& context) {
    constexpr int brief = 20;
    if (std::ranges::none_of(context.hero.conditions, [&](const view::ActiveCondition& each) {
            const content::ConditionDef& kind = context.content[each.kind];
            return kind.harmful && !kind.quiet && each.turns_left > 0 && each.turns_left < brief;
        })) {
        context.memory.well_at = context.now;
        return false;
    }
    return context.now - context.memory.well_at <= brief;
}

Decision rest_up(BotContext& context) {
    // With lanterns to spare, it can afford to rest fully.
    constexpr int spare_lanterns = 15;
    const bool always = context.memory.style == PlayStyle::always_rests ||
                        context.known.calendar.lanterns > spare_lanterns;
    const int ki = context.hero.stats.ki == 0 ? 100 : context.hero.ki * 100 / context.hero.stats.ki;
    const bool ailing = has_passing_ailment(context);
    const bool needed =
        always ? context.health() < 100 || ki < 100 : context.health() < 90 || ki < 50;
    const bool rested = context.health() >= 97 && ki >= 85;
    if (!context.memory.resting) {
        context.memory.rest_began = context.now;
    }
    context.memory.resting = needed || (context.memory.resting && !rested);
    // Something is draining it as fast as it recovers, so it must get up and go on.
    if (context.memory.resting && context.now - context.memory.rest_began > longest_rest) {
        return std::nullopt;
    }
    // What a gaze keeps renewing will not wear off while its owner is in view.
    if (!context.memory.resting && (!ailing || context.known.nearest_foe() != nullptr)) {
        return std::nullopt;
    }
    Decision choice = context.memory.resting ? go_to_rest(context, furthest_lamp) : std::nullopt;
    // Wounds heal as fast on the move, so slow rest is for those who dare not go on.
    if (!choice && context.memory.resting && !context.hero.rests_quickly && !always &&
        context.health() >= 80 && ki >= 40) {
        context.memory.resting = false;
        return std::nullopt;
    }
    if (!choice && context.health() < 70 && ki > 80) {
        choice = context.use_art_that(heals);
    }
    if (!choice && ki < 50 && context.health() > 70) {
        choice = context.use_art_that(restores_ki);
    }
    return choice.value_or(action::Wait{});
}

Decision try_unknown_item(BotContext& context) {
    const CarriedItem* unknown = find_where(context.hero.pack, [&](const CarriedItem& item) {
        return context.kind_of(item).is(content::ItemTrait::appearance) &&
               !context.memory.tried.contains(item.looks_like);
    });
    if (unknown == nullptr || !context.known.creatures.empty() || context.hero.level < 3 ||
        context.health() < 90) {
        return std::nullopt;
    }
    context.memory.tried.insert(unknown->looks_like);
    return action::Use{{unknown->letter}};
}

} // namespace

Decision learn_skill(BotContext& context) {
    if (context.hero.skill_points == 0) {
        return std::nullopt;
    }
    std::vector<view::SkillNote> open = context.queries.skills();
    std::erase_if(open, [](const view::SkillNote& note) { return note.obstacle.has_value(); });
    const view::SkillNote* best = find_least(open, [&](const view::SkillNote& note) {
        return -merit_of(context, context.content[note.skill].ranks[note.rank]);
    });
    return best != nullptr ? Decision{action::Learn{best->skill}} : std::nullopt;
}

Decision do_upkeep(BotContext& context) {
    if (context.is_hunted() && context.now >= context.memory.here.ignores_foes_until) {
        return std::nullopt;
    }
    const CarriedItem* lantern = context.known.lantern();
    Decision choice = lantern != nullptr && lantern->turns_left < refills_below
                          ? context.use_item_that(refuels)
                          : std::nullopt;
    if (!choice) {
        choice = first_decision(context, outfit, lighten_pack);
    }
    // Whatever is hurting it from out of sight, standing still is no answer.
    if (choice || !context.is_careful() || context.was_just_hurt()) {
        return choice;
    }
    choice = first_decision(context, rest_up, try_unknown_item);
    const bool is_low = lantern != nullptr && lantern->turns_left < refills_below;
    return !choice && is_low && context.known.nearest_foe() == nullptr &&
                   !context.known.on_overworld()
               ? take_oil_from_lamp(context)
               : choice;
}

} // namespace andon::bot
