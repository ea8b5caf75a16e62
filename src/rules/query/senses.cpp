#include "rules/query/senses.hpp"

#include "rules/query/factions.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

/// Leaves walls aside. The light is asked for last, as it costs the most.
bool is_within_sight(const ReadContext& rules, const Actor& watcher, Pos pos, const auto& light) {
    return within(watcher.pos, pos, rules.tuning.senses.alert.light) &&
           is_facing(rules, watcher, pos) &&
           (within(watcher.pos, pos, 1) ||
            within(watcher.pos, pos, sight_range(rules, watcher, light())));
}

/// The rule of being noticed, walls aside: by nose, or by eye unless concealed.
bool is_within_senses(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at,
                      bool concealed, const auto& light) {
    if (within(watcher.pos, at, smell_range(rules, watcher))) {
        return true;
    }
    return (!concealed || is_in(rules.content, watcher, State::sees_hidden)) &&
           is_within_sight(rules, watcher, at,
                           [&] { return apparent_light(rules, other, light()); });
}

bool passes_as_official(const Content& content, const Actor& actor) {
    return worn_in(content, actor, content::Slot::weapon) == nullptr &&
           is_in(content, actor, State::official);
}

} // namespace

int sight_range(const ReadContext& rules, const Actor& watcher, Brightness brightness) {
    const content::SenseTuning& senses = rules.tuning.senses;
    const content::CreatureDef& kind = rules.kind_of(watcher);
    const bool alert =
        watcher.mind.awareness > Awareness::calm || rules.now() < rules.level().wary_until;
    const content::Eyesight eyes = alert ? senses.alert : senses.calm;
    const content::Stats gifts = stats_of(rules.content, watcher);
    // Nothing sees further than an alert eye does, which is what sizes every search for watchers.
    const int light = gifts.states.has(State::blind)
                          ? 1
                          : std::clamp(eyes.light + gifts.sight, 1, senses.alert.light);
    if (brightness == Brightness::bright || kind.is(CreatureTrait::spirit)) {
        return light;
    }
    const int dark = std::clamp(
        (kind.is(CreatureTrait::night_eyes) ? senses.alert.dark : eyes.dark) + gifts.dark_sight, 1,
        light);
    return brightness == Brightness::dark ? dark : (light + dark + 1) / 2;
}

Brightness apparent_light(const ReadContext& rules, const Actor& actor, Brightness actual) {
    if (actual == Brightness::dark || !is_in(rules.content, actor, State::veiled)) {
        return actual;
    }
    return actual == Brightness::bright ? Brightness::dim : Brightness::dark;
}

bool is_facing(const ReadContext& rules, const Actor& watcher, Pos pos) {
    if (watcher.mind.awareness == Awareness::asleep) {
        return false;
    }
    const Pos ahead = offset(watcher.facing);
    const Pos away = pos - watcher.pos;
    return ahead.x * away.x + ahead.y * away.y >= 0 ||
           watcher.mind.awareness == Awareness::hunting ||
           (watcher.mind.awareness == Awareness::searching &&
            steps_between(watcher.pos, pos) <= 1) ||
           watcher.mind.stance == world::Stance::posing ||
           rules.kind_of(watcher).is(CreatureTrait::watchful);
}

bool sees_cell(const ReadContext& rules, const Actor& watcher, Pos pos) {
    return is_within_sight(rules, watcher, pos, [&] { return rules.brightness(pos); }) &&
           rules.has_line_of_sight(watcher.pos, pos);
}

int smell_range(const ReadContext& rules, const Actor& watcher) {
    const int range =
        rules.tuning.senses.smell / (watcher.mind.awareness == Awareness::asleep ? 2 : 1);
    return rules.kind_of(watcher).is(CreatureTrait::keen_nose) ? range : -1;
}

bool smells(const ReadContext& rules, const Actor& watcher, Pos pos) {
    return within(watcher.pos, pos, smell_range(rules, watcher)) &&
           rules.has_line_of_sight(watcher.pos, pos);
}

bool perceives(const ReadContext& rules, const Actor& watcher, const Actor& other) {
    const bool concealed = other.hidden_since || other.mind.stance == world::Stance::posing;
    return is_within_senses(rules, watcher, other, other.pos, concealed,
                            [&] { return rules.brightness(other.pos); }) &&
           rules.has_line_of_sight(watcher.pos, other.pos);
}

bool would_notice(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at,
                  Brightness light) {
    return is_within_senses(rules, watcher, other, at, false, [&] { return light; }) &&
           !is_fooled(rules, watcher, other, at);
}

bool would_see_glare(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at,
                     Direction facing) {
    return within(watcher.pos, at, content::largest_light_radius) &&
           watcher.mind.awareness <= Awareness::calm &&
           !rules.kind_of(watcher).is(CreatureTrait::spirit) && rules.sunlight(watcher.pos) == 0 &&
           glares_on(rules, other, at, facing, watcher.pos) &&
           !is_fooled(rules, watcher, other, at) && !is_in(rules.content, watcher, State::blind);
}

bool would_see_shadow(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at) {
    if (!rules.kind_of(watcher).is(CreatureTrait::person) ||
        watcher.mind.awareness == Awareness::hunting ||
        !within(watcher.pos, at, rules.tuning.senses.alert.light + shadow_depth)) {
        return false;
    }
    const std::optional<Pos> paper = screen_showing(rules, watcher.pos, at);
    return paper && is_within_sight(rules, watcher, *paper, [] { return Brightness::bright; }) &&
           !is_fooled(rules, watcher, other, at) && !is_in(rules.content, other, State::shadowless);
}

std::optional<content::Zone> disguise_of(const Content& content, const Actor& actor) {
    const Item* worn = find_where(actor.pack, [&](const Item& item) {
        return item.worn && properties_of(content, item).disguise();
    });
    return worn != nullptr ? properties_of(content, *worn).disguise() : std::nullopt;
}

bool is_disguised(const Content& content, const Actor& actor) {
    return disguise_of(content, actor) || passes_as_official(content, actor);
}

bool disguise_holds(const ReadContext& rules, const Actor& actor, Pos at) {
    if (rules.now() < actor.unmasked_until) {
        return false;
    }
    const auto zone = disguise_of(rules.content, actor);
    return (zone && zone == rules.level().zone_at(at)) || passes_as_official(rules.content, actor);
}

bool is_fooled(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at) {
    const int close =
        rules.tuning.senses.disguised_within + (watcher.mind.awareness > Awareness::calm ? 1 : 0);
    return rules.kind_of(watcher).is(CreatureTrait::person) && disguise_holds(rules, other, at) &&
           !holds_grudge(rules, watcher, other.id) &&
           !(within(watcher.pos, at, close) && sees_cell(rules, watcher, at));
}

} // namespace andon::rules
