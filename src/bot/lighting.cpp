// When to show a light: against spirits and to see new ground, and not to the living.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::CreatureTrait;

/// For how long a choice stands once its reason is out of sight, or the shutter would chatter.
constexpr int light_lingers = 4;
constexpr int dark_lingers = 10;

bool is_near_unexplored(const BotContext& context, int radius) {
    for (const Pos pos : Rect::around(context.hero.pos, radius)) {
        const content::TerrainDef* terrain = context.known.terrain(pos);
        if (terrain != nullptr && terrain->is_walkable() &&
            pilot::borders_unexplored(context.known, pos)) {
            return true;
        }
    }
    return false;
}

/// The condition that it inflicts on whoever sees it lit, if any.
content::ConditionRef gaze_of(const BotContext& context, const content::CreatureDef& kind) {
    for (const content::Reaction& reaction : kind.reactions) {
        if (reaction.on != content::Trigger::in_light ||
            reaction.target != content::Target::onlookers) {
            continue;
        }
        if (const auto inflict = context.profile(reaction.effects).inflicts) {
            return inflict->condition;
        }
    }
    return {};
}

/// Whether its gaze, which needs light, is worse than darkness. A spirit is strong in the dark, so
/// its gaze is endured until the condition that it inflicts has worsened once.
bool must_look_away(const BotContext& context, const content::CreatureDef& kind) {
    const content::ConditionRef gaze = gaze_of(context, kind);
    const content::ConditionRef second =
        gaze ? context.content[gaze].worsens_to : content::ConditionRef{};
    if (!kind.is(CreatureTrait::spirit)) {
        return static_cast<bool>(second);
    }
    return std::ranges::any_of(context.hero.conditions, [&](const view::ActiveCondition& each) {
        return second && (each.kind == second || each.kind == context.content[second].worsens_to);
    });
}

void update_light_timers(BotContext& context) {
    BotMemory& memory = context.memory;
    const bool sees_in_the_dark =
        context.content[context.content[context.hero.role].body].is(CreatureTrait::night_eyes);
    bool light = context.was_just_hurt() && context.known.nearest_foe() == nullptr &&
                 context.hero.conditions.empty();
    bool dark = false;
    for (const SeenCreature& other : context.known.creatures) {
        const content::CreatureDef& kind = context.kind_of(other);
        if (other.attitude != view::Attitude::hostile) {
            continue;
        }
        if (other.awareness != view::Awareness::asleep && must_look_away(context, kind)) {
            memory.avoids_gaze_until =
                context.now + (kind.is(CreatureTrait::spirit) ? 2 : dark_lingers);
        }
        const bool spirit = kind.is(CreatureTrait::spirit);
        // In the dark both sides miss more, which only pays one who misses less.
        const bool at_blows =
            other.after_hero && context.steps_to(other) <= 3 && !sees_in_the_dark &&
            context.now >= memory.here.retreats_until &&
            (context.hero.light == view::Brightness::dark ||
             context.known.sight.at(other.pos).brightness == view::Brightness::dark ||
             memory.lit_until > context.now);
        light = light || (spirit && (other.after_hero || context.steps_to(other) <= 4)) || at_blows;
        dark = dark || !spirit;
    }
    if (light) {
        memory.lit_until = context.now + light_lingers;
    }
    // Footsteps out of sight are a man's, as spirits make none.
    dark = dark ||
           std::ranges::count(context.known.traces, view::Sense::hearing, &view::Trace::sense) > 0;
    if (dark) {
        memory.dark_until = context.now + dark_lingers;
    }
}

bool wants_light(BotContext& context, bool lit) {
    if (context.memory.style == PlayStyle::always_dark) {
        return false;
    }
    if (context.memory.style == PlayStyle::lightblind || !context.is_careful()) {
        return true;
    }
    update_light_timers(context);
    if (context.now < context.memory.avoids_gaze_until ||
        context.known.sight.at(context.hero.pos).kind == view::LightKind::sun) {
        return false;
    }
    if (context.now < context.memory.lit_until) {
        return true;
    }
    if (context.now < context.memory.dark_until || context.memory.resting) {
        return false;
    }
    // Known ground needs no oil, unless someone is to be found on it.
    return (lit || context.hero.light == view::Brightness::dark) &&
           (context.now < context.memory.here.searches_until ||
            is_near_unexplored(context, lit ? 5 : 1));
}

} // namespace

Decision manage_light(BotContext& context) {
    const bool lit = std::ranges::any_of(context.hero.pack, &CarriedItem::lit);
    if (wants_light(context, lit) == lit || (!lit && context.memory.shuttered_at == context.now)) {
        return std::nullopt;
    }
    if (lit) {
        context.memory.shuttered_at = context.now;
    }
    const CarriedItem* lantern = context.known.lantern();
    if (lit || (lantern != nullptr && lantern->turns_left > 0)) {
        // Putting out anything but a lantern takes a turn, which a fight cannot spare.
        const bool is_slow = lit && (lantern == nullptr || !lantern->lit) && context.is_hunted();
        return is_slow ? std::nullopt : context.if_possible(action::Shutter{});
    }
    if (lantern != nullptr) {
        if (const Decision oil = context.use_item_that(refuels)) {
            return oil;
        }
    }
    const CarriedItem* torch = find_where(context.hero.pack, [&](const CarriedItem& item) {
        const content::ItemDef& kind = context.kind_of(item);
        return kind.light && kind.light->radius > 0 && !kind.goes_off() && item.turns_left > 0;
    });
    if (torch != nullptr) {
        return context.if_possible(action::Use{{torch->letter}});
    }
    const SeenCreature* foe = context.known.nearest_foe();
    const bool against_a_spirit = foe != nullptr &&
                                  context.kind_of(*foe).is(CreatureTrait::spirit) &&
                                  context.kind_of(*foe).hp > context.hero.max_hp / 2;
    return against_a_spirit || threat_within(context, 2) == 0
               ? context.if_possible(action::Shutter{})
               : std::nullopt;
}

} // namespace andon::bot
