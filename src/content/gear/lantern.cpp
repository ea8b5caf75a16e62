#include "content/gear/lantern.hpp"

namespace andon::content {

Light Optics::applied_to(Light plain) const {
    if (plain.radius <= 0) {
        return plain;
    }
    const int reach = std::clamp(plain.radius + radius, 1, largest_light_radius);
    return {is(LanternTrait::dark) ? -reach : reach, tint.value_or(plain.tint)};
}

Optics& Optics::operator+=(const Optics& more) {
    constexpr int longest_oil = 2000;
    radius += more.radius;
    oil = std::clamp(oil * more.oil / 100, 1, longest_oil);
    dazzle += more.dazzle;
    tint = more.tint ? more.tint : tint;
    traits.add_all(more.traits);
    return *this;
}

} // namespace andon::content
