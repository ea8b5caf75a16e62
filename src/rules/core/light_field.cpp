#include "rules/core/light_field.hpp"

#include "world/item_properties.hpp"

namespace andon::rules {

namespace {

using world::Emission;

static_assert(content::largest_light_radius <= chunk_side, "a light reaches only the next chunk");

} // namespace

Emission emission_of(const content::Content& content, const world::Item& item,
                     const world::Actor* carrier) {
    const world::ItemProperties properties = properties_of(content, item);
    const Direction facing = carrier != nullptr ? carrier->facing : item.aim;
    const content::Optics optics = item.is_plain() ? content::Optics{} : properties.optics();
    Emission emission{.light = optics.applied_to(*properties.light()),
                      .carried = carrier != nullptr,
                      .traits = optics.traits};
    if (optics.allows(true) && (item.beam || !optics.allows(false))) {
        emission.beam = facing;
    }
    if (optics.is(content::LanternTrait::pole)) {
        emission.pole = facing;
    }
    if (carrier != nullptr && emission.light.radius > 0) {
        for (const world::Condition& condition : carrier->conditions) {
            emission.light.radius += content[condition.kind].flame;
        }
        emission.light.radius = std::clamp(emission.light.radius, 1, content::largest_light_radius);
    }
    return emission;
}

std::vector<Emission> lights_of(const content::Content& content, const world::Actor& actor) {
    std::vector<Emission> lights;
    if (const auto& own = content[actor.kind].light) {
        lights.push_back({.light = *own, .carried = true});
    }
    for (const world::Condition& condition : actor.conditions) {
        if (const auto& light = content[condition.kind].light) {
            lights.push_back({.light = *light, .carried = true});
        }
    }
    for (const world::Item& item : actor.pack) {
        if (properties_of(content, item).is_lit()) {
            lights.push_back(emission_of(content, item, &actor));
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
    while (!touched_.empty()) {
        const Pos touched = touched_.back();
        touched_.pop_back();
        track_body(touched);
        recast(touched);
    }
    return sum_[pos];
}

std::vector<LightField::Share> LightField::shares_of(Pos pos) {
    at(pos);
    std::vector<Share> shares;
    world::each_within(sources_, Rect::around(pos, content::largest_light_radius),
                       [&](Pos origin, const Source& source) {
                           for (const Light& light : source) {
                               if (const auto ray =
                                       std::ranges::find(light.rays, pos, &world::Ray::pos);
                                   ray != light.rays.end()) {
                                   shares.push_back({origin, ray->level, light.emission.carried});
                               }
                           }
                       });
    return shares;
}

void LightField::track_body(Pos pos) {
    const world::Actor* actor = level_->actors.at(pos);
    const bool is_large =
        actor != nullptr && (*content_)[actor->kind].is(content::CreatureTrait::large);
    if (is_large ? bodies_.insert(pos).second : bodies_.erase(pos) > 0) {
        opacity_changed(Rect::around(pos, 0));
    }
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
    world::each_within(
        sources_, area.grown(content::largest_light_radius), [&](Pos origin, Source& source) {
            const auto is_affected = [&](const Light& light) {
                return light.emission.beam || area.grown(reach_of(light.emission)).contains(origin);
            };
            if (std::ranges::any_of(source, is_affected)) {
                add(source, -1);
                source.clear();
                touch(origin);
            }
        });
}

std::vector<Emission> LightField::lights_at(Pos pos) const {
    const world::Actor* actor = level_->actors.at(pos);
    auto lights = actor != nullptr ? lights_of(*content_, *actor) : std::vector<Emission>{};
    if (const auto& built = (*content_)[level_->terrain_at(pos)].light;
        built && level_->terrain.is_made(pos)) {
        lights.push_back({*built});
    }
    if (const auto* pile = find_in(level_->piles, pos)) {
        for (const world::Item& item : *pile) {
            if (properties_of(*content_, item).is_lit()) {
                lights.push_back(emission_of(*content_, item, nullptr));
            }
        }
    }
    return lights;
}

void LightField::recast(Pos origin) {
    const std::vector<Emission> emissions = lights_at(origin);
    if (const auto old = sources_.find(origin); old != sources_.end()) {
        if (!emissions.empty() &&
            std::ranges::equal(old->second, emissions, {}, &Light::emission)) {
            return;
        }
        add(old->second, -1);
        sources_.erase(old);
    }
    const auto medium_at = [&](Pos pos) {
        if (!bodies_.empty() && bodies_.contains(pos)) {
            return world::Medium::body;
        }
        return sum_.area().contains(pos) ? world::medium_of((*content_)[level_->terrain_at(pos)])
                                         : world::Medium::wall;
    };
    Source fresh;
    for (const Emission& emission : emissions) {
        fresh.push_back({emission, world::cast_light(emission, origin, medium_at)});
    }
    if (!fresh.empty()) {
        add(fresh, 1);
        sources_.emplace(origin, std::move(fresh));
    }
}

void LightField::add(const Source& source, int sign) {
    for (const Light& light : source) {
        const int warmth = light.emission.light.tint == content::Tint::warm ? sign : -sign;
        for (const world::Ray& ray : light.rays) {
            Glow& glow = sum_.edit(ray.pos);
            glow.level = static_cast<std::int16_t>(glow.level + sign * ray.level);
            glow.warmth = static_cast<std::int16_t>(glow.warmth + warmth * std::max(0, ray.level));
        }
    }
}

} // namespace andon::rules
