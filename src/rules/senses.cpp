#include "rules/senses.hpp"

#include "rules/body.hpp"
#include "rules/narration.hpp"
#include "rules/society.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

/// The light is asked for last but one, as it costs more than all but the line of sight.
bool sees_in(const Setting& setting, const Actor& watcher, Pos pos, const auto& light_as_seen) {
    return within(watcher.pos, pos, setting.tuning.senses.alert.light) &&
           is_facing(setting, watcher, pos) &&
           (within(watcher.pos, pos, 1) ||
            within(watcher.pos, pos,
                   sight_range(setting, watcher, light_as_seen(setting.brightness(pos))))) &&
           setting.has_line_of_sight(watcher.pos, pos);
}

} // namespace

int sight_range(const Setting& setting, const Actor& watcher, Brightness brightness) {
    const content::SenseTuning& senses = setting.tuning.senses;
    const content::CreatureDef& kind = setting.kind_of(watcher);
    const bool alert =
        watcher.mind.awareness > Awareness::calm || setting.now() < setting.level().wary_until;
    const content::Eyesight eyes = alert ? senses.alert : senses.calm;
    const content::Prowess gifts = prowess_of(setting.content, watcher);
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

Brightness apparent_light(const Setting& setting, const Actor& actor, Brightness actual) {
    if (actual == Brightness::dark || !is_in(setting.content, actor, State::veiled)) {
        return actual;
    }
    return actual == Brightness::bright ? Brightness::dim : Brightness::dark;
}

bool is_facing(const Setting& setting, const Actor& watcher, Pos pos) {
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
           setting.kind_of(watcher).strategy<content::strategy::Startle>() != nullptr;
}

bool sees_cell(const Setting& setting, const Actor& watcher, Pos pos) {
    return sees_in(setting, watcher, pos, std::identity{});
}

int smell_range(const Setting& setting, const Actor& watcher) {
    const int range =
        setting.tuning.senses.smell / (watcher.mind.awareness == Awareness::asleep ? 2 : 1);
    return setting.kind_of(watcher).is(CreatureTrait::keen_nose) ? range : -1;
}

bool smells(const Setting& setting, const Actor& watcher, Pos pos) {
    return within(watcher.pos, pos, smell_range(setting, watcher)) &&
           setting.has_line_of_sight(watcher.pos, pos);
}

bool perceives(const Setting& setting, const Actor& watcher, const Actor& other) {
    if (smells(setting, watcher, other.pos)) {
        return true;
    }
    const bool concealed = other.hidden_since || other.mind.stance == world::Stance::posing;
    return (!concealed || is_in(setting.content, watcher, State::sees_hidden)) &&
           sees_in(setting, watcher, other.pos,
                   [&](Brightness actual) { return apparent_light(setting, other, actual); });
}

std::optional<content::Zone> disguise_of(const Content& content, const Actor& actor) {
    const Item* worn = find_where(
        actor.pack, [&](const Item& item) { return item.worn && content[item.kind].disguise; });
    return worn != nullptr ? content[worn->kind].disguise : std::nullopt;
}

bool disguise_holds(const Setting& setting, const Actor& actor, Pos at) {
    const auto zone = disguise_of(setting.content, actor);
    return zone && setting.now() >= actor.unmasked_until && zone == setting.level().zone_at(at);
}

bool is_fooled(const Setting& setting, const Actor& watcher, const Actor& other, Pos at) {
    const int close =
        setting.tuning.senses.disguised_within + (watcher.mind.awareness > Awareness::calm ? 1 : 0);
    return setting.kind_of(watcher).is(CreatureTrait::person) &&
           disguise_holds(setting, other, at) && !holds_grudge(setting, watcher, other.id) &&
           !(within(watcher.pos, at, close) && sees_cell(setting, watcher, at));
}

void unmask(Turn& turn, Actor& actor) {
    if (disguise_of(turn.content, actor) && turn.now() >= actor.unmasked_until) {
        report(turn, actor, "are seen through! For a while, no disguise will do.", Tone::warning);
        if (turn.is_hero(actor)) {
            commit(turn, content::Conduct::be_unmasked);
        }
    }
    actor.unmasked_until = turn.now() + turns(turn.tuning.senses.unmasked_turns);
}

void act_suspiciously(Turn& turn, Actor& actor) {
    if (!disguise_of(turn.content, actor)) {
        return;
    }
    for (const Actor* other :
         turn.level().actors.within(Rect::around(actor.pos, turn.tuning.senses.alert.light))) {
        if (turn.kind_of(*other).is(CreatureTrait::person) && is_foe(turn, *other, actor) &&
            perceives(turn, *other, actor)) {
            unmask(turn, actor);
            return;
        }
    }
}

} // namespace andon::rules
