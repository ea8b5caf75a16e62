// Staying alive: stepping out of harm's way, healing and getting away.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

constexpr int retreat_turns = 15;
constexpr int any_distance = 1000;

Decision step_off_hazard(const BotContext& look) {
    const content::TerrainDef* ground = look.known.terrain(look.hero.pos);
    if (ground == nullptr || !ground->is_harmful()) {
        return std::nullopt;
    }
    const Direction* way = find_where(all_directions, [&](Direction each) {
        return pilot::can_step(look.known, each) &&
               look.known.creature_at(look.hero.pos + each) == nullptr;
    });
    return way != nullptr ? look.if_possible(action::Step{{*way}}) : std::nullopt;
}

Decision make_for_the_stairs(const BotContext& look, int within_steps) {
    const std::optional<Pos> stairs =
        look.known.open_air ? std::nullopt : pilot::nearest_exit(look.known, false);
    if (!stairs || steps_between(*stairs, look.hero.pos) > within_steps) {
        return std::nullopt;
    }
    const Decision step = *stairs == look.hero.pos
                              ? action::Climb{}
                              : action_of(pilot::travel_to(*stairs)(look.known));
    // Squeezing past a foe is no retreat.
    const auto* walk = step ? std::get_if<action::Step>(&*step) : nullptr;
    const auto is_beside_next = [&](const SeenCreature& other) {
        return BotContext::is_hunter(other) &&
               steps_between(other.pos, look.hero.pos + walk->way) <= 1;
    };
    if (walk != nullptr && std::ranges::any_of(look.known.creatures, is_beside_next)) {
        return std::nullopt;
    }
    return step ? look.if_blameless(*step) : std::nullopt;
}

/// Whether beating all who are after it, one by one, would cost more health than it has and can
/// get.
bool is_outmatched(const BotContext& look) {
    int reserve = look.hero.hp;
    for (const CarriedItem& item : look.hero.pack) {
        const auto* heal = content::first_of<effect::Heal>(look.kind_of(item).use);
        reserve += heal != nullptr ? std::min(item.count, 3) * heal->amount.least() / 2 : 0;
    }
    int turns_to_win = 0;
    bool can_outrun = !look.hero.stats.states.has(content::State::held);
    for (const SeenCreature& other : look.known.creatures) {
        if (const auto odds =
                BotContext::is_hunter(other) ? look.queries.matchup(other.pos) : std::nullopt;
            odds && odds->yours) {
            const int blow = std::max(
                100, odds->yours->hit * (odds->yours->least_damage + odds->yours->most_damage) / 2);
            turns_to_win += look.kind_of(other).hp * other.health / blow + 1;
            can_outrun =
                can_outrun && (look.kind_of(other).speed <= 100 || look.steps_to(other) > 3);
        }
    }
    // They fall as the fight goes on, and arts shorten it, so only about half of their blows are
    // struck.
    return can_outrun && look.health() < 60 && threat_within(look, 5) * turns_to_win / 2 > reserve;
}

Decision gamble(BotContext& look) {
    const CarriedItem* unknown = find_where(look.hero.pack, [&](const CarriedItem& item) {
        return look.kind_of(item).is(content::ItemTrait::appearance);
    });
    return unknown != nullptr ? Decision{action::Use{{unknown->letter}}} : std::nullopt;
}

} // namespace

Decision survive(BotContext& look) {
    if (const Decision step = step_off_hazard(look)) {
        return step;
    }
    if (!look.is_prudent()) {
        return std::nullopt;
    }
    if (look.is_hunted() && is_outmatched(look)) {
        look.memory.here.retreats_until = look.now + retreat_turns;
    }
    if (look.now < look.memory.here.retreats_until) {
        look.memory.here.last_foe.reset();
        const bool can_run = look.health() < 85 && look.hero.hp > 2 * threat_within(look, 1);
        if (const Decision step =
                can_run ? make_for_the_stairs(look, any_distance) : std::nullopt) {
            return step;
        }
    }
    if (!look.is_hunted() && !look.was_just_hurt()) {
        return std::nullopt;
    }
    if (look.memory.style == Style::stair_dancer && look.health() < 70 &&
        threat_within(look, 3) > 0) {
        if (const Decision step = make_for_the_stairs(look, 6)) {
            return step;
        }
    }
    const int threat = threat_within(look, 2);
    if (look.health() > 55 || (look.health() > 30 && look.hero.hp > 3 * threat)) {
        return std::nullopt;
    }
    const auto escape = [&] {
        const Decision art = threat > 0 ? look.use_art_that<effect::Vanish>() : std::nullopt;
        return art || threat == 0 ? art : look.use_item_that<effect::Vanish>();
    };
    // A salve is wasted if the next round of blows would undo it.
    Decision choice = threat * 4 > look.hero.max_hp ? escape() : std::nullopt;
    choice = choice ? choice : look.use_art_that<effect::Heal>();
    choice = choice ? choice : look.use_item_that<effect::Heal>();
    choice = choice ? choice : escape();
    choice = choice || threat == 0 ? choice : make_for_the_stairs(look, 1);
    return choice || look.hero.hp > 2 * threat ? choice : gamble(look);
}

} // namespace andon::bot
