#include "rules/core/context.hpp"

#include "base/sight.hpp"
#include "rules/core/clock.hpp"
#include "world/light_casting.hpp"

#include <utility>

namespace andon::rules {

namespace {

constexpr int full_sun = 6;
constexpr int twilight = 2;
constexpr int sun_under_a_roof = 1;

} // namespace

std::span<const Item> ReadContext::pile(Pos pos) const {
    const auto* found = find_in(level_->piles, pos);
    return found != nullptr ? std::span{*found} : std::span<const Item>{};
}

bool ReadContext::has_line_of_sight(Pos from, Pos to) const {
    return in_line_of_sight(from, to, [&](Pos pos) { return is_opaque(pos); });
}

bool ReadContext::cuts_corner(Pos from, Direction way) const {
    return is_diagonal(way) && (terrain(from + turned(way, 1)).has_corners() ||
                                terrain(from + turned(way, -1)).has_corners());
}

int ReadContext::sunlight(Pos pos) const {
    if (level_->sky != world::Sky::open) {
        return level_->sky == world::Sky::even ? full_sun : 0;
    }
    const view::Daylight sky = daylight(content, world_);
    const bool roofed = terrain(pos).is(TerrainTrait::roofed);
    if (sky == view::Daylight::day) {
        return roofed ? sun_under_a_roof : full_sun;
    }
    return roofed || sky == view::Daylight::night ? 0 : twilight;
}

Brightness brightness_of(int light_level) {
    if (light_level >= world::bright_level) {
        return Brightness::bright;
    }
    return light_level > 0 ? Brightness::dim : Brightness::dark;
}

Brightness ReadContext::brightness(Pos pos) const {
    return brightness_of(sunlight(pos) + glow(pos).level + (supposed_ ? supposed_change(pos) : 0));
}

ReadContext ReadContext::supposing_hero(Pos pos, Direction facing) const {
    ReadContext other = *this;
    other.supposed_ = {pos, lights_of(content, *hero())};
    for (world::Emission& emission : other.supposed_->lights) {
        emission.turn(facing);
    }
    return other;
}

int ReadContext::supposed_change(Pos pos) const {
    if (supposed_->lights.empty()) {
        return 0;
    }
    int change = 0;
    for (const LightField::Share& share : shares_of_light(pos)) {
        change -= share.carried && share.origin == hero()->pos ? share.level : 0;
    }
    const auto casts_a_shadow = [&](Pos cell) {
        const Actor* body = level_->actors.at(cell);
        return is_opaque(cell) || (body != nullptr && kind_of(*body).is(CreatureTrait::large));
    };
    // Smoke, like a wall, holds no light.
    if (world::medium_of(terrain(pos)) != world::Medium::wall &&
        in_line_of_sight(supposed_->pos, pos, casts_a_shadow)) {
        for (const world::Emission& emission : supposed_->lights) {
            change += level_at(emission, supposed_->pos, pos);
        }
    }
    return change;
}

void RuleContext::turn_to(Actor& actor, Direction way) {
    const auto may_point = [](const Item& item) {
        return item.deadline && (item.beam || !item.is_plain());
    };
    if (std::exchange(actor.facing, way) != way && std::ranges::any_of(actor.pack, may_point)) {
        light().touch(actor.pos);
    }
}

bool RuleContext::hero_has_moved_since(Ticks when) const {
    // Nobody waits for ever on a hero who sleeps, or is stunned.
    constexpr int longest_wait = 3;
    const Ticks moved = ReadContext::hero() != nullptr ? command.began : now();
    return moved > when || now() - when > turns(longest_wait);
}

void RuleContext::switch_to(view::LevelKey key) {
    state_.here = key;
    here_ = &state_.levels.at(key);
    look_at(*here_);
    light() = LightField{content, *here_};
}

void RuleContext::schedule(world::Queue& queue, Ticks when, world::Event event) {
    queue.push({when, ++state_.last_sequence}, event);
}

void RuleContext::set_terrain(Pos pos, content::TerrainRef terrain) {
    if (world::medium_of(this->terrain(pos)) != world::medium_of(content[terrain])) {
        light().opacity_changed(Rect::around(pos, 0));
    }
    here_->terrain.edit(pos) = terrain;
    light().touch(pos);
}

} // namespace andon::rules
