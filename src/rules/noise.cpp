#include "rules/noise.hpp"

#include "base/paths.hpp"
#include "rules/awareness.hpp"
#include "rules/body.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

Grid<int> flood(const Setting& setting, Pos origin, int loudness) {
    const auto footing = [&](Pos pos) {
        const content::TerrainDef& terrain = setting.terrain(pos);
        if (!terrain.is(TerrainTrait::opaque)) {
            return Footing::open();
        }
        return terrain.traits.has_any(
                   {TerrainTrait::door, TerrainTrait::lattice, TerrainTrait::round})
                   ? Footing::open(setting.tuning.noise.muffling)
                   : Footing::wall();
    };
    return distance_map({Rect::around(origin, loudness), footing}, {&origin, 1}, loudness);
}

bool would_heed(const Turn& turn, const Actor& listener, const Noise& noise) {
    if (&listener == noise.maker) {
        return false;
    }
    if (turn.is_hero(listener)) {
        return !hero_sees(turn, noise.pos) && !is_in(turn.content, listener, State::deaf);
    }
    if (listener.mind.stance != world::Stance::free ||
        listener.mind.awareness == Awareness::hunting) {
        return false;
    }
    return noise.sound != Sound::tread ||
           (noise.maker != nullptr && is_foe(turn, listener, *noise.maker) &&
            !is_fooled(turn, listener, *noise.maker));
}

void hear(Turn& turn, Actor& listener, const Noise& noise, int strength) {
    if (turn.is_hero(listener)) {
        mark_heard(turn, noise.pos);
        if (!noise.heard_as.empty()) {
            tell(turn, fmt::format("You hear {} to the {}.", noise.heard_as,
                                   name_of(direction_towards(listener.pos, noise.pos))));
        }
        return;
    }
    const int wakes_at = turn.tuning.senses.wakes_at;
    if (listener.mind.awareness == Awareness::asleep && strength < wakes_at &&
        turn.rng.below(2 * (wakes_at + 1)) > strength) {
        return;
    }
    if (noise.sound == Sound::alarm && noise.maker->mind.lead &&
        are_friends(turn, listener, *noise.maker)) {
        start_search(turn, listener, *noise.maker->mind.lead);
    } else {
        arouse_suspicion(turn, listener, noise.pos);
    }
}

} // namespace

void make_noise(Turn& turn, const Noise& noise) {
    if (noise.loudness <= 0) {
        return;
    }
    std::vector<Actor*> listeners =
        turn.level().actors.within(Rect::around(noise.pos, noise.loudness));
    std::erase_if(listeners, [&](const Actor* each) { return !would_heed(turn, *each, noise); });
    if (listeners.empty()) {
        return;
    }
    const Grid<int> travelled = flood(turn, noise.pos, noise.loudness);
    for (Actor* listener : listeners) {
        if (travelled[listener->pos] != unreachable) {
            hear(turn, *listener, noise, noise.loudness - travelled[listener->pos]);
        }
    }
}

bool reaches_hero(const Setting& setting, Pos pos, int loudness) {
    const Actor* hero = setting.hero();
    return hero != nullptr && steps_between(hero->pos, pos) <= loudness &&
           !is_in(setting.content, *hero, State::deaf) &&
           flood(setting, pos, loudness)[hero->pos] != unreachable;
}

void mark_heard(Turn& turn, Pos pos) {
    const view::Trace trace{pos, view::Sense::hearing};
    if (!contains(turn.player.traces, trace)) {
        turn.player.traces.push_back(trace);
    }
}

} // namespace andon::rules
