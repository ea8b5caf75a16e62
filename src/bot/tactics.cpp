// Choosing between a blow, a missile and an art, by the odds on the screen.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

struct Candidate {
    Decision action;
    int worth = 0;
};

struct FightAppraisal {
    const BotContext& context;
    const SeenCreature& foe;
    int foe_health; ///< In hundredths of a point, as all worth is.
    int blow;       ///< What a turn in melee is worth.
    bool is_hard;

    /// Past what would kill it, more is wasted.
    int capped(int worth) const { return std::min(worth, foe_health * 3 / 2); }

    int worth_of_afflicting(const content::Effects& effects) const {
        const std::optional<content::effect::Inflict> inflict = context.profile(effects).inflicts;
        const bool takes_effect =
            inflict && is_hard && context.content[inflict->condition].harmful &&
            !contains(foe.conditions, inflict->condition) &&
            (!inflict->spirits_only || context.kind_of(foe).is(content::CreatureTrait::spirit));
        return takes_effect ? blow * 3 / 2 * inflict->chance / 100 : 0;
    }

    int worth_of_boon(const content::Effects& effects) const {
        const std::optional<content::effect::Inflict> inflict = context.profile(effects).inflicts;
        if (!inflict || !is_hard || context.content[inflict->condition].harmful ||
            std::ranges::count(context.hero.conditions, inflict->condition,
                               &view::ActiveCondition::kind) > 0) {
            return 0;
        }
        const content::ConditionDef& boon = context.content[inflict->condition];
        const bool regenerates =
            heals(content::profile(context.content, boon.reactions, content::Trigger::each_turn));
        const bool helps = merit_of(boon.stats) >= 10 || boon.speed > 0 ||
                           (regenerates && context.health() < 70 && context.steps_to(foe) > 2);
        return helps ? blow * 2 : 0;
    }

    Candidate art(const view::Art& known_art) const {
        const content::SpellDef& spell = context.content[known_art.spell];
        const action::Cast cast{known_art.spell, foe.pos};
        // One that leaves a double behind is a way out, and no attack.
        if (known_art.obstacle || spell.turns > 1 || escapes(context.profile(spell.burst))) {
            return {};
        }
        if (const content::CreatureRef servant = context.profile(spell.burst).summons) {
            const bool fights = !context.content[servant].attacks.empty();
            const bool has_servant =
                std::ranges::any_of(context.known.creatures, &SeenCreature::servant);
            return {cast, is_hard && fights && !has_servant ? blow * 3 : 0};
        }
        if (spell.aim == content::Aim::self && spell.radius == 0) {
            return {cast, worth_of_boon(spell.effects) + worth_of_boon(spell.on_caster)};
        }
        const view::Trajectory path = context.queries.trajectory(known_art.spell, foe.pos);
        if (!contains(path.area, foe.pos)) {
            return {};
        }
        const EffectProfile on_target = context.profile(spell.effects);
        const content::CreatureDef& kind = context.kind_of(foe);
        if (on_target.binds_below && foe.health <= *on_target.binds_below &&
            kind.is(content::CreatureTrait::spirit) &&
            !kind.traits.has_any(
                {content::CreatureTrait::unique, content::CreatureTrait::rooted}) &&
            !kind.stalks) {
            return {cast, foe_health * 2};
        }
        const auto foes = static_cast<int>(
            std::ranges::count_if(context.known.creatures, [&](const SeenCreature& other) {
                return BotContext::is_pursuer(other) && contains(path.area, other.pos);
            }));
        const int strikes = std::max(1, on_target.blows);
        const int worth = capped(path.odds ? expected_damage(*path.odds) * strikes : 0) +
                          worth_of_afflicting(spell.effects);
        // Ki that is running low is kept for healing and for hard fights.
        const bool spare_ki =
            is_hard || (context.hero.ki - known_art.cost) * 3 >= context.hero.stats.ki;
        return {cast, spare_ki ? worth * std::max(1, foes) * 9 / 10 : 0};
    }

    Candidate item(const CarriedItem& carried) const {
        const content::ItemDef& kind = context.kind_of(carried);
        if (!carried.ready_missile || kind.light) {
            return {action::Use{{carried.letter}}, worth_of_boon(kind.use)};
        }
        const view::Trajectory path = context.queries.trajectory(carried.letter, foe.pos);
        const bool is_costly = kind.missile->breaks > 50 && kind.price >= 15;
        if (!path.odds || path.cells.back() != foe.pos || path.odds->hit < 40 ||
            (is_costly && !is_hard)) {
            return {};
        }
        int worth = expected_damage(*path.odds) +
                    worth_of_afflicting(kind.missile->effects) * path.odds->hit / 100;
        const std::optional<content::Damage> harm = context.profile(kind.missile->effects).damage;
        if (harm &&
            (!harm->spirits_only || context.kind_of(foe).is(content::CreatureTrait::spirit))) {
            worth += expected_damage({path.odds->hit, harm->amount.least(), harm->amount.most()});
        }
        return {action::Throw{carried.letter, foe.pos},
                capped(worth) * 8 / 10 / kind.missile->turns};
    }
};

} // namespace

int expected_damage(const view::Odds& odds) {
    return odds.hit * (odds.least_damage + odds.most_damage) / 2;
}

int threat_within(const BotContext& context, int steps) {
    int threat = 0;
    for (const SeenCreature& other : context.known.creatures) {
        if (BotContext::is_pursuer(other) && context.steps_to(other) <= steps) {
            for (const view::Odds& odds :
                 context.queries.matchup(other.pos).value_or(view::Matchup{}).theirs) {
                threat += expected_damage(odds) * context.kind_of(other).speed / 100;
            }
        }
    }
    return (threat + 99) / 100;
}

Decision best_art_or_item(const BotContext& context, const SeenCreature& foe, bool in_reach) {
    const view::Matchup matchup = context.queries.matchup(foe.pos).value_or(view::Matchup{});
    const CarriedItem* weapon = find_where(context.hero.pack, [&](const CarriedItem& item) {
        return item.worn && context.kind_of(item).attack;
    });
    const int blow =
        std::max(100, expected_damage(matchup.yours.value_or(view::Odds{})) *
                          (weapon != nullptr ? context.kind_of(*weapon).attack->blows : 1));
    const int health = context.kind_of(foe).hp * foe.health;
    const int cost = threat_within(context, 6) * (health / blow + 1);
    const bool is_hard = foe.after_hero && (cost * 5 > context.hero.hp * 2 || health > 4 * blow);
    const FightAppraisal fight{
        .context = context, .foe = foe, .foe_health = health, .blow = blow, .is_hard = is_hard};
    Candidate best{{}, in_reach ? fight.capped(blow) : 100};
    const auto weigh = [&](const Candidate& candidate) {
        if (candidate.worth > best.worth && context.if_unopposed(*candidate.action)) {
            best = candidate;
        }
    };
    for (const view::Art& art : context.queries.arts()) {
        weigh(fight.art(art));
    }
    for (const CarriedItem& item : context.hero.pack) {
        weigh(fight.item(item));
    }
    return best.action;
}

} // namespace andon::bot
