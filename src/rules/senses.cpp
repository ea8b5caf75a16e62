#include "rules/senses.hpp"

#include "rules/body.hpp"
#include "rules/narration.hpp"
#include "rules/society.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

/// The light is asked for last but one, as it costs more than all but the line of sight.
bool sees_in(const ReadContext& rules, const Actor& watcher, Pos pos, const auto& light_as_seen) {
    return within(watcher.pos, pos, rules.tuning.senses.alert.light) &&
           is_facing(rules, watcher, pos) &&
           (within(watcher.pos, pos, 1) ||
            within(watcher.pos, pos,
                   sight_range(rules, watcher, light_as_seen(rules.brightness(pos))))) &&
           rules.has_line_of_sight(watcher.pos, pos);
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
           rules.kind_of(watcher).strategy<content::strategy::Startle>() != nullptr;
}

bool sees_cell(const ReadContext& rules, const Actor& watcher, Pos pos) {
    return sees_in(rules, watcher, pos, std::identity{});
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
    if (smells(rules, watcher, other.pos)) {
        return true;
    }
    const bool concealed = other.hidden_since || other.mind.stance == world::Stance::posing;
    return (!concealed || is_in(rules.content, watcher, State::sees_hidden)) &&
           sees_in(rules, watcher, other.pos,
                   [&](Brightness actual) { return apparent_light(rules, other, actual); });
}

std::optional<content::Zone> disguise_of(const Content& content, const Actor& actor) {
    const Item* worn = find_where(
        actor.pack, [&](const Item& item) { return item.worn && content[item.kind].disguise; });
    return worn != nullptr ? content[worn->kind].disguise : std::nullopt;
}

bool disguise_holds(const ReadContext& rules, const Actor& actor, Pos at) {
    const auto zone = disguise_of(rules.content, actor);
    return zone && rules.now() >= actor.unmasked_until && zone == rules.level().zone_at(at);
}

bool is_fooled(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at) {
    const int close =
        rules.tuning.senses.disguised_within + (watcher.mind.awareness > Awareness::calm ? 1 : 0);
    return rules.kind_of(watcher).is(CreatureTrait::person) && disguise_holds(rules, other, at) &&
           !holds_grudge(rules, watcher, other.id) &&
           !(within(watcher.pos, at, close) && sees_cell(rules, watcher, at));
}

void unmask(RuleContext& rules, Actor& actor) {
    if (disguise_of(rules.content, actor) && rules.now() >= actor.unmasked_until) {
        report(rules, actor, "are seen through! For a while, no disguise will do.", Tone::warning);
        if (rules.is_hero(actor)) {
            commit(rules, content::Conduct::be_unmasked);
        }
    }
    actor.unmasked_until = rules.now() + turns(rules.tuning.senses.unmasked_turns);
}

void act_suspiciously(RuleContext& rules, Actor& actor) {
    if (!disguise_of(rules.content, actor)) {
        return;
    }
    for (const Actor* other :
         rules.level().actors.within(Rect::around(actor.pos, rules.tuning.senses.alert.light))) {
        if (rules.kind_of(*other).is(CreatureTrait::person) && is_foe(rules, *other, actor) &&
            perceives(rules, *other, actor)) {
            unmask(rules, actor);
            return;
        }
    }
}

} // namespace andon::rules
