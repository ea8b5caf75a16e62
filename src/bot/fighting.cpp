// Picking fights, and where to stand in them.
#include "bot/concerns.hpp"
#include "pilot/engage.hpp"

namespace andon::bot {

namespace {

using view::Attitude;

constexpr int patience_turns = 25;
constexpr int turns_ignoring_foes = 40;

bool is_worth_a_fight(const BotContext& context, const SeenCreature& other) {
    const int steps = context.steps_to(other);
    if (other.attitude != Attitude::hostile) {
        return other.witness && context.memory.style == PlayStyle::silencer;
    }
    if (other.proof && (other.inert || !other.after_hero ||
                        context.kind_of(other).is(content::CreatureTrait::rooted))) {
        return false;
    }
    if (other.sought && context.known.objective()->verb == content::Verb::talk && other.talks &&
        !other.after_hero) {
        return false;
    }
    if (context.would_lapse_by(content::Lapse::killing) && !context.is_spirit(other)) {
        return other.after_hero && steps <= context.hero.reach;
    }
    if (context.now < context.memory.here.ignores_foes_until) {
        return steps <= 1 && other.after_hero && !other.proof;
    }
    if (other.after_hero || !context.is_careful() ||
        (context.memory.goal && context.memory.goal->task == content::Task::defeat)) {
        return true;
    }
    const content::CreatureDef& kind = context.kind_of(other);
    if (context.memory.resting || context.health() < 75) {
        return false;
    }
    // A sleeping man is left alone, unless the class's vows allow otherwise.
    const bool vow_forbids =
        kind.is(content::CreatureTrait::person) && context.memory.style != PlayStyle::silencer &&
        std::ranges::any_of(context.content.table<content::DeedDef>().defs,
                            [&](const content::DeedDef& deed) {
                                return deed.on == content::Conduct::strike_helpless &&
                                       contains(deed.classes, context.hero.role);
                            });
    if (context.memory.goal && (context.memory.goal->unseen || context.memory.goal->untouched)) {
        return false;
    }
    return other.sought || (!vow_forbids && steps <= 6 && kind.hp <= context.hero.hp * 3 / 2);
}

Decision accept_surrender(BotContext& context) {
    const SeenCreature* beaten = find_where(context.known.creatures, [](const SeenCreature& other) {
        return other.attitude == Attitude::yielded;
    });
    if (beaten == nullptr || context.now < context.memory.here.ignores_foes_until) {
        return std::nullopt;
    }
    if (context.steps_to(*beaten) != 1) {
        return step_towards(context, beaten->pos);
    }
    int& spoke = context.memory.spoke_at[beaten->handle];
    if (spoke != context.now) {
        if (const Decision talk = context.if_possible(action::Talk{{beaten->pos}})) {
            spoke = context.now;
            return talk;
        }
    }
    return context.if_possible(action::Spare{{direction_towards(context.hero.pos, beaten->pos)}});
}

/// From how many cells one could be struck, standing there.
int exposure_at(const BotContext& context, Pos pos) {
    const auto is_open = [&](Direction way) {
        const content::TerrainDef* terrain = context.known.terrain(pos + way);
        return terrain == nullptr || terrain->is_walkable();
    };
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction way) {
        return is_open(way) && !pilot::cuts_known_corner(context.known, pos, way);
    }));
}

