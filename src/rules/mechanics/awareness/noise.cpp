#include "rules/mechanics/awareness/noise.hpp"

#include "base/paths.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

Grid<int> flood(const ReadContext& rules, Pos origin, int loudness) {
    const auto footing = [&](Pos pos) {
        const content::TerrainDef& terrain = rules.terrain(pos);
        if (!terrain.is(TerrainTrait::opaque)) {
            return Footing::open();
        }
        return terrain.traits.has_any(
                   {TerrainTrait::door, TerrainTrait::lattice, TerrainTrait::round})
                   ? Footing::open(rules.tuning.noise.muffling)
                   : Footing::wall();
    };
    return distance_map({Rect::around(origin, loudness), footing}, {&origin, 1}, loudness);
}

/// Then a noise goes straight, and need not be flooded.
bool is_open_between(const ReadContext& rules, Pos one, Pos other) {
    for (const Pos pos : Rect::spanning(one, other)) {
        if (rules.is_opaque(pos)) {
            return false;
        }
    }
    return true;
}

bool would_heed(const RuleContext& rules, const Actor& listener, const Noise& noise) {
    if (&listener == noise.maker) {
        return false;
    }
    if (rules.is_hero(listener)) {
        return !hero_sees(rules, noise.pos) && !is_in(rules.content, listener, State::deaf);
    }
    if (listener.mind.stance != world::Stance::free ||
        listener.mind.awareness == Awareness::hunting ||
        is_in(rules.content, listener, State::deaf)) {
        return false;
    }
    if (rules.kind_of(listener).is(CreatureTrait::secret_ally) && noise.maker != nullptr &&
        (rules.is_hero(*noise.maker) || noise.sound == Sound::alarm)) {
        return false;
    }
    return noise.sound != Sound::tread ||
           (noise.maker != nullptr && is_foe(rules, listener, *noise.maker) &&
            !is_fooled(rules, listener, *noise.maker));
}

void hear(RuleContext& rules, Actor& listener, const Noise& noise, int strength) {
    if (rules.is_hero(listener)) {
        mark_heard(rules, noise.pos);
        if (noise.heard_as) {
            rules.emit(fact::Heard{*noise.heard_as, direction_towards(listener.pos, noise.pos)});
        }
        return;
    }
    const int wakes_at = rules.tuning.senses.wakes_at;
    if (listener.mind.awareness == Awareness::asleep && strength < wakes_at &&
        rules.rng.below(2 * (wakes_at + 1)) > strength) {
        return;
    }
    if (noise.sound == Sound::alarm && noise.maker->mind.lead &&
        are_friends(rules, listener, *noise.maker)) {
        start_search(rules, listener, *noise.maker->mind.lead);
    } else {
        arouse_suspicion(rules, listener, noise.pos);
    }
}

} // namespace

void make_noise(RuleContext& rules, const Noise& noise) {
    if (noise.loudness <= 0) {
        return;
    }
    std::vector<Actor*> listeners =
        rules.level().actors.within(Rect::around(noise.pos, noise.loudness));
    std::erase_if(listeners, [&](const Actor* each) { return !would_heed(rules, *each, noise); });
    const bool goes_straight = std::ranges::all_of(
        listeners, [&](const Actor* each) { return is_open_between(rules, noise.pos, each->pos); });
    const Grid<int> flooded = goes_straight ? Grid<int>{} : flood(rules, noise.pos, noise.loudness);
    for (Actor* listener : listeners) {
        const int travelled =
            goes_straight ? steps_between(noise.pos, listener->pos) : flooded[listener->pos];
        if (travelled != unreachable) {
            hear(rules, *listener, noise, noise.loudness - travelled);
        }
    }
}

bool reaches_hero(const ReadContext& rules, Pos pos, int loudness) {
    const Actor* hero = rules.hero();
    return hero != nullptr && steps_between(hero->pos, pos) <= loudness &&
           !is_in(rules.content, *hero, State::deaf) &&
           (is_open_between(rules, pos, hero->pos) ||
            flood(rules, pos, loudness)[hero->pos] != unreachable);
}

void mark_heard(RuleContext& rules, Pos pos) {
    const view::Trace trace{pos, view::Sense::hearing};
    if (!contains(rules.player.traces, trace)) {
        rules.player.traces.push_back(trace);
    }
}

} // namespace andon::rules
