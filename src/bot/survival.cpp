// Staying alive: stepping out of harm's way, healing and getting away.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

constexpr int retreat_turns = 15;
constexpr int any_distance = 1000;

Decision step_off_hazard(const BotContext& context) {
    const content::TerrainDef* ground = context.known.terrain(context.hero.pos);
    if (ground == nullptr || !ground->is_harmful()) {
        return std::nullopt;
    }
    const Direction* way = find_where(all_directions, [&](Direction each) {
        return pilot::can_step(context.known, each) &&
               context.known.creature_at(context.hero.pos + each) == nullptr;
    });
    return way != nullptr ? context.if_possible(action::Step{{*way}}) : std::nullopt;
}

Decision make_for_the_stairs(const BotContext& context, int within_steps) {
    const std::optional<Pos> stairs =
        context.known.open_air ? std::nullopt : pilot::nearest_exit(context.known, false);
    if (!stairs || steps_between(*stairs, context.hero.pos) > within_steps) {
        return std::nullopt;
    }
    const Decision step =
        *stairs == context.hero.pos ? action::Climb{} : step_towards(context, *stairs);
    // Squeezing past a foe is no retreat.
    const auto* walk = step ? std::get_if<action::Step>(&*step) : nullptr;
    const auto is_beside_next = [&](const SeenCreature& other) {
        return BotContext::is_pursuer(other) &&
               steps_between(other.pos, context.hero.pos + walk->way) <= 1;
    };
    if (walk != nullptr && std::ranges::any_of(context.known.creatures, is_beside_next)) {
        return std::nullopt;
    }
    return step ? context.if_unopposed(*step) : std::nullopt;
}

/// Whether beating all who are after it, one by one, would cost more health than it has and can
/// get.
bool is_outmatched(const BotContext& context) {
    int reserve = context.hero.hp;
    for (const CarriedItem& item : context.hero.pack) {
        if (const std::optional<Dice> healing =
                context.profile(context.kind_of(item).use).healing) {
            reserve += std::min(item.count, 3) * healing->least() / 2;
        }
    }
    int turns_to_win = 0;
    bool can_outrun = !context.hero.stats.states.has(content::State::held);
    for (const SeenCreature& other : context.known.creatures) {
        if (!BotContext::is_pursuer(other)) {
            continue;
        }
        if (const auto odds = context.queries.matchup(other.pos); odds && odds->yours) {
            const int blow = std::max(100, expected_damage(*odds->yours));
            turns_to_win += context.kind_of(other).hp * other.health / blow + 1;
            can_outrun =
                can_outrun && (context.kind_of(other).speed <= 100 || context.steps_to(other) > 3);
        }
    }
    // They fall as the fight goes on, and arts shorten it, so only about half of their blows are
    // struck.
    return can_outrun && context.health() < 60 &&
           threat_within(context, 5) * turns_to_win / 2 > reserve;
}

Decision use_unknown_item(BotContext& context) {
    const CarriedItem* unknown = find_where(context.hero.pack, [&](const CarriedItem& item) {
        return context.kind_of(item).is(content::ItemTrait::appearance);
    });
    return unknown != nullptr ? Decision{action::Use{{unknown->letter}}} : std::nullopt;
}

Decision vanish(const BotContext& context) {
    if (const Decision art = context.use_art_that(escapes)) {
        return art;
    }
    return context.use_item_that(escapes);
}

Decision heal_self(const BotContext& context) {
    if (const Decision art = context.use_art_that(heals)) {
        return art;
    }
    return context.use_item_that(heals);
}

Decision heal_or_escape(BotContext& context, int threat) {
    if (threat == 0) {
        return heal_self(context);
    }
    // A salve is wasted if the next round of blows would undo it.
    Decision choice = threat * 4 > context.hero.max_hp ? first_decision(context, vanish, heal_self)
                                                       : first_decision(context, heal_self, vanish);
    if (!choice) {
        choice = make_for_the_stairs(context, 1);
    }
    if (!choice && context.hero.hp <= 2 * threat) {
        choice = use_unknown_item(context);
    }
    return choice;
}

} // namespace

Decision sidestep(BotContext& context) {
    const auto is_threatened = [&](Pos pos) {
        return context.known.marker_at(pos, view::MarkerKind::strike) != nullptr;
    };
    if (!context.is_careful() || !is_threatened(context.hero.pos)) {
        return std::nullopt;
    }
    std::vector<Direction> ways;
    for (const Direction way : all_directions) {
        const Pos pos = context.hero.pos + way;
        if (pilot::can_step(context.known, way) && !is_threatened(pos) &&
            context.known.creature_at(pos) == nullptr &&
            !context.known.terrain(pos)->is_closed_door() &&
            context.if_unopposed(action::Step{{way}})) {
            ways.push_back(way);
        }
    }
    // It stays close, to strike while the foe recovers.
    const SeenCreature* foe = context.known.nearest_foe();
    const Direction* best = find_least(ways, [&](Direction way) {
        return foe != nullptr ? squared_distance(context.hero.pos + way, foe->pos) : 0;
    });
    return best != nullptr ? Decision{action::Step{{*best}}} : std::nullopt;
}

Decision survive(BotContext& context) {
    if (const Decision step = step_off_hazard(context)) {
        return step;
    }
    if (!context.is_careful()) {
        return std::nullopt;
    }
    if (context.is_hunted() && is_outmatched(context)) {
        context.memory.here.retreats_until = context.now + retreat_turns;
    }
    if (context.now < context.memory.here.retreats_until) {
        context.memory.here.last_foe.reset();
        const bool can_run =
            context.health() < 85 && context.hero.hp > 2 * threat_within(context, 1);
        if (const Decision step =
                can_run ? make_for_the_stairs(context, any_distance) : std::nullopt) {
            return step;
        }
    }
    if (!context.is_hunted() && !context.was_just_hurt()) {
        return std::nullopt;
    }
    if (context.memory.style == PlayStyle::stair_dancer && context.health() < 70 &&
        threat_within(context, 3) > 0) {
        if (const Decision step = make_for_the_stairs(context, 6)) {
            return step;
        }
    }
    const int threat = threat_within(context, 2);
    if (context.health() > 55 || (context.health() > 30 && context.hero.hp > 3 * threat)) {
        return std::nullopt;
    }
    return heal_or_escape(context, threat);
}

} // namespace andon::bot
