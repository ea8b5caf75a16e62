// What a bot may be concerned with. Each is asked in turn, and has a file of its own.
#pragma once

#include "base/search.hpp"
#include "bot/bot_memory.hpp"

namespace andon::bot {

namespace action = view::action;
namespace effect = content::effect;
using view::CarriedItem;
using view::SeenCreature;

/// Nothing when a concern does not arise.
using Decision = std::optional<view::Action>;

/// One look at the screen.
struct BotContext {
    BotContext(const view::Queries& asked, BotMemory& own)
        : queries(asked), known(asked.knowledge()), content(*known.content), hero(known.hero),
          memory(own), now(known.calendar.turn) {}

    const view::Queries& queries;
    const view::Knowledge& known;
    const content::Content& content;
    const view::HeroSheet& hero;
    BotMemory& memory;
    const int now;

    bool is_prudent() const { return memory.style != Style::reckless; }
    int health() const { return hero.hp * 100 / hero.max_hp; }
    const content::ItemDef& kind_of(const CarriedItem& item) const {
        return content[item.looks_like];
    }
    const content::CreatureDef& kind_of(const SeenCreature& other) const {
        return content[other.looks_like];
    }
    int steps_to(const SeenCreature& other) const { return steps_between(hero.pos, other.pos); }

    static bool is_hunter(const SeenCreature& other) {
        return other.attitude == view::Attitude::hostile && other.after_hero;
    }
    bool is_hunted() const { return std::ranges::any_of(known.creatures, is_hunter); }
    bool was_just_hurt() const { return now - memory.hurt_at <= 2; }
    /// Of the quest being pursued.
    bool is_target(const SeenCreature& other) const {
        const view::Objective* aim = known.objective();
        return aim != nullptr && other.looks_like == aim->target &&
               (aim->target_name.empty() || aim->target_name == other.name);
    }

    /// The action, if the rules would take it without a word.
    Decision if_blameless(const view::Action& action) const {
        return queries.objection(action) ? std::nullopt : Decision{action};
    }
    /// The action, unless the rules would refuse it.
    Decision if_possible(const view::Action& action) const {
        const std::optional<view::Reply> reply = queries.objection(action);
        return reply && std::holds_alternative<view::Refused>(*reply) ? std::nullopt
                                                                      : Decision{action};
    }

    template <class Effect>
    Decision use_item_that() const {
        const CarriedItem* item = find_where(hero.pack, [&](const CarriedItem& each) {
            return content::first_of<Effect>(kind_of(each).use) != nullptr &&
                   if_blameless(action::Use{{each.letter}});
        });
        return item != nullptr ? Decision{action::Use{{item->letter}}} : std::nullopt;
    }

    /// One that is aimed at oneself.
    template <class Effect>
    Decision use_art_that() const {
        for (const view::Art& art : queries.arts()) {
            const content::SpellDef& spell = content[art.spell];
            const bool does_it =
                (spell.radius == 0 && content::first_of<Effect>(spell.effects) != nullptr) ||
                content::first_of<Effect>(spell.on_caster) != nullptr;
            if (does_it && !art.obstacle && spell.aim == content::Aim::self &&
                (spell.turns == 1 || !is_hunted())) {
                return if_blameless(action::Cast{art.spell, hero.pos});
            }
        }
        return std::nullopt;
    }
};

inline Decision action_of(const pilot::Move& move) {
    const auto* action = std::get_if<view::Action>(&move);
    return action != nullptr ? Decision{*action} : std::nullopt;
}

// talking.cpp
Decision converse(BotContext& look);
// upkeep.cpp
Decision learn(BotContext& look);
Decision keep_up(BotContext& look);
// survival.cpp
Decision survive(BotContext& look);
// lighting.cpp
Decision mind_the_light(BotContext& look);
// fighting.cpp
Decision fight(BotContext& look);
/// The damage to be expected in a turn from those who are hunting within so many steps.
int threat_within(const BotContext& look, int steps);
// questing.cpp
view::Action press_on(BotContext& look);

// appraisal.cpp
int merit_of(const content::Stats& stats);
/// Of something that is worn or wielded.
int merit_of(const BotContext& look, const content::ItemDef& gear);
/// Whether it would be better than what is worn in its slot.
bool is_an_improvement(const BotContext& look, const content::ItemDef& gear);
/// How sorry it would be to part with it.
int worth_of(const BotContext& look, const CarriedItem& item);
/// How many of a kind of supply it would like to carry.
int wanted_stock(const BotContext& look, const content::ItemDef& kind);

} // namespace andon::bot
