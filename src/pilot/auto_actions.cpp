#include "pilot/auto_actions.hpp"

#include "base/search.hpp"
#include "base/sight.hpp"

namespace andon::pilot {

namespace {

namespace action = view::action;
using content::ItemTrait;

constexpr int longest_run = 60;

/// What lies in a house in the open country may be somebody's, and is never taken unasked.
bool is_in_a_house(const Knowledge& knowledge, Pos pos) {
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    return knowledge.level.place == knowledge.content->tuning.start.place && knowledge.open_air &&
           terrain != nullptr && terrain->is(content::TerrainTrait::roofed);
}

std::optional<int> index_underfoot(const Knowledge& knowledge, const auto& is_wanted) {
    const auto pile = knowledge.pile(knowledge.hero.pos);
    const auto found = std::ranges::find_if(pile, is_wanted);
    return found != pile.end() ? std::optional{static_cast<int>(found - pile.begin())}
                               : std::nullopt;
}

/// Follows a path for as long as it stays good, since finding one costs far more than a step.
class Walker {
public:
    std::optional<Move> next_step(const Knowledge& knowledge) {
        if (!path_.empty() && path_.back() == knowledge.hero.pos) {
            path_.pop_back();
        }
        const auto is_barred = [&](Pos pos) {
            const content::TerrainDef* terrain = knowledge.terrain(pos);
            return (terrain != nullptr && !terrain->is_safe_to_walk()) ||
                   knowledge.creature_at(pos) != nullptr;
        };
        const bool good = !path_.empty() && steps_between(path_.back(), knowledge.hero.pos) == 1 &&
                          can_step(knowledge, heading(knowledge)) &&
                          std::ranges::none_of(path_, is_barred);
        return good ? std::optional<Move>{action::Step{{heading(knowledge)}}} : std::nullopt;
    }

    Move set_out(const Knowledge& knowledge, std::optional<Path> path, std::string_view otherwise) {
        path_ = std::move(path).value_or(Path{});
        if (path_.empty() || !can_step(knowledge, heading(knowledge))) {
            return Stop{std::string{path_.empty() ? otherwise : ""}};
        }
        const view::SeenCreature* blocker = knowledge.creature_at(path_.back());
        if (blocker != nullptr &&
            (blocker->attitude != view::Attitude::peaceful ||
             (*knowledge.content)[blocker->looks_like].is(content::CreatureTrait::rooted))) {
            return Stop{blocker->attitude == view::Attitude::yielded
                            ? "Someone who has yielded is in the way. Walk into them to talk."
                            : "Someone is in the way."};
        }
        return action::Step{{heading(knowledge)}};
    }

    std::optional<Pos> goal() const {
        return path_.empty() ? std::nullopt : std::optional{path_.front()};
    }

private:
    Direction heading(const Knowledge& knowledge) const {
        return direction_towards(knowledge.hero.pos, path_.back());
    }

