#include "rules/actions/actions.hpp"

#include "rules/actions/movement.hpp"
#include "rules/body.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/society.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

bool keeps_cover(const Action& action) {
    return std::holds_alternative<action::Wait>(action) ||
           std::holds_alternative<action::Hide>(action) ||
           std::holds_alternative<action::Face>(action) ||
           std::holds_alternative<action::Learn>(action) ||
           std::holds_alternative<action::Mark>(action) ||
           std::holds_alternative<action::UndoMark>(action) ||
           std::holds_alternative<action::Pursue>(action);
}

} // namespace

const Actor* known_creature(const ReadContext& rules, const Actor& actor, Pos pos) {
    const Actor* there = rules.level().actors.at(pos);
    return there != nullptr && (!rules.is_hero(actor) || hero_sees(rules, *there)) ? there
                                                                                   : nullptr;
}

const content::TerrainDef* known_terrain(const ReadContext& rules, const Actor& actor, Pos pos) {
    if (!rules.is_hero(actor)) {
        return &rules.terrain(pos);
    }
    const content::TerrainRef known = rules.world().player.atlas.at(rules.level().key).terrain[pos];
    return known ? &rules.content[known] : nullptr;
}

Objection confirm_if_costly(const ReadContext& rules, std::span<const Actor* const> victims,
                            bool by_magic) {
    std::string warning;
    std::vector<content::Conduct> conducts;
    std::vector<content::Conduct> if_it_kills;
    for (const Actor* victim : victims) {
        if (rules.is_hero(*victim)) {
            warning = "You would be caught in it. ";
            continue;
        }
        const view::Attitude attitude = attitude_of(rules, *victim);
        if (attitude != view::Attitude::hostile && warning.empty()) {
            warning = sentence(rules, *victim,
                               attitude == view::Attitude::yielded ? "have yielded. "
                                                                   : "mean you no harm. ");
        }
        std::ranges::copy(conduct_of_attack(rules, *victim, by_magic),
                          std::back_inserter(conducts));
        if (could_be_spared(rules, *victim)) {
            if_it_kills.push_back(content::Conduct::kill_sparable);
        }
    }
    if (const auto cost = foreseen_cost(rules, deeds_of(rules, conducts))) {
        warning += *cost + " ";
    }
    if (const auto cost = foreseen_cost(rules, deeds_of(rules, if_it_kills))) {
        warning += "The blow may kill. " + *cost + " ";
    }
    return warning.empty() ? Objection{} : NeedsConfirming{warning + "Really attack?"};
}

Objection confirm_if_costly(const ReadContext& rules, std::span<const content::DeedRef> deeds) {
    const auto cost = foreseen_cost(rules, deeds);
    return cost ? NeedsConfirming{*cost + " Go on?"} : Objection{};
}

Action intent_of(const ReadContext& rules, const Actor& actor, const Action& action) {
    const auto* step = std::get_if<action::Step>(&action);
    if (step == nullptr) {
        return action;
    }
    const Pos ahead = actor.pos + step->way;
    if (const Actor* other = rules.is_hero(actor) ? known_creature(rules, actor, ahead) : nullptr) {
        const bool talks =
            can_be_spoken_to(rules, *other) && !rules.cuts_corner(actor.pos, step->way);
        switch (attitude_of(rules, *other)) {
        case view::Attitude::hostile:
            return action::Strike{{ahead}};
        case view::Attitude::yielded:
            return talks ? Action{action::Talk{{ahead}}} : action::Spare{{step->way}};
        case view::Attitude::peaceful:
            return talks && rules.world().story.parted_from != other->id ? action::Talk{{ahead}}
                                                                         : action;
        }
    }
    const content::TerrainDef& terrain = rules.terrain(ahead);
    // A lamp is never put out by a slip of the finger; lighting one is harmless enough.
    const bool worked = terrain.use && !can_stand_on(rules.kind_of(actor), terrain) &&
                        !(terrain.is(TerrainTrait::lamp) && terrain.light);
    return worked ? Action{action::Operate{{step->way}}} : action;
}

Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action) {
    return std::visit(
        [&](const auto& each) -> Objection {
            if constexpr (requires { check(rules, actor, each); }) {
                return check(rules, actor, each);
            } else {
                return std::nullopt;
            }
        },
        action);
}

Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action) {
    actor.reeling = false;
    if (!keeps_cover(action)) {
        actor.hidden_since.reset();
    }
    // Reckoned first, because taking the stairs moves the actor to another level's roster.
    const Ticks one_turn = time_for(rules.content, actor, 1);
    return {one_turn.count *
            std::visit([&](const auto& each) { return perform(rules, actor, each); }, action)};
}

} // namespace andon::rules
