#include "pilot/auto_actions.hpp"

#include "pilot/path_follower.hpp"

namespace andon::pilot {

namespace {

namespace action = view::action;
using content::ItemTrait;

constexpr int longest_run = 60;

std::optional<int> index_underfoot(const Knowledge& knowledge, const auto& is_wanted) {
    const auto pile = knowledge.pile(knowledge.hero.pos);
    const auto found = std::ranges::find_if(pile, is_wanted);
    return found != pile.end() ? std::optional{static_cast<int>(found - pile.begin())}
                               : std::nullopt;
}

Move set_out_for(const Knowledge& knowledge, PathFollower& follower, Pos goal) {
    std::optional<Path> route = route_to(knowledge, goal);
    if (const content::TerrainDef* hazard =
            route ? nullptr : hazard_barring(knowledge, [&](Pos pos) { return pos == goal; })) {
        return Stop{"The only way there is over the " + hazard->look.name + "."};
    }
    return follower.start(knowledge, std::move(route), "You know no way there.");
}

std::string why_exploring_ends(const Knowledge& knowledge, const PickUpRules& rules,
                               const std::function<bool(Pos)>& is_wanted) {
    const view::RememberedItem* left = nullptr;
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        for (const view::RememberedItem& item : pile) {
            const bool outranks =
                left == nullptr || (*knowledge.content)[item.looks_like].is(ItemTrait::relic);
            if (outranks && rules.wants(knowledge, item) && !rules.fetch(knowledge, item) &&
                !is_in_a_house(knowledge, pos)) {
                left = &item;
            }
        }
    }
    const content::TerrainDef* hazard = hazard_barring(knowledge, is_wanted);
    const std::string reason =
        hazard != nullptr ? "What is left to explore lies beyond the " + hazard->look.name + "."
                          : "There is nothing more to explore on foot.";
    return left != nullptr ? reason + " Your pack is too full to fetch " + left->name + "."
                           : reason;
}

/// Which of the neighbouring cells are open. A run ends where this changes.
unsigned openings(const Knowledge& knowledge) {
    unsigned bits = 0;
    for (const Direction way : straight_directions) {
        const content::TerrainDef* terrain = knowledge.terrain(knowledge.hero.pos + way);
        bits = bits << 1U | (terrain != nullptr && terrain->is_walkable() ? 1U : 0U);
    }
    return bits;
}

} // namespace

view::Action once_free(const Knowledge& knowledge, const view::Action& next) {
    const auto holds_for_now = [&](const view::ActiveCondition& each) {
        return each.turns_left > 0 &&
               (*knowledge.content)[each.kind].stats.states.has(content::State::held);
    };
    return std::holds_alternative<action::Step>(next) &&
                   std::ranges::any_of(knowledge.hero.conditions, holds_for_now)
               ? action::Wait{}
               : next;
}

std::optional<int> money_underfoot(const Knowledge& knowledge) {
    return index_underfoot(knowledge, [&](const view::RememberedItem& item) {
        return (*knowledge.content)[item.looks_like].is(ItemTrait::money) &&
               !is_in_a_house(knowledge, knowledge.hero.pos);
    });
}

AutoAction explore(PickUpRules rules) {
    return [rules, follower = PathFollower{}](const Knowledge& knowledge) mutable -> Move {
        const auto is_fetched = [&](const view::RememberedItem& item) {
            return rules.fetch(knowledge, item);
        };
        if (const auto index = index_underfoot(knowledge, is_fetched);
            index && !is_in_a_house(knowledge, knowledge.hero.pos)) {
            return action::PickUp{*index};
        }
        const auto is_wanted = [&](Pos pos) {
            return pos != knowledge.hero.pos &&
                   (borders_unexplored(knowledge, pos) ||
                    (std::ranges::any_of(knowledge.pile(pos), is_fetched) &&
                     !is_in_a_house(knowledge, pos)));
        };
        if (follower.goal() && is_wanted(*follower.goal())) {
            if (const auto step = follower.next_step(knowledge)) {
                return *step;
            }
        }
        std::optional<Path> route = route_to_nearest(knowledge, is_wanted);
        if (!route) {
            return Stop{why_exploring_ends(knowledge, rules, is_wanted)};
        }
        return follower.start(knowledge, std::move(route), "");
    };
}

AutoAction travel_to(Pos goal) {
    return [goal, follower = PathFollower{}](const Knowledge& knowledge) mutable -> Move {
        if (knowledge.hero.pos == goal) {
            return Stop{};
        }
        if (const auto step = follower.next_step(knowledge)) {
            return *step;
        }
        return set_out_for(knowledge, follower, goal);
    };
}