    Path path_;
};

bool is_round_corner(const Knowledge& knowledge, Direction way) {
    const auto has_corners = [&](Direction side) {
        const content::TerrainDef* terrain = knowledge.terrain(knowledge.hero.pos + side);
        return terrain != nullptr && terrain->has_corners();
    };
    return is_diagonal(way) && (has_corners(turned(way, 1)) || has_corners(turned(way, -1)));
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

bool PickUpRules::fetch(const Knowledge& knowledge, const view::RememberedItem& item) const {
    const content::ItemDef& kind = (*knowledge.content)[item.looks_like];
    const auto carries = [&](content::ItemRef ref) {
        return std::ranges::count(knowledge.hero.pack, ref, &view::CarriedItem::looks_like) > 0;
    };
    if (kind.is(ItemTrait::fragile)) {
        return false;
    }
    if (kind.traits.has_any({ItemTrait::money, ItemTrait::loot})) {
        return true;
    }
    if (item.discarded || knowledge.hero.pack.size() + 1 >= view::pack_slots) {
        return false;
    }
    if (kind.is(ItemTrait::appearance)) {
        return supplies;
    }
    if (kind.is(ItemTrait::relic) || kind.price <= 0) {
        return kind.is(ItemTrait::relic);
    }
    if (!kind.is(ItemTrait::stacks)) {
        return gear && !carries(item.looks_like);
    }
    return kind.missile && !kind.light
               ? missiles && (!kind.missile->launcher || carries(kind.missile->launcher))
               : supplies;
}

std::optional<int> money_underfoot(const Knowledge& knowledge) {
    return index_underfoot(knowledge, [&](const view::RememberedItem& item) {
        return (*knowledge.content)[item.looks_like].is(ItemTrait::money) &&
               !is_in_a_house(knowledge, knowledge.hero.pos);
    });
}

AutoAction explore(PickUpRules rules) {
    return [rules, walker = Walker{}](const Knowledge& knowledge) mutable -> Move {
        const auto is_fetched = [&](const view::RememberedItem& item) {
            return rules.fetch(knowledge, item);
        };
        if (const auto index = index_underfoot(knowledge, is_fetched);
            index && !is_in_a_house(knowledge, knowledge.hero.pos)) {
            return action::PickUp{*index};
        }
        const auto is_wanted = [&](Pos pos) {
            return pos != knowledge.hero.pos &&
                   (borders_the_unknown(knowledge, pos) ||
                    (std::ranges::any_of(knowledge.pile(pos), is_fetched) &&
                     !is_in_a_house(knowledge, pos)));
        };
        if (const auto step = walker.goal() && is_wanted(*walker.goal())
                                  ? walker.next_step(knowledge)
                                  : std::nullopt) {
            return *step;
        }
        return walker.set_out(knowledge, route_to_nearest(knowledge, is_wanted),
                              "There is nothing more to explore on foot.");
    };
}

AutoAction travel_to(Pos goal) {
    return [goal, walker = Walker{}](const Knowledge& knowledge) mutable -> Move {
        if (knowledge.hero.pos == goal) {
            return Stop{};
        }
        if (const auto step = walker.next_step(knowledge)) {
            return *step;
        }
        return walker.set_out(knowledge, route_to(knowledge, goal), "You know no way there.");
    };
}

AutoAction travel_to(view::LevelKey destination) {
    return [destination, leg = AutoAction{},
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
            leg = exit ? travel_to(*exit) : explore();
        }
        return leg(knowledge);
    };
}

AutoAction one_then_another(AutoAction first, AutoAction second) {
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
    return [goal, touch, walker = Walker{}, whom = std::optional<std::string>{},
            touched = false](const Knowledge& knowledge) mutable -> Move {
        const view::SeenCreature* there = knowledge.creature_at(goal);
        whom = whom.value_or(there != nullptr ? there->name : "");
        const view::SeenCreature* moved =
            find_least(knowledge.creatures, [&](const view::SeenCreature& each) {
                return std::pair{each.name != *whom, squared_distance(each.pos, goal)};
            });
        goal = moved != nullptr && moved->name == *whom ? moved->pos : goal;
        const Direction way = direction_towards(knowledge.hero.pos, goal);
        if (touched || goal == knowledge.hero.pos) {
            return Stop{};
        }
        if (knowledge.hero.pos + way == goal && !is_round_corner(knowledge, way)) {
            touched = true;
            return touch == Touch::bump ? view::Action{action::Step{{way}}}
                                        : action::Operate{{way}};
        }
        return walker.set_out(knowledge, route_to(knowledge, goal), "You know no way there.");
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
            return Stop{};
        }
        ++steps;
        return action::Step{{way}};
    };
}

AutoAction rest() {
    // Wounds first. Ki takes longer, so it is waited for only by one who sat down whole.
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

Move engage(const Knowledge& knowledge, const view::SeenCreature& foe) {
    const Pos here = knowledge.hero.pos;
    const int steps = steps_between(here, foe.pos);
    const auto blocks = [&](Pos pos) {
        return knowledge.terrain(pos) == nullptr || knowledge.terrain(pos)->stops_missiles();
    };
    const bool round_corner =
        steps == 1 && is_round_corner(knowledge, direction_towards(here, foe.pos));
    if (steps <= knowledge.hero.reach && !round_corner && in_line_of_sight(here, foe.pos, blocks)) {
        return action::Strike{{foe.pos}};
    }
    return Walker{}.set_out(knowledge, route_to(knowledge, foe.pos),
                            "You know no way to reach it.");
}

Move engage(const Knowledge& knowledge, int least_health_percent) {
    const view::SeenCreature* foe = knowledge.nearest_foe();
    if (foe == nullptr) {
        return Stop{"There is no foe in sight."};
    }
    if (knowledge.hero.hp * 100 < knowledge.hero.max_hp * least_health_percent) {
        return Stop{
            "You are too badly hurt to fight without thinking. Walk into a foe to strike it."};
    }
    return engage(knowledge, *foe);
}

} // namespace andon::pilot
