// When to show a light: against spirits and to see new ground, and not to the living.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::CreatureTrait;

/// For how long a choice stands once its reason is out of sight, or the shutter would chatter.
constexpr int light_lingers = 4;
constexpr int dark_lingers = 10;

bool is_near_the_unknown(const BotContext& look, int radius) {
    for (const Pos pos : Rect::around(look.hero.pos, radius)) {
        const content::TerrainDef* terrain = look.known.terrain(pos);
        if (terrain != nullptr && terrain->is_walkable() &&
            pilot::borders_the_unknown(look.known, pos)) {
            return true;
        }
    }
    return false;
}

/// A spirit's is put up with for a stage, since darkness would make the spirit strong.
bool must_look_away(const BotContext& look, const content::CreatureDef& kind) {
    const auto* gaze = content::first_of<effect::Inflict>(kind.gaze);
    if (gaze == nullptr || !kind.is(CreatureTrait::spirit)) {
        return gaze != nullptr && look.content[gaze->condition].worsens_to;
    }
    const content::ConditionRef second = look.content[gaze->condition].worsens_to;
    return std::ranges::any_of(look.hero.conditions, [&](const view::ActiveCondition& each) {
        return second && (each.kind == second || each.kind == look.content[second].worsens_to);
    });
}

void weigh_company(BotContext& look) {
    BotMemory& memory = look.memory;
    const bool sees_in_the_dark =
        look.content[look.content[look.hero.role].body].is(CreatureTrait::night_eyes);
    bool light =
        look.was_just_hurt() && look.known.nearest_foe() == nullptr && look.hero.conditions.empty();
    bool dark = false;
    for (const SeenCreature& other : look.known.creatures) {
        const content::CreatureDef& kind = look.kind_of(other);
        if (other.attitude != view::Attitude::hostile) {
            continue;
        }
        if (other.awareness != view::Awareness::asleep && must_look_away(look, kind)) {
            memory.blind_until = look.now + (kind.is(CreatureTrait::spirit) ? 2 : dark_lingers);
        }
        const bool spirit = kind.is(CreatureTrait::spirit);
        // In the dark both sides miss more, which only pays one who misses less.
        const bool at_blows =
            other.after_hero && look.steps_to(other) <= 3 && !sees_in_the_dark &&
            look.now >= memory.here.retreats_until &&
            (look.hero.light == view::Brightness::dark ||
             look.known.sight.at(other.pos).brightness == view::Brightness::dark ||
             memory.lit_until > look.now);
        light = light || (spirit && (other.after_hero || look.steps_to(other) <= 4)) || at_blows;
        dark = dark || !spirit;
    }
    memory.lit_until = light ? look.now + light_lingers : memory.lit_until;
    // Footsteps out of sight are a man's, as spirits make none.
    dark = dark ||
           std::ranges::count(look.known.traces, view::Sense::hearing, &view::Trace::sense) > 0;
    memory.dark_until = dark ? look.now + dark_lingers : memory.dark_until;
}

bool wants_light(BotContext& look, bool lit) {
    if (look.memory.style == Style::always_dark) {
        return false;
    }
    if (look.memory.style == Style::lightblind || !look.is_prudent()) {
        return true;
    }
    weigh_company(look);
    if (look.now < look.memory.blind_until ||
        look.known.sight.at(look.hero.pos).kind == view::LightKind::sun) {
        return false;
    }
    if (look.now < look.memory.lit_until) {
        return true;
    }
    if (look.now < look.memory.dark_until || look.memory.resting) {
        return false;
    }
    // Known ground needs no oil, unless someone is to be found on it.
    return (lit || look.hero.light == view::Brightness::dark) &&
           (look.now < look.memory.here.combs_until || is_near_the_unknown(look, lit ? 5 : 1));
}

} // namespace

Decision mind_the_light(BotContext& look) {
    const bool lit = std::ranges::any_of(look.hero.pack, &CarriedItem::lit);
    if (wants_light(look, lit) == lit || (!lit && look.memory.shuttered_at == look.now)) {
        return std::nullopt;
    }
    look.memory.shuttered_at = lit ? look.now : look.memory.shuttered_at;
    const CarriedItem* lantern = look.known.lantern();
    if (lit || (lantern != nullptr && lantern->turns_left > 0)) {
        // Putting out anything but a lantern takes a turn, which a fight cannot spare.
        const bool is_slow = lit && (lantern == nullptr || !lantern->lit) && look.is_hunted();
        return is_slow ? std::nullopt : look.if_possible(action::Shutter{});
    }
    if (const Decision oil =
            lantern != nullptr ? look.use_item_that<effect::Refuel>() : std::nullopt) {
        return oil;
    }
    const CarriedItem* torch = find_where(look.hero.pack, [&](const CarriedItem& item) {
        const content::ItemDef& kind = look.kind_of(item);
        return kind.light && kind.light->radius > 0 && kind.goes_off.empty() && item.turns_left > 0;
    });
    if (torch != nullptr) {
        return look.if_possible(action::Use{{torch->letter}});
    }
    const SeenCreature* foe = look.known.nearest_foe();
    const bool against_a_spirit = foe != nullptr && look.kind_of(*foe).is(CreatureTrait::spirit) &&
                                  look.kind_of(*foe).hp > look.hero.max_hp / 2;
    return against_a_spirit || threat_within(look, 2) == 0 ? look.if_possible(action::Shutter{})
                                                           : std::nullopt;
}

} // namespace andon::bot
