#include "rules/actions/confirmation.hpp"

#include "rules/query/areas.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/foresight/dangers.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/story/conduct.hpp"

namespace andon::rules {

Objection confirm_if_costly(const ReadContext& rules, std::span<const Actor* const> victims,
                            bool by_magic) {
    view::question::Attack doubt;
    std::vector<content::Conduct> conducts;
    std::vector<content::Conduct> if_it_kills;
    for (const Actor* victim : victims) {
        if (rules.is_hero(*victim)) {
            doubt.catches_hero = true;
            continue;
        }
        const view::Attitude attitude = attitude_of(rules, *victim);
        if (attitude != view::Attitude::hostile && !doubt.bystander) {
            doubt.bystander = victim->id;
            doubt.has_yielded = attitude == view::Attitude::yielded;
        }
        std::ranges::copy(conduct_of_attack(rules, *victim, by_magic),
                          std::back_inserter(conducts));
        if (could_be_spared(rules, *victim)) {
            if_it_kills.push_back(content::Conduct::kill_sparable);
        }
    }
    doubt.deeds = costly_deeds(rules, deeds_of(rules, conducts));
    doubt.deeds_if_it_kills = costly_deeds(rules, deeds_of(rules, if_it_kills));
    if (!doubt.catches_hero && !doubt.bystander && doubt.deeds.empty() &&
        doubt.deeds_if_it_kills.empty()) {
        return std::nullopt;
    }
    return doubt;
}

Objection confirm_if_costly(const ReadContext& rules, std::span<const content::DeedRef> deeds) {
    const view::question::Dishonour doubt{costly_deeds(rules, deeds)};
    return doubt.deeds.empty() ? Objection{} : doubt;
}

Objection confirm_if_others_near(const ReadContext& rules, Pos centre, std::optional<int> radius) {
    if (!radius) {
        return std::nullopt;
    }
    std::vector<const Actor*> victims;
    for (const Pos pos : cells_round(centre, *radius, as_known_to_hero(rules).stops)) {
        const Actor* other = known_creature(rules, *rules.hero(), pos);
        if (other != nullptr && !rules.is_hero(*other)) {
            victims.push_back(other);
        }
    }
    return confirm_if_costly(rules, victims, false);
}

Objection confirm_if_dangerous(const ReadContext& rules, const Actor& moved, Pos to) {
    const std::optional<view::Danger> danger = known_danger(rules, to);
    // Whoever is running out of a blast, or a fire's path, has to cross the rest of it.
    if (!danger || (std::holds_alternative<view::MarkerKind>(*danger) &&
                    danger == known_danger(rules, moved.pos))) {
        return std::nullopt;
    }
    if (rules.is_hero(moved)) {
        return view::question::Hazard{*danger};
    }
    return attitude_of(rules, moved) != view::Attitude::hostile
               ? view::question::Hazard{*danger, moved.id}
               : Objection{};
}

} // namespace andon::rules
