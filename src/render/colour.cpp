#include "render/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace andon::render {

namespace {

/// The cube has no hue that is darker or paler than these.
constexpr int darkest_hue = 70;
constexpr int palest_hue = 36;

int level_below(int value) {
    const auto above = std::ranges::count_if(cube_levels, [&](int level) { return level > value; });
    return std::min(cube_side - 1 - static_cast<int>(above), cube_side - 2);
}

int lightness(Rgb colour) {
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

/// Its angle is the hue, and its length how strong that is.
std::complex<double> chroma(Rgb colour) {
    return {colour.red - (colour.green + colour.blue) / 2.0,
            (colour.green - colour.blue) * std::numbers::sqrt3 / 2};
}

/// A wrong hue is what the eye minds most: by plain distance, lamplight comes out pink and olive.
double unlikeness(Rgb wanted, Rgb offered) {
    constexpr double weight_of_hue = 20'000;
    constexpr double weight_of_strength = 0.05;
    const double one = std::sqrt(std::norm(chroma(wanted)));
    const double other = std::sqrt(std::norm(chroma(offered)));
    const double agreement =
        other > 0 ? (chroma(wanted) * std::conj(chroma(offered))).real() / one / other : 0;
    const int darker = lightness(wanted) - lightness(offered);
    return darker * darker + weight_of_hue * (1 - agreement) +
           weight_of_strength * (one - other) * (one - other);
}

double luminance(Rgb colour) {
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t channel = 0; channel < table.size(); ++channel) {
            const double value = static_cast<double>(channel) / 255;
            table[channel] =
                value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return 0.2126 * linear[colour.red] + 0.7152 * linear[colour.green] +
           0.0722 * linear[colour.blue];
}

} // namespace

Ink nearest_in_palette(Ink ink) {
    if (ink < direct_colours) {
        return ink;
    }
    const Rgb colour = rgb_of(ink);
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    if (most < darkest_hue || most - least < palest_hue) {
        const int steps = (lightness(colour) - darkest_grey + grey_step / 2) / grey_step;
        return std::min(greys_start + steps, palette_size - 1);
    }
    // The corners of the cube's cell that holds it.
    constexpr int red = cube_side * cube_side;
    constexpr int green = cube_side;
    constexpr std::array corners{0,   1,       green,       green + 1,
                                 red, red + 1, red + green, red + green + 1};
    const Ink origin = cube_start + level_below(colour.red) * red +
                       level_below(colour.green) * green + level_below(colour.blue);
    std::array<double, corners.size()> scores{};
    std::ranges::transform(corners, scores.begin(),
                           [&](int corner) { return unlikeness(colour, rgb_of(origin + corner)); });
    return origin + corners[std::ranges::min_element(scores) - scores.begin()];
}

Ink shown_with(int colours, Ink ink) {
    if (colours == direct_colours) {
        return ink;
    }
    const Ink nearest = nearest_in_palette(ink);
    return nearest < colours ? nearest : own_colour;
}

Rgb scaled(Rgb colour, int percent) {
    return mixed({}, colour, percent);
}

double contrast(Rgb one, Rgb other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Ink legible_on(Ink background, Ink ink) {
    constexpr double least_contrast = 3;
    constexpr Rgb white{255, 255, 255};
    const auto stands_out = [&](Ink each) {
        return contrast(rgb_of(each), rgb_of(background)) >= least_contrast &&
               contrast(rgb_of(nearest_in_palette(each)), rgb_of(nearest_in_palette(background))) >=
                   least_contrast;
    };
    if (background == own_colour || (ink != own_colour && stands_out(ink))) {
        return ink;
    }
    const bool on_light =
        contrast(rgb_of(background), {}) > contrast(rgb_of(background), white) * 1.5;
    const Rgb extreme = on_light ? Rgb{} : white;
    for (int percent = 0; percent <= 100; percent += 20) {
        if (const Ink changed = ink_of(mixed(rgb_of(ink), extreme, percent)); stands_out(changed)) {
            return changed;
        }
    }
    return ink_of(on_light ? white : Rgb{});
}

} // namespace andon::render
