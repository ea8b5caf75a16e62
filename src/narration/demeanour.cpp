#include "narration/demeanour.hpp"

#include <algorithm>

namespace andon::narration {

bool is_fleeing(const content::Content& content, const view::SeenCreature& creature) {
    const auto frightens = [&](content::ConditionRef condition) {
        return content[condition].stats.states.has(content::State::afraid);
    };
    const auto runs_when_so_hurt = [&](const content::Strategy& strategy) {
        const auto* flight = std::get_if<content::strategy::FightOrFlee>(&strategy);
        return flight != nullptr && creature.health <= flight->below;
    };
    return creature.awareness == view::Awareness::hunting &&
           (std::ranges::any_of(creature.conditions, frightens) ||
            std::ranges::any_of(content[creature.looks_like].minds, runs_when_so_hurt));
}

/// Judged by its back being turned, since a recording holds nothing of a creature's mind.
bool is_retreating(const view::SeenCreature& creature, Pos hero) {
    const Pos ahead = offset(creature.facing);
    const Pos to_hero = hero - creature.pos;
    return creature.awareness == view::Awareness::hunting && creature.after_hero &&
           ahead.x * to_hero.x + ahead.y * to_hero.y < 0;
}

std::string_view demeanour(const content::Content& content, const view::SeenCreature& creature) {
    return is_fleeing(content, creature) ? "fleeing" : name_of(creature.awareness);
}

} // namespace andon::narration
