// Picking fights, and choosing between blows, missiles and arts by the odds on the screen.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::first_of;
using view::Attitude;

constexpr int patience_turns = 25;
constexpr int sulk_turns = 40;

/// In hundredths of a point.
int expected(const view::Odds& odds) {
    return odds.hit * (odds.least_damage + odds.most_damage) / 2;
}

struct Option {
    Decision action;
    int worth = 0;
};

struct Fight {
    const BotContext& look;
    const SeenCreature& foe;
    int foe_health; ///< In hundredths of a point, as all worth is.
    int blow;       ///< What a turn in melee is worth.
    bool is_hard;

    /// Past what would kill it, more is wasted.
    int capped(int worth) const { return std::min(worth, foe_health * 3 / 2); }

    int worth_of_afflicting(const content::Effects& effects) const {
        const auto* inflict = first_of<effect::Inflict>(effects);
        const bool tells =
            inflict != nullptr && is_hard && look.content[inflict->condition].harmful &&
            !contains(foe.conditions, inflict->condition) &&
            (!inflict->spirits_only || look.kind_of(foe).is(content::CreatureTrait::spirit));
        return tells ? blow * 3 / 2 * inflict->chance / 100 : 0;
    }

    int worth_of_boon(const content::Effects& effects) const {
        const auto* inflict = first_of<effect::Inflict>(effects);
        if (inflict == nullptr || !is_hard || look.content[inflict->condition].harmful ||
            std::ranges::count(look.hero.conditions, inflict->condition,
                               &view::ActiveCondition::kind) > 0) {
            return 0;
        }
        const content::ConditionDef& boon = look.content[inflict->condition];
        const bool helps = merit_of(boon.stats) >= 10 || boon.speed > 0 ||
                           (first_of<effect::Heal>(boon.each_turn) != nullptr &&
                            look.health() < 70 && look.steps_to(foe) > 2);
        return helps ? blow * 2 : 0;
    }

    Option art(const view::Art& known_art) const {
        const content::SpellDef& spell = look.content[known_art.spell];
        const action::Cast cast{known_art.spell, foe.pos};
        // One that leaves a double behind is a way out, and no attack.
        if (known_art.obstacle || spell.turns > 1 ||
            first_of<effect::Vanish>(spell.burst) != nullptr) {
            return {};
        }
        if (first_of<effect::Summon>(spell.burst) != nullptr) {
            const bool fights =
                !look.content[first_of<effect::Summon>(spell.burst)->monster].attacks.empty();
            return {cast, is_hard && fights &&
                                  std::ranges::none_of(look.known.creatures, &SeenCreature::servant)
                              ? blow * 3
                              : 0};
        }
        if (spell.aim == content::Aim::self && spell.radius == 0) {
            return {cast, worth_of_boon(spell.effects) + worth_of_boon(spell.on_caster)};
        }
        const view::Trajectory aim = look.queries.trajectory(known_art.spell, foe.pos);
        if (!contains(aim.area, foe.pos)) {
            return {};
        }
        const auto* bind = first_of<effect::Bind>(spell.effects);
        const content::CreatureDef& kind = look.kind_of(foe);
        if (bind != nullptr && foe.health <= bind->below &&
            kind.is(content::CreatureTrait::spirit) &&
            !kind.traits.has_any(
                {content::CreatureTrait::unique, content::CreatureTrait::rooted}) &&
            foe.looks_like != look.content.tuning.tales.hunter) {
            return {cast, foe_health * 2};
        }
        const auto foes = static_cast<int>(
            std::ranges::count_if(look.known.creatures, [&](const SeenCreature& other) {
                return BotContext::is_hunter(other) && contains(aim.area, other.pos);
            }));
        const int strikes = std::max(1, static_cast<int>(std::ranges::count_if(
                                            spell.effects, [](const content::Effect& each) {
                                                return std::holds_alternative<effect::Strike>(each);
                                            })));
        const int worth = capped(aim.odds ? expected(*aim.odds) * strikes : 0) +
                          worth_of_afflicting(spell.effects);
        // Ki that is running low is kept for healing and for hard fights.
        const bool spare_ki = is_hard || (look.hero.ki - known_art.cost) * 3 >= look.hero.stats.ki;
        return {cast, spare_ki ? worth * std::max(1, foes) * 9 / 10 : 0};
    }

