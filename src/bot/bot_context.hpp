// What every part of a bot is given to decide with.
#pragma once

#include "base/search.hpp"
#include "bot/bot_memory.hpp"
#include "content/effect_profile.hpp"
#include "content/gear/figures.hpp"

namespace andon::bot {

namespace action = view::action;
using content::EffectProfile;
using view::CarriedItem;
using view::SeenCreature;

/// Nothing when a concern does not arise.
using Decision = std::optional<view::Action>;

using EffectTest = bool (*)(const EffectProfile&);

inline bool heals(const EffectProfile& profile) {
    return profile.healing.has_value();
}
inline bool refuels(const EffectProfile& profile) {
    return profile.oil > 0;
}
inline bool restores_ki(const EffectProfile& profile) {
    return profile.ki > 0;
}
inline bool escapes(const EffectProfile& profile) {
    return profile.escapes;
}
inline bool seeks(const EffectProfile& profile) {
    return profile.seeks;
}

/// What the bot knows and remembers, for one decision.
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

    bool is_sworn_off(content::Forbidden what) const {
        return known.terms.vow && content[known.terms.vow].forbids.has(what);
    }
    bool would_lapse_by(content::Lapse how) const {
        return known.terms.vow && content[known.terms.vow].lapse == how;
    }
    bool is_careful() const {
        return memory.style != PlayStyle::reckless && memory.style != PlayStyle::autopilot;
    }
    bool likes_beam() const {
        return is_careful() && memory.style != PlayStyle::switcher &&
               memory.style != PlayStyle::lightblind && memory.style != PlayStyle::always_dark;
    }
    content::Optics optics() const {
        const CarriedItem* lantern = known.lantern();
        return lantern != nullptr ? optics_of(content, lantern->make) : content::Optics{};
    }
    bool uses_beam() const { return likes_beam() && optics().allows(true); }
    int health() const { return hero.hp * 100 / hero.max_hp; }
    const content::ItemDef& kind_of(const CarriedItem& item) const {
        return content[item.looks_like];
    }
    const content::CreatureDef& kind_of(const SeenCreature& other) const {
        return content[other.looks_like];
    }
    int steps_to(const SeenCreature& other) const { return steps_between(hero.pos, other.pos); }

    bool is_spirit(const SeenCreature& other) const {
        return kind_of(other).is(content::CreatureTrait::spirit);
    }
    static bool is_pursuer(const SeenCreature& other) {
        return other.attitude == view::Attitude::hostile && other.after_hero && !other.inert;
    }
    bool is_hunted() const { return std::ranges::any_of(known.creatures, is_pursuer); }
    bool was_just_hurt() const { return now - memory.hurt_at <= 2; }
    EffectProfile profile(const content::Effects& effects) const {
        return content::profile(content, effects);
    }

    /// The action, if the rules would take it without a word.
    Decision if_unopposed(const view::Action& action) const {
        return queries.objection(action) ? std::nullopt : Decision{action};
    }
    /// The action, unless the rules would refuse it.
    Decision if_possible(const view::Action& action) const {
        const std::optional<view::Reply> reply = queries.objection(action);
        return reply && std::holds_alternative<view::Refused>(*reply) ? std::nullopt
                                                                      : Decision{action};
    }

    Decision use_item_that(EffectTest does_it) const {
        const CarriedItem* item = find_where(hero.pack, [&](const CarriedItem& each) {
            return does_it(profile(kind_of(each).use)) && if_unopposed(action::Use{{each.letter}});
        });
        return item != nullptr ? Decision{action::Use{{item->letter}}} : std::nullopt;
    }

    /// One that is aimed at oneself.
    Decision use_art_that(EffectTest does_it) const {
        for (const view::Art& art : queries.arts()) {
            const content::SpellDef& spell = content[art.spell];
            const bool fits = (spell.radius == 0 && does_it(profile(spell.effects))) ||
                              does_it(profile(spell.on_caster));
            if (fits && !art.obstacle && spell.aim == content::Aim::self &&
                (spell.turns == 1 || !is_hunted())) {
                return if_unopposed(action::Cast{art.spell, hero.pos});
            }
        }
        return std::nullopt;
    }
};

inline Decision action_of(const pilot::Move& move) {
    const auto* action = std::get_if<view::Action>(&move);
    return action != nullptr ? Decision{*action} : std::nullopt;
}

inline Decision step_towards(const BotContext& context, Pos goal) {
    return action_of(pilot::travel_to(goal)(context.known));
}

/// Asks each in turn, until one has an answer.
Decision first_decision(BotContext& context, auto... concerns) {
    Decision decision;
    static_cast<void>(((decision = concerns(context)) || ...));
    return decision;
}

} // namespace andon::bot
