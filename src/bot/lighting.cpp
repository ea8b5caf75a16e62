// When to show a light, and whether as a beam.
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

/// Whether its gaze, which needs light, is worse than darkness. A spirit gains more from the dark
/// than from any gaze, so the answer to one is to be quick.
bool must_look_away(const BotContext& context, const content::CreatureDef& kind) {
    const content::ConditionRef gaze = gaze_of(context, kind);
    return gaze && context.content[gaze].worsens_to && !kind.is(CreatureTrait::spirit);
}

bool is_shielded_by_light(const content::CreatureDef& kind) {
    return content::first_of<content::test::InLight>(kind.vulnerable.none) != nullptr;
}

void update_light_timers(BotContext& context) {
    BotMemory& memory = context.memory;
    const bool sees_in_the_dark =
        context.content[context.content[context.hero.role].body].is(CreatureTrait::night_eyes);
    bool light =
        context.was_just_hurt() && context.known.nearest_foe() == nullptr &&
        std::ranges::none_of(context.hero.conditions, [&](const view::ActiveCondition& each) {
            return context.content[each.kind].harmful && each.turns_left > 0;
        });
    bool dark = false;
    for (const SeenCreature& other : context.known.creatures) {
        const content::CreatureDef& kind = context.kind_of(other);
        if (other.attitude != view::Attitude::hostile) {
            continue;
        }
        if (other.after_hero && context.steps_to(other) <= 2 && is_shielded_by_light(kind) &&
            !other.inert) {
            memory.avoids_gaze_until = context.now + 2;
        }
        if (other.awareness != view::Awareness::asleep && must_look_away(context, kind)) {
            memory.avoids_gaze_until = context.now + dark_lingers;
        }
        const bool spirit = kind.is(CreatureTrait::spirit);
        // In the dark both sides miss more, which only pays one who misses less. A beam pays
        // better.
        const bool at_blows =
            BotContext::is_pursuer(other) &&
            context.steps_to(other) <= (context.uses_beam() ? 4 : 3) && !sees_in_the_dark &&
            memory.style != PlayStyle::switcher && context.now >= memory.here.retreats_until &&
            (context.known.sight.at(other.pos).brightness != view::Brightness::bright ||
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
    if (context.memory.style == PlayStyle::always_dark ||
        context.is_sworn_off(content::Forbidden::flame)) {
        return false;
    }
    if (context.memory.style == PlayStyle::lightblind || !context.is_careful() ||
        context.is_sworn_off(content::Forbidden::darkness)) {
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

bool is_in_beam(const BotContext& context, Direction way, Pos pos) {
    return std::ranges::any_of(context.queries.lantern_preview(way),
                               [&](const view::LitCell& cell) { return cell.pos == pos; });
}

/// Whether someone who is after it has an art that needs a bright mark.
bool is_a_mark(const BotContext& context) {
    const auto needs_light = [&](content::SpellRef spell) {
        return content::first_of<content::test::OtherBright>(
                   context.content[spell].requirement.all) != nullptr;
    };
    return std::ranges::any_of(context.known.creatures, [&](const SeenCreature& other) {
        return BotContext::is_pursuer(other) &&
               std::ranges::any_of(context.kind_of(other).spells, needs_light);
    });
}

/// Whether spirits are at it from more sides than one beam can light, and a wide light is safe.
bool is_beset(const BotContext& context) {
    std::vector<Pos> spirits;
    for (const SeenCreature& other : context.known.creatures) {
        if (BotContext::is_pursuer(other) && context.is_spirit(other) &&
            context.steps_to(other) <= 1) {
            spirits.push_back(other.pos);
        }
    }
    return spirits.size() > 1 && context.optics().allows(false) && !is_a_mark(context) &&
           std::ranges::any_of(spirits, [&](Pos pos) {
               return !is_in_beam(context, context.hero.facing, pos) &&
                      context.known.sight.at(pos).brightness != view::Brightness::bright;
           });
}

/// For a lantern that is wanted open, and is shut.
Decision open_lantern(BotContext& context) {
    const SeenCreature* foe = find_where(context.known.creatures, BotContext::is_pursuer);
    if (context.uses_beam() && foe != nullptr && !is_beset(context)) {
        if (const Decision flash = dazzle(context, *foe)) {
            return flash;
        }
        return context.if_possible(
            action::AimBeam{{direction_towards(context.hero.pos, foe->pos)}});
    }
    return context.if_possible(context.optics().allows(false) ? view::Action{action::Widen{}}
                                                              : action::Shutter{});
}

/// For a lantern that is wanted open, and is.
Decision reshape_light(BotContext& context, const CarriedItem& lantern) {
    if (!context.uses_beam()) {
        return std::nullopt;
    }
    if (lantern.beam) {
        return is_beset(context) ? context.if_possible(action::Widen{}) : std::nullopt;
    }
    // Against the living, a dazzled foe pays for the turn that it takes to narrow the light.
    const SeenCreature* foe = find_where(context.known.creatures, BotContext::is_pursuer);
    const bool spirit_is_close =
        std::ranges::any_of(context.known.creatures, [&](const SeenCreature& other) {
            return BotContext::is_pursuer(other) && context.is_spirit(other) &&
                   context.steps_to(other) <= 2;
        });
    const bool narrows =
        foe != nullptr && (is_a_mark(context) || (!spirit_is_close && !context.is_spirit(*foe)));
    return narrows ? open_lantern(context) : std::nullopt;
}

} // namespace

Decision dazzle(BotContext& context, const SeenCreature& foe) {
    const content::LightTuning& tuning = context.content.tuning.light;
    const content::Optics optics = context.optics();
    if (!context.uses_beam() || !BotContext::is_pursuer(foe) ||
        (context.is_spirit(foe) && !optics.is(content::LanternTrait::piercing)) ||
        is_beset(context) || context.now < context.memory.avoids_gaze_until ||
        !within(context.hero.pos, foe.pos, tuning.dazzle_within + optics.dazzle) ||
        context.known.sight.at(foe.pos).kind == view::LightKind::sun) {
        return std::nullopt;
    }
    const std::optional<view::Matchup> odds = context.queries.matchup(foe.pos);
    const auto last = context.memory.dazzled_at.find(foe.handle);
    if ((odds && odds->yours &&
         expected_damage(*odds->yours) >= context.kind_of(foe).hp * foe.health) ||
        (last != context.memory.dazzled_at.end() &&
         context.now - last->second < tuning.dazzle_rests)) {
        return std::nullopt;
    }
    const Decision flash =
        context.if_possible(action::AimBeam{{direction_towards(context.hero.pos, foe.pos)}});
    if (flash) {
        context.memory.dazzled_at[foe.handle] = context.now;
    }
    return flash;
}

Decision aim_at(BotContext& context, const SeenCreature& foe) {
    const CarriedItem* lantern = context.known.lantern();
    const Direction way = direction_towards(context.hero.pos, foe.pos);
    return context.uses_beam() && lantern != nullptr && lantern->lit && lantern->beam &&
                   way != context.hero.facing
               ? context.if_possible(action::AimBeam{{way}})
               : std::nullopt;
}

Decision manage_light(BotContext& context) {
    const bool lit = std::ranges::any_of(context.hero.pack, &CarriedItem::lit);
    const CarriedItem* lantern = context.known.lantern();
    const bool wanted = wants_light(context, lit);
    if (wanted && lantern != nullptr && lantern->lit) {
        return reshape_light(context, *lantern);
    }
    if (wanted == lit || (!lit && context.memory.shuttered_at == context.now)) {
        return std::nullopt;
    }
    if (lit) {
        context.memory.shuttered_at = context.now;
        // Putting out anything but a lantern takes a turn, which a fight cannot spare.
        const bool is_slow = (lantern == nullptr || !lantern->lit) && context.is_hunted();
        return is_slow ? std::nullopt : context.if_possible(action::Shutter{});
    }
    if (lantern != nullptr && lantern->turns_left > 0) {
        return open_lantern(context);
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
