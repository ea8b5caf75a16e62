#include "rules/core/light_field.hpp"

#include "base/sight.hpp"
#include "world/item_properties.hpp"

namespace andon::rules {

namespace {

/// Darkness must be able to beat a lantern carried into it.
constexpr int darkness_strength = 2;

static_assert(content::largest_light_radius <= chunk_side, "a light reaches only the next chunk");

} // namespace

std::vector<content::Light> lights_of(const content::Content& content, const world::Actor& actor) {
    std::vector<content::Light> lights;
    if (const auto& own = content[actor.kind].light) {
        lights.push_back(*own);
    }
    for (const world::Condition& condition : actor.conditions) {
        if (const auto& light = content[condition.kind].light) {
            lights.push_back(*light);
        }
    }
    for (const world::Item& item : actor.pack) {
        if (properties_of(content, item).is_lit()) {
            lights.push_back(*properties_of(content, item).light());
        }
    }
    return lights;
}

LightField::LightField(const content::Content& content, const world::Level& level)
    : content_(&content), level_(&level), sum_(level.area().width, level.area().height),
      surveyed_(chunks_over(level.area())) {}

Glow LightField::at(Pos pos) {
    if (!sum_.area().contains(pos)) {
        return {};
    }
    if (surveyed_[chunk_of(pos)] != Survey::all_that_reach_it) {
        survey_round(chunk_of(pos));
    }
    for (; !touched_.empty(); touched_.pop_back()) {
        recast(touched_.back());
    }
    return sum_[pos];
}

void LightField::survey_round(Pos chunk) {
    for (const Pos near : Rect::around(chunk, 1).clipped(surveyed_.area())) {
        if (surveyed_[near] == Survey::none) {
            surveyed_[near] = Survey::own_sources;
            touch_sources(near);
        }
    }
    surveyed_[chunk] = Survey::all_that_reach_it;
}

void LightField::touch_sources(Pos chunk) {
    const Rect area = chunk_area(chunk);
    for (const Pos pos : level_->terrain.is_made(area.origin()) ? area : Rect{}) {
        if ((*content_)[level_->terrain_at(pos)].light) {
            touch(pos);
        }
    }
    world::each_within(level_->piles, area, [&](Pos pos, const auto& /*pile*/) { touch(pos); });
    for (const world::Actor* actor : level_->actors.within(area)) {
        touch(actor->pos);
    }
}

void LightField::chunk_made(Pos chunk) {
    opacity_changed(chunk_area(chunk));
    touch_sources(chunk);
}

void LightField::opacity_changed(Rect area) {
    world::each_within(sources_, area.grown(content::largest_light_radius),
                       [&](Pos origin, Source& source) {
                           add(origin, source, -1);
                           source = {};
                           touch(origin);
                       });
}

std::vector<content::Light> LightField::lights_at(Pos pos) const {
    const world::Actor* actor = level_->actors.at(pos);
    auto lights = actor != nullptr ? lights_of(*content_, *actor) : std::vector<content::Light>{};
    if (const auto& built = (*content_)[level_->terrain_at(pos)].light;
        built && level_->terrain.is_made(pos)) {
        lights.push_back(*built);
    }
    if (const auto* pile = find_in(level_->piles, pos)) {
        for (const world::Item& item : *pile) {
            if (properties_of(*content_, item).is_lit()) {
                lights.push_back(*properties_of(*content_, item).light());
            }
        }
    }
    return lights;
}

void LightField::recast(Pos origin) {
    Source fresh{lights_at(origin)};
    if (const auto old = sources_.find(origin); old != sources_.end()) {
        if (old->second.lights == fresh.lights && !fresh.lights.empty()) {
            return;
        }
        add(origin, old->second, -1);
        sources_.erase(old);
    }
    if (fresh.lights.empty()) {
        return;
    }
    int radius = 0;
    for (const content::Light& light : fresh.lights) {
        radius = std::max(radius, magnitude(light.radius));
    }
    const auto is_opaque = [&](Pos pos) {
        return (*content_)[level_->terrain_at(pos)].is(content::TerrainTrait::opaque);
    };
    Grid<Mark> reached{Rect::around(origin, radius)};
    fresh.cells.reserve(reached.area().cells());
    cast_sight(origin, radius, is_opaque, [&](Pos pos) {
        if (std::exchange(reached[pos], marked) == unmarked && sum_.area().contains(pos) &&
            !is_opaque(pos)) {
            fresh.cells.push_back(pos);
        }
    });
    add(origin, fresh, 1);
    sources_.emplace(origin, std::move(fresh));
}

void LightField::add(Pos origin, const Source& source, int sign) {
    for (const Pos pos : source.cells) {
        Glow& glow = sum_.edit(pos);
        const int away = distance(origin, pos);
        for (const content::Light& light : source.lights) {
            const int strength = sign * std::max(0, magnitude(light.radius) + 1 - away);
            const int shed = light.radius < 0 ? -darkness_strength * strength : strength;
            int warmth = 0;
            if (light.radius >= 0) {
                warmth = light.tint == content::Tint::warm ? shed : -shed;
            }
            glow.level = static_cast<std::int16_t>(glow.level + shed);
            glow.warmth = static_cast<std::int16_t>(glow.warmth + warmth);
        }
    }
}

} // namespace andon::rules