/// Against several, it backs into the narrowest place that it can reach before they do.
Decision retreat_to_chokepoint(const BotContext& context) {
    constexpr int furthest = 9;
    const auto is_roused = [](const SeenCreature& other) {
        return other.attitude == Attitude::hostile && other.awareness > view::Awareness::calm;
    };
    if (!context.is_careful() || !context.is_hunted() ||
        std::ranges::count_if(context.known.creatures, is_roused) < 2 ||
        threat_within(context, furthest) * 10 < context.hero.hp ||
        context.memory.here.fruitless_turns > 2 * furthest) {
        return std::nullopt;
    }
    const auto footing = [&](Pos pos) {
        const content::TerrainDef* terrain = context.known.terrain(pos);
        if (terrain == nullptr) {
            return Footing::wall();
        }
        const bool open = terrain->is_safe_to_walk() && !terrain->is_closed_door() &&
                          context.known.creature_at(pos) == nullptr;
        return Footing{.passable = open, .has_corners = terrain->has_corners()};
    };
    const PathRules rules{.window = Rect::around(context.hero.pos, furthest), .footing = footing};
    const Grid<int> walk = distance_map(rules, {&context.hero.pos, 1}, furthest);
    const auto drawback = [&](Pos pos) {
        return 4 * std::max(2, exposure_at(context, pos)) + walk[pos];
    };
    Pos best = context.hero.pos;
    for (const Pos pos : walk.area()) {
        const auto is_nearer = [&](const SeenCreature& other) {
            return is_roused(other) && steps_between(other.pos, pos) <= walk[pos];
        };
        if (walk[pos] > 0 && drawback(pos) < drawback(best) && exposure_at(context, pos) <= 3 &&
            std::ranges::none_of(context.known.creatures, is_nearer)) {
            best = pos;
        }
    }
    if (best == context.hero.pos) {
        return std::nullopt;
    }
    const std::optional<Path> path = find_path(rules, context.hero.pos, best);
    if (!path) {
        return std::nullopt;
    }
    return context.if_unopposed(action::Step{{direction_towards(context.hero.pos, path->back())}});
}

Decision lunge_at(const BotContext& context, const SeenCreature& foe) {
    const Direction way = direction_towards(context.hero.pos, foe.pos);
    const bool lunges = std::ranges::any_of(context.hero.pack, [&](const CarriedItem& item) {
        const std::optional<content::Attack>& attack = context.kind_of(item).attack;
        return item.worn && attack && attack->shape == content::AttackShape::lunge;
    });
    const Pos between = context.hero.pos + way;
    return lunges && BotContext::is_pursuer(foe) && between + way == foe.pos &&
                   context.known.creature_at(between) == nullptr
               ? context.if_unopposed(action::Step{{way}})
               : std::nullopt;
}

Decision attack(BotContext& context, const SeenCreature& foe) {
    if (const Decision flash = dazzle(context, foe)) {
        return flash;
    }
    Decision blow = context.if_possible(action::Strike{{foe.pos}});
    const bool is_gentle =
        context.would_lapse_by(content::Lapse::killing) && !context.is_spirit(foe);
    if (context.is_careful() && (foe.after_hero || !blow) && !is_gentle) {
        if (const Decision better = best_art_or_item(context, foe, blow.has_value())) {
            return better;
        }
    }
    if (blow) {
        return blow;
    }
    if (const Decision step = lunge_at(context, foe)) {
        return step;
    }
    // Whoever steps into reach gives up the first blow.
    const std::optional<Pos> before = context.memory.here.last_foe;
    const bool comes = foe.awareness == view::Awareness::hunting && foe.after_hero &&
                       !context.was_just_hurt() && before != foe.pos &&
                       context.memory.here.fruitless_turns < 8;
    if (context.is_careful() && comes) {
        return aim_at(context, foe).value_or(action::Wait{});
    }
    const Decision step = action_of(pilot::engage(context.known, foe));
    return step ? context.if_possible(*step) : std::nullopt;
}

} // namespace

Decision fight(BotContext& context) {
    LevelState& here = context.memory.here;
    std::vector<const SeenCreature*> foes;
    for (const SeenCreature& other : context.known.creatures) {
        if (is_worth_a_fight(context, other)) {
            foes.push_back(&other);
        }
    }
    // Of those in reach, the one nearest to falling. A beam follows the blow, so with one it is a
    // spirit first.
    std::ranges::stable_sort(foes, {}, [&](const SeenCreature* foe) {
        return std::tuple{!foe->after_hero, foe->proof,
                          std::max(context.hero.reach, context.steps_to(*foe)),
                          context.uses_beam() && !context.is_spirit(*foe),
                          context.kind_of(*foe).hp * foe->health};
    });
    Decision choice = foes.empty() ? std::nullopt : retreat_to_chokepoint(context);
    for (const SeenCreature* foe : foes) {
        if (choice) {
            break;
        }
        choice = attack(context, *foe);
        if (choice) {
            here.last_foe = foe->pos;
        }
    }
    if (!choice) {
        choice = accept_surrender(context);
    }
    if (choice && ++here.fruitless_turns > patience_turns) {
        here.ignores_foes_until = context.now + turns_ignoring_foes;
        here.fruitless_turns = 0;
        here.last_foe.reset();
    }
    return choice;
}

} // namespace andon::bot
