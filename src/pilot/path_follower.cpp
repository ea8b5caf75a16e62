#include "pilot/path_follower.hpp"

namespace andon::pilot {

std::optional<Move> PathFollower::next_step(const Knowledge& knowledge) {
    if (!path_.empty() && path_.back() == knowledge.hero.pos) {
        path_.pop_back();
    }
    const auto is_barred = [&](Pos pos) {
        const content::TerrainDef* terrain = knowledge.terrain(pos);
        return (terrain != nullptr && !terrain->is_walkable()) || knowledge.danger_at(pos) ||
               knowledge.creature_at(pos) != nullptr;
    };
    if (path_.empty() || steps_between(path_.back(), knowledge.hero.pos) != 1 ||
        !can_step(knowledge, heading(knowledge)) || std::ranges::any_of(path_, is_barred)) {
        return std::nullopt;
    }
    return view::action::Step{{heading(knowledge)}};
}

Move PathFollower::start(const Knowledge& knowledge, std::optional<Path> path,
                         std::string_view if_none) {
    path_ = std::move(path).value_or(Path{});
    if (path_.empty()) {
        return Stop{std::string{if_none}};
    }
    if (!can_step(knowledge, heading(knowledge))) {
        // The goal is not to be stood on, and this is as near as one gets.
        const content::TerrainDef* goal = knowledge.terrain(path_.back());
        return Stop{goal != nullptr && goal->is_harmful()
                        ? "You stop short of the " + goal->look.name + "."
                        : ""};
    }
    if (const view::SeenCreature* blocker = knowledge.creature_at(path_.back())) {
        if (blocker->attitude == view::Attitude::yielded) {
            return Stop{"Someone who has yielded is in the way. Walk into them to talk."};
        }
        if (blocker->is_threat() ||
            (*knowledge.content)[blocker->looks_like].is(content::CreatureTrait::rooted)) {
            return Stop{"The " + (*knowledge.content)[blocker->looks_like].look.name +
                        " is in the way."};
        }
    }
    return view::action::Step{{heading(knowledge)}};
}

std::optional<Pos> PathFollower::goal() const {
    return path_.empty() ? std::nullopt : std::optional{path_.front()};
}

Direction PathFollower::heading(const Knowledge& knowledge) const {
    return direction_towards(knowledge.hero.pos, path_.back());
}

} // namespace andon::pilot