    Option item(const CarriedItem& carried) const {
        const content::ItemDef& kind = look.kind_of(carried);
        if (!carried.ready_missile || kind.light) {
            return {action::Use{{carried.letter}}, worth_of_boon(kind.use)};
        }
        const view::Trajectory aim = look.queries.trajectory(carried.letter, foe.pos);
        const bool is_dear = kind.missile->breaks > 50 && kind.price >= 15;
        if (!aim.odds || aim.cells.back() != foe.pos || aim.odds->hit < 40 ||
            (is_dear && !is_hard)) {
            return {};
        }
        int worth =
            expected(*aim.odds) + worth_of_afflicting(kind.missile->effects) * aim.odds->hit / 100;
        const auto* harm = first_of<effect::Harm>(kind.missile->effects);
        if (harm != nullptr &&
            (!harm->spirits_only || look.kind_of(foe).is(content::CreatureTrait::spirit))) {
            worth += expected({aim.odds->hit, harm->amount.least(), harm->amount.most()});
        }
        return {action::Throw{carried.letter, foe.pos},
                capped(worth) * 8 / 10 / kind.missile->turns};
    }
};

Decision best_trick(const BotContext& look, const SeenCreature& foe, bool in_reach) {
    const view::Matchup matchup = look.queries.matchup(foe.pos).value_or(view::Matchup{});
    const CarriedItem* weapon = find_where(look.hero.pack, [&](const CarriedItem& item) {
        return item.worn && look.kind_of(item).attack;
    });
    const int blow =
        std::max(100, expected(matchup.yours.value_or(view::Odds{})) *
                          (weapon != nullptr ? look.kind_of(*weapon).attack->blows : 1));
    const int health = look.kind_of(foe).hp * foe.health;
    const int cost = threat_within(look, 6) * (health / blow + 1);
    const Fight fight{look, foe, health, blow,
                      foe.after_hero && (cost * 5 > look.hero.hp * 2 || health > 4 * blow)};
    Option best{{}, in_reach ? fight.capped(blow) : 100};
    const auto weigh = [&](const Option& option) {
        best = option.worth > best.worth && look.if_blameless(*option.action) ? option : best;
    };
    for (const view::Art& art : look.queries.arts()) {
        weigh(fight.art(art));
    }
    for (const CarriedItem& item : look.hero.pack) {
        weigh(fight.item(item));
    }
    return best.action;
}

bool is_worth_a_fight(const BotContext& look, const SeenCreature& other) {
    const int steps = look.steps_to(other);
    if (other.attitude != Attitude::hostile) {
        return other.witness && look.memory.style == Style::silencer;
    }
    const view::Objective* aim = look.known.objective();
    if (look.is_target(other) && aim->verb == content::Verb::talk && other.talks &&
        !other.after_hero) {
        return false;
    }
    if (look.now < look.memory.here.ignores_foes_until) {
        return steps <= 1 && other.after_hero;
    }
    if (other.after_hero || !look.is_prudent()) {
        return true;
    }
    const content::CreatureDef& kind = look.kind_of(other);
    if (look.memory.resting || look.health() < 75) {
        return false;
    }
    // A sleeping man is left alone, unless the class's vows allow otherwise.
    const bool sworn =
        kind.is(content::CreatureTrait::person) && look.memory.style != Style::silencer &&
        std::ranges::any_of(look.content.table<content::DeedDef>().defs,
                            [&](const content::DeedDef& deed) {
                                return deed.on == content::Conduct::strike_helpless &&
                                       contains(deed.classes, look.hero.role);
                            });
    return look.is_target(other) || (!sworn && steps <= 6 && kind.hp <= look.hero.hp * 3 / 2);
}

Decision accept_surrender(BotContext& look) {
    const SeenCreature* beaten = find_where(look.known.creatures, [](const SeenCreature& other) {
        return other.attitude == Attitude::yielded;
    });
    if (beaten == nullptr || look.now < look.memory.here.ignores_foes_until) {
        return std::nullopt;
    }
    const Direction way = direction_towards(look.hero.pos, beaten->pos);
    int& spoke = look.memory.spoke_at[beaten->name];
    if (const Decision talk =
            spoke != look.now ? look.if_possible(action::Talk{{beaten->pos}}) : std::nullopt) {
        spoke = look.steps_to(*beaten) == 1 ? look.now : spoke;
        return look.steps_to(*beaten) == 1 ? talk
                                           : action_of(pilot::travel_to(beaten->pos)(look.known));
    }
    return look.steps_to(*beaten) == 1 ? look.if_possible(action::Spare{{way}})
                                       : action_of(pilot::travel_to(beaten->pos)(look.known));
}

/// From how many cells one could be struck, standing there.
int exposure_at(const BotContext& look, Pos pos) {
    const auto is_open = [&](Direction way) {
        const content::TerrainDef* terrain = look.known.terrain(pos + way);
        return terrain == nullptr || terrain->is_walkable();
    };
    const auto is_corner = [&](Direction way) {
        const content::TerrainDef* terrain = look.known.terrain(pos + way);
        return terrain != nullptr && terrain->has_corners();
    };
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction way) {
        return is_open(way) &&
               !(is_diagonal(way) && (is_corner(turned(way, 1)) || is_corner(turned(way, -1))));
    }));
}