AutoAction travel_to(view::LevelKey destination, PickUpRules rules) {
    return [destination, rules, leg = AutoAction{},
            exit = std::optional<Pos>{}](const Knowledge& knowledge) mutable -> Move {
        if (knowledge.level == destination) {
            return Stop{};
        }
        const std::optional<Pos> way_on = exit_towards(knowledge, destination);
        if (way_on == knowledge.hero.pos) {
            leg = nullptr;
            return action::Climb{};
        }
        if (!leg || way_on != exit) {
            exit = way_on;
            leg = exit ? travel_to(*exit) : explore(rules);
        }
        return leg(knowledge);
    };
}

AutoAction in_sequence(AutoAction first, AutoAction second) {
    return [first = std::move(first),
            second = std::move(second)](const Knowledge& knowledge) mutable -> Move {
        if (first) {
            Move move = first(knowledge);
            if (const auto* stop = std::get_if<Stop>(&move);
                stop == nullptr || !stop->reason.empty()) {
                return move;
            }
            first = nullptr;
        }
        return second(knowledge);
    };
}

AutoAction do_once(view::Action action) {
    return [move = Move{std::move(action)}](const Knowledge& /*knowledge*/) mutable {
        return std::exchange(move, Stop{});
    };
}

AutoAction take(content::ItemRef kind) {
    return [kind, taken = false](const Knowledge& knowledge) mutable -> Move {
        if (std::exchange(taken, true)) {
            return Stop{};
        }
        const auto index = index_underfoot(
            knowledge, [&](const view::RememberedItem& item) { return item.looks_like == kind; });
        return index ? Move{action::PickUp{*index}} : Stop{"It is not here."};
    };
}

AutoAction walk_up_to(Pos goal, Touch touch) {
    return [goal, touch, follower = PathFollower{}, whom = std::optional<view::Handle>{},
            touched = false](const Knowledge& knowledge) mutable -> Move {
        if (!whom) {
            const view::SeenCreature* there = knowledge.creature_at(goal);
            whom = there != nullptr ? there->handle : view::Handle{};
        }
        if (const view::SeenCreature* creature = knowledge.creature(*whom)) {
            goal = creature->pos;
        }
        const Direction way = direction_towards(knowledge.hero.pos, goal);
        if (touched || goal == knowledge.hero.pos) {
            return Stop{};
        }
        if (knowledge.hero.pos + way == goal &&
            !cuts_known_corner(knowledge, knowledge.hero.pos, way)) {
            touched = true;
            return touch == Touch::bump ? view::Action{action::Step{{way}}}
                                        : action::Operate{{way}};
        }
        return set_out_for(knowledge, follower, goal);
    };
}

AutoAction run(Direction way) {
    return [way, steps = 0, last = 0U](const Knowledge& knowledge) mutable -> Move {
        const Pos here = knowledge.hero.pos;
        const auto is_notable = [&](Pos pos) {
            const content::TerrainDef* terrain = knowledge.terrain(pos);
            return terrain != nullptr && terrain->traits.has_any({content::TerrainTrait::door,
                                                                  content::TerrainTrait::stairs});
        };
        const bool side_opened =
            (openings(knowledge) & ~std::exchange(last, openings(knowledge))) != 0;
        const bool arrived = steps > 0 && (is_notable(here) || is_notable(here + way) ||
                                           !knowledge.pile(here).empty());
        if (!can_step(knowledge, way) || knowledge.creature_at(here + way) != nullptr || arrived ||
            (steps > 1 && side_opened && !knowledge.open_air) || steps == longest_run) {
            return Stop{steps == 0 ? "You cannot run that way." : ""};
        }
        ++steps;
        return action::Step{{way}};
    };
}

AutoAction rest() {
    // Ki takes longer than wounds, so it is waited for only if the rest began at full health.
    return [for_ki = std::optional<bool>{}](const Knowledge& knowledge) mutable -> Move {
        const view::HeroSheet& hero = knowledge.hero;
        const bool ailing =
            hero.hp < hero.max_hp ||
            std::ranges::any_of(hero.conditions, [&](const view::ActiveCondition& each) {
                return each.turns_left > 0 && (*knowledge.content)[each.kind].harmful;
            });
        const bool begun = for_ki.has_value();
        for_ki = for_ki.value_or(!ailing);
        if (!ailing && (!*for_ki || hero.ki >= hero.stats.ki)) {
            return Stop{begun ? "You are rested." : "You have no need of rest."};
        }
        return action::Wait{};
    };
}

AutoAction wait_until(view::Daylight daylight) {
    // If it is that time already, the next is meant.
    return [daylight, due = false](const Knowledge& knowledge) mutable -> Move {
        const bool now = knowledge.calendar.daylight == daylight;
        if (now && due) {
            return Stop{"It is " + std::string{name_of(daylight)} + "."};
        }
        due = !now;
        return action::Wait{};
    };
}

} // namespace andon::pilot
