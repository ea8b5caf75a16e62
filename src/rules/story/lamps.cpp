#include "rules/story/lamps.hpp"

#include "gen/draft.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

namespace {

std::optional<Pos> lamp_to_stir(const ReadContext& rules, Pos origin) {
    const content::LightTuning& tuning = rules.tuning.light;
    const world::Graves& graves = rules.level().graves;
    const bool too_soon = std::ranges::any_of(graves.stirred, [&](const auto& lamp) {
        return rules.now() < lamp.second + turns(tuning.rise_rests);
    });
    if (graves.kinds.empty() || too_soon) {
        return std::nullopt;
    }
    std::vector<Pos> lamps;
    for (const Pos pos : Rect::around(origin, tuning.rise_within)) {
        if (rules.terrain(pos).is_dark_lamp() && !graves.stirred.contains(pos) &&
            within(origin, pos, tuning.rise_within) && rules.sunlight(pos) < world::bright_level &&
            rules.has_line_of_sight(origin, pos)) {
            lamps.push_back(pos);
        }
    }
    const Pos* nearest = find_least(lamps, [&](Pos pos) { return squared_distance(origin, pos); });
    return nearest != nullptr ? std::optional{*nearest} : std::nullopt;
}

/// Where the living have raised a cry after the hero, or blood has been spilt between them. The
/// dead are not called by their own kind, or one would raise the next for ever.
std::optional<Pos> disturbance(const ReadContext& rules, const Fact& fact) {
    const auto is_spirit = [&](ActorId id) {
        const Actor* actor = rules.actor(id);
        return actor != nullptr && rules.kind_of(*actor).is(CreatureTrait::spirit);
    };
    if (const auto* noticed = fact.as<fact::Noticed>();
        noticed != nullptr && rules.is_hero(noticed->target.id) && !is_spirit(noticed->who.id)) {
        return rules.hero()->pos;
    }
    const auto* wounded = fact.as<fact::Wounded>();
    if (wounded == nullptr || rules.hero() == nullptr ||
        (!rules.is_hero(wounded->who.id) && !rules.is_hero(wounded->cause.by.id)) ||
        is_spirit(wounded->who.id) || is_spirit(wounded->cause.by.id)) {
        return std::nullopt;
    }
    return rules.actor(wounded->who.id)->pos;
}

} // namespace

void stir_the_dead(RuleContext& rules, const Fact& fact) {
    const std::optional<Pos> cause = disturbance(rules, fact);
    if (const std::optional<Pos> lamp = cause ? lamp_to_stir(rules, *cause) : std::nullopt) {
        const Ticks when = rules.now() + turns(rules.tuning.light.rise_turns);
        rules.level().graves.stirred[*lamp] = when;
        rules.schedule(rules.level().queue, when, world::event::DeadRise{*lamp});
        rules.emit(fact::LampStirred{*lamp, rules.level().terrain_at(*lamp),
                                     direction_towards(rules.hero()->pos, *lamp)});
    }
}

void raise_the_dead(RuleContext& rules, Pos lamp) {
    const content::TerrainRef terrain = rules.level().terrain_at(lamp);
    const std::optional<Pos> place = vacancy_near(rules, lamp);
    if (!rules.content[terrain].is_dark_lamp() || !place) {
        rules.emit(fact::LampQuietened{lamp, terrain});
        return;
    }
    const content::CreatureRef kind = rules.rng.pick(rules.level().graves.kinds);
    Actor& risen = spawn_creature(rules, {.kind = kind, .pos = *place, .asleep = false});
    if (const Actor* hero = rules.hero()) {
        start_search(rules, risen, {hero->id, hero->pos, rules.now()});
        rules.emit(fact::Rose{risen.id, terrain});
    }
}

} // namespace andon::rules
