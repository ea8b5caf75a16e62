#include "pilot/pursuit.hpp"

#include "base/search.hpp"
#include "pilot/engage.hpp"

namespace andon::pilot {

namespace {

namespace action = view::action;

std::optional<Pos> find_item(const Knowledge& knowledge, content::ItemRef kind) {
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        if (std::ranges::count(pile, kind, &view::RememberedItem::looks_like) > 0) {
            return pos;
        }
    }
    return std::nullopt;
}

class Pursuit {
public:
    Pursuit(const view::Queries& queries, PickUpRules rules) : queries_(&queries), rules_(rules) {}

    Move operator()(const Knowledge& knowledge) {
        const view::Objective* objective = knowledge.objective();
        if (objective == nullptr || (task_ && objective->task != *task_)) {
            return Stop{task_ ? "" : "You have no task."};
        }
        task_ = objective->task;
        if (std::optional<Move> errand = fetch_tool(knowledge)) {
            return *errand;
        }
        if (const view::LevelKey level{objective->place, objective->depth};
            level != knowledge.level) {
            return follow(Leg::to_level, knowledge, [&] { return travel_to(level, rules_); });
        }
        const view::SeenCreature* target = find_where(
            knowledge.creatures, [](const view::SeenCreature& each) { return each.sought; });
        const bool will_talk = target != nullptr && (objective->verb == content::Verb::talk ||
                                                     target->attitude == view::Attitude::yielded);
        if (leg_ == Leg::to_talk || will_talk) {
            return follow(Leg::to_talk, knowledge, [&] { return talk_to(*queries_, target->pos); });
        }
        if (target != nullptr && !is_close_at_hand(knowledge, *target)) {
            return follow(Leg::to_foe, knowledge, [&] { return travel_to(target->pos); });
        }
        if (target != nullptr) {
            const bool is_nameless =
                target->name == (*knowledge.content)[target->looks_like].look.name;
            return Stop{std::string{"There is the one you seek: "} + (is_nameless ? "the " : "") +
                        target->name + "."};
        }
        if (const auto spot = find_item(knowledge, objective->item)) {
            return follow(Leg::to_thing, knowledge,
                          [&] { return in_sequence(travel_to(*spot), take(objective->item)); });
        }
        if (objective->goal && leg_ != Leg::searching) {
            if (std::exchange(goal_, objective->goal) != objective->goal) {
                leg_.reset();
            }
            Move move =
                follow(Leg::to_goal, knowledge, [&] { return travel_to(*objective->goal); });
            const auto* stop = std::get_if<Stop>(&move);
            if (stop != nullptr && stop->reason.empty() && knowledge.open_air) {
                return Stop{"This is the place. Look about you."};
            }
            if (stop == nullptr || knowledge.open_air) {
                return move;
            }
        }
        return follow(Leg::searching, knowledge, [&] { return explore(rules_); });
    }

private:
    enum class Leg { to_tool, to_level, to_talk, to_foe, to_thing, to_goal, searching };

    std::optional<Move> fetch_tool(const Knowledge& knowledge) {
        for (const auto& entry : knowledge.memory->piles) {
            const Pos spot = entry.first;
            const view::RememberedItem* tool =
                find_where(entry.second, [&](const view::RememberedItem& item) {
                    return is_missing_tool(knowledge, item) && rules_.fetch(knowledge, item);
                });
            if (tool == nullptr || knowledge.in_town || is_in_a_house(knowledge, spot) ||
                tool_is_out_of_reach_) {
                continue;
            }
            Move move = follow(Leg::to_tool, knowledge, [&] {
                return in_sequence(travel_to(spot), take(tool->looks_like));
            });
            tool_is_out_of_reach_ = std::holds_alternative<Stop>(move);
            return tool_is_out_of_reach_ ? std::nullopt : std::optional{std::move(move)};
        }
        return std::nullopt;
    }

    /// Goes on with the automatic action in hand if it is for this leg, and otherwise begins one.
    Move follow(Leg leg, const Knowledge& knowledge, const std::function<AutoAction()>& begin) {
        if (std::exchange(leg_, leg) != leg) {
            current_ = begin();
        }
        return current_(knowledge);
    }

    const view::Queries* queries_;
    PickUpRules rules_;
    std::optional<view::TaskKey> task_;
    std::optional<Pos> goal_;
    std::optional<Leg> leg_;
    AutoAction current_;
    bool tool_is_out_of_reach_ = false;
};

} // namespace

AutoAction talk_to(const view::Queries& queries, Pos whom) {
    return [&queries, whom, handle = view::Handle{},
            spoken = false](const Knowledge& knowledge) mutable -> Move {
        if (spoken) {
            return Stop{};
        }
        const view::SeenCreature* person =
            handle ? knowledge.creature(handle) : knowledge.creature_at(whom);
        if (person != nullptr) {
            handle = person->handle;
            whom = person->pos;
        } else if (!handle || knowledge.hero.pos == whom) {
            return Stop{"They have gone."};
        }
        // From the next cell it is tried in any case, so that the rules say what is wrong.
        const Direction way = direction_towards(knowledge.hero.pos, whom);
        const bool beside = knowledge.hero.pos + way == whom && can_step(knowledge, way);
        if (person != nullptr && (beside || !queries.objection(action::Talk{{whom}}))) {
            spoken = true;
            return action::Talk{{whom}};
        }
        return travel_to(whom)(knowledge);
    };
}

AutoAction visit_spot(const view::Queries& queries, Pos spot) {
    return [&queries, spot, current = travel_to(spot),
            calling = false](const Knowledge& knowledge) mutable -> Move {
        if (const view::SeenCreature* keeper = knowledge.creature_at(spot);
            !calling && keeper != nullptr && keeper->talks) {
            calling = true;
            current = talk_to(queries, spot);
        }
        return current(knowledge);
    };
}

AutoAction pursue(const view::Queries& queries, PickUpRules rules) {
    return Pursuit{queries, rules};
}

} // namespace andon::pilot
