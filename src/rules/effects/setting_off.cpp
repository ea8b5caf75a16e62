#include "rules/effects/setting_off.hpp"

#include "rules/core/pending.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/reactions.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

using content::Reaction;
using content::Target;
using content::Trigger;
using view::Source;

/// A bearer answers for its own nature, gear and skills, but not for what only befalls it.
Cause cause_of(const Occasion& occasion, const Source& source, const Item* item) {
    if (occasion.cause) {
        return *occasion.cause;
    }
    if (item != nullptr) {
        return {occasion.bearer_id(), Means::item, item->kind};
    }
    if (std::holds_alternative<content::CreatureRef>(source)) {
        return occasion.trigger == Trigger::dies
                   ? Cause{{}, Means::death, source}
                   : Cause{occasion.bearer_id(), Means::nature, source};
    }
    if (std::holds_alternative<content::SkillRef>(source)) {
        return {occasion.bearer_id(), Means::skill, source};
    }
    if (std::holds_alternative<content::ConditionRef>(source)) {
        return {{}, Means::condition, source};
    }
    return {
        {}, std::holds_alternative<content::TaleRef>(source) ? Means::tale : Means::ground, source};
}

/// A cooldown stays with the thing that has it: an item, a cell or a creature.
Ticks& ready_at(RuleContext& rules, const Occasion& occasion, const Source& source, int index,
                Item* item) {
    world::Cooldowns* cooldowns = nullptr;
    if (item != nullptr) {
        cooldowns = &item->cooldowns;
    } else if (std::holds_alternative<content::TerrainRef>(source)) {
        cooldowns = &rules.level().cooldowns[occasion.where()];
    } else {
        cooldowns = &occasion.bearer->cooldowns;
    }
    world::Cooldown* kept = find_where(*cooldowns, [&](const world::Cooldown& each) {
        return each.source == source && each.index == index;
    });
    return (kept != nullptr ? *kept : cooldowns->emplace_back(world::Cooldown{source, index}))
        .until;
}

/// So darkness, blindness or a pillar is the answer to a gaze.
bool looks_on(const ReadContext& rules, const Actor& other, const Actor& bearer) {
    const bool sees = rules.is_hero(other) ? hero_sees(rules, bearer) &&
                                                 rules.has_line_of_sight(other.pos, bearer.pos)
                                           : perceives(rules, other, bearer);
    return sees && is_foe(rules, bearer, other) && !is_in(rules.content, other, State::blind);
}

bool is_caught(const ReadContext& rules, const Reaction& reaction, const Actor& bearer,
               const Actor& other) {
    if (reaction.target == Target::onlookers) {
        return looks_on(rules, other, bearer);
    }
    if (!(is_foe(rules, other, bearer) || is_foe(rules, bearer, other)) ||
        !holds_between(rules, reaction.requirement, bearer, other)) {
        return false;
    }
    return reaction.target == Target::near
               ? within(bearer.pos, other.pos, reaction.radius)
               : level_shed_by(rules, bearer, other.pos) >= world::bright_level;
}

/// All but the bearer.
std::vector<const Actor*> targets_of(const ReadContext& rules, const Reaction& reaction,
                                     const Occasion& occasion) {
    if (reaction.target == Target::other && rules.actor(occasion.other) != nullptr) {
        return {rules.actor(occasion.other)};
    }
    if (reaction.target == Target::self || reaction.target == Target::other ||
        occasion.bearer == nullptr) {
        return {};
    }
    const int radius = reaction.target == Target::near ? reaction.radius : view::sight_radius;
    std::vector<const Actor*> caught =
        rules.level().actors.within(Rect::around(occasion.bearer->pos, radius));
    std::erase_if(caught, [&](const Actor* other) {
        return !is_caught(rules, reaction, *occasion.bearer, *other);
    });
    return caught;
}

void queue(RuleContext& rules, const Reaction& reaction, const Occasion& occasion,
           const Cause& cause) {
    const auto on_self = [&](const content::Effects& effects) {
        if (occasion.bearer != nullptr) {
            queue_effects(rules, effects, *occasion.bearer, cause);
        } else {
            queue_effects_at(rules, effects, occasion.where(), cause);
        }
    };
    on_self(reaction.on_self);
    if (reaction.target == Target::self) {
        on_self(reaction.effects);
    }
    for (const Actor* other : targets_of(rules, reaction, occasion)) {
        queue_effects(rules, reaction.effects, *other, cause);
    }
}

bool is_called_for(const ReadContext& rules, const Reaction& reaction, const Occasion& occasion) {
    if (reaction.is_tested_one_by_one()) {
        return !targets_of(rules, reaction, occasion).empty();
    }
    return holds(rules, reaction.requirement,
                 {.speaker = occasion.other, .bearer = occasion.bearer_id()});
}

/// The ranks of a skill are one source, so their reactions are numbered on from each other.
int first_index_of(const Content& content, const content::Reactions& reactions,
                   const Source& source) {
    int first = 0;
    if (const auto* skill = std::get_if<content::SkillRef>(&source)) {
        for (const content::Rank& rank : content[*skill].ranks) {
            if (&rank.reactions == &reactions) {
                break;
            }
            first += static_cast<int>(rank.reactions.size());
        }
    }
    return first;
}

/// Each wick makes a gadget rewind faster.
Ticks cooldown_of(const ReadContext& rules, const Reaction& reaction, const Item* item) {
    const bool is_gadget = item != nullptr && rules.content[item->kind].slot == content::Slot::belt;
    const int speed = 100 + (is_gadget ? item->rank * rules.tuning.finds.wick_saving : 0);
    return turns(std::max(1, reaction.cooldown * 100 / speed));
}

void note_on_item(RuleContext& rules, const Reaction& reaction, const Source& source, Item& item) {
    item.stored += (item.stored < reaction.stores ? 1 : 0) - reaction.spends;
    if (const auto* quality = std::get_if<content::QualityRef>(&source);
        quality != nullptr && rules.is_hero(item.owner)) {
        learn_quality(rules, item, *quality);
    }
}

} // namespace

void set_off(RuleContext& rules, const Occasion& occasion, const content::Reactions& reactions,
             const Source& source, Item* item) {
    for (int index = 0; index < std::ssize(reactions); ++index) {
        const Reaction& reaction = reactions[index];
        if (reaction.on != occasion.trigger) {
            continue;
        }
        const int number = first_index_of(rules.content, reactions, source) + index;
        Ticks* ready =
            reaction.cooldown > 0 ? &ready_at(rules, occasion, source, number, item) : nullptr;
        if ((ready != nullptr && rules.now() < *ready) || !has_charges_for(reaction, item) ||
            !is_called_for(rules, reaction, occasion) ||
            (reaction.chance && !rules.rng.percent(*reaction.chance))) {
            continue;
        }
        if (ready != nullptr) {
            *ready = rules.now() + cooldown_of(rules, reaction, item);
        }
        const Cause cause = cause_of(occasion, source, item);
        if (occasion.bearer != nullptr && !reaction.does.empty()) {
            rules.emit(fact::Reacted{occasion.bearer->id, cause.source, reaction.does});
        }
        if (item != nullptr) {
            note_on_item(rules, reaction, source, *item);
        }
        queue(rules, reaction, occasion, cause);
    }
}

} // namespace andon::rules