/// Against several, it backs into the narrowest place that it can reach before they do.
Decision give_ground(const BotContext& look) {
    constexpr int furthest = 9;
    const auto is_roused = [](const SeenCreature& other) {
        return other.attitude == Attitude::hostile && other.awareness > view::Awareness::calm;
    };
    if (!look.is_prudent() || !look.is_hunted() ||
        std::ranges::count_if(look.known.creatures, is_roused) < 2 ||
        threat_within(look, furthest) * 10 < look.hero.hp ||
        look.memory.here.fruitless_turns > 2 * furthest) {
        return std::nullopt;
    }
    const PathRules rules{Rect::around(look.hero.pos, furthest), [&](Pos pos) {
                              const content::TerrainDef* terrain = look.known.terrain(pos);
                              const bool open = terrain != nullptr && terrain->is_safe_to_walk() &&
                                                !terrain->is_closed_door();
                              return Footing{open && look.known.creature_at(pos) == nullptr,
                                             terrain == nullptr || terrain->has_corners()};
                          }};
    const Grid<int> walk = distance_map(rules, {&look.hero.pos, 1}, furthest);
    const auto drawback = [&](Pos pos) {
        return 4 * std::max(2, exposure_at(look, pos)) + walk[pos];
    };
    Pos best = look.hero.pos;
    for (const Pos pos : walk.area()) {
        const auto is_nearer = [&](const SeenCreature& other) {
            return is_roused(other) && steps_between(other.pos, pos) <= walk[pos];
        };
        if (walk[pos] > 0 && drawback(pos) < drawback(best) && exposure_at(look, pos) <= 3 &&
            std::ranges::none_of(look.known.creatures, is_nearer)) {
            best = pos;
        }
    }
    const std::optional<Path> path =
        best != look.hero.pos ? find_path(rules, look.hero.pos, best) : std::nullopt;
    return path ? look.if_blameless(action::Step{{direction_towards(look.hero.pos, path->back())}})
                : std::nullopt;
}

Decision attack(BotContext& look, const SeenCreature& foe) {
    Decision blow = look.if_possible(action::Strike{{foe.pos}});
    if (const Decision trick = look.is_prudent() && (foe.after_hero || !blow)
                                   ? best_trick(look, foe, blow.has_value())
                                   : std::nullopt) {
        return trick;
    }
    if (blow) {
        return blow;
    }
    // Whoever steps into reach gives up the first blow.
    const std::optional<Pos> before = look.memory.here.last_foe;
    const bool comes = foe.awareness == view::Awareness::hunting && foe.after_hero &&
                       !look.was_just_hurt() && before != foe.pos &&
                       look.memory.here.fruitless_turns < 8;
    if (look.is_prudent() && comes) {
        return action::Wait{};
    }
    const Decision step = action_of(pilot::engage(look.known, foe));
    return step ? look.if_possible(*step) : std::nullopt;
}

} // namespace

int threat_within(const BotContext& look, int steps) {
    int threat = 0;
    for (const SeenCreature& other : look.known.creatures) {
        if (BotContext::is_hunter(other) && look.steps_to(other) <= steps) {
            for (const view::Odds& odds :
                 look.queries.matchup(other.pos).value_or(view::Matchup{}).theirs) {
                threat += expected(odds) * look.kind_of(other).speed / 100;
            }
        }
    }
    return (threat + 99) / 100;
}

Decision fight(BotContext& look) {
    LevelWits& here = look.memory.here;
    std::vector<const SeenCreature*> foes;
    for (const SeenCreature& other : look.known.creatures) {
        if (is_worth_a_fight(look, other)) {
            foes.push_back(&other);
        }
    }
    // Of those in reach, the one nearest to falling.
    std::ranges::stable_sort(foes, {}, [&](const SeenCreature* foe) {
        return std::tuple{!foe->after_hero, std::max(look.hero.reach, look.steps_to(*foe)),
                          look.kind_of(*foe).hp * foe->health};
    });
    Decision choice = foes.empty() ? std::nullopt : give_ground(look);
    for (const SeenCreature* foe : foes) {
        if (!choice && (choice = attack(look, *foe))) {
            here.last_foe = foe->pos;
        }
    }
    choice = choice ? choice : accept_surrender(look);
    if (choice && ++here.fruitless_turns > patience_turns) {
        here.ignores_foes_until = look.now + sulk_turns;
        here.fruitless_turns = 0;
        here.last_foe.reset();
    }
    return choice;
}

} // namespace andon::bot
