// How things look and shine. Themes turn these colour names into a terminal's colours.
#pragma once

#include "content/schema.hpp"

namespace andon::content {

enum class Colour {
    plain,
    white,
    grey,
    brown,
    tan,
    red,
    orange,
    yellow,
    green,
    moss,
    cyan,
    blue,
    purple,
    pink
};
constexpr auto names_of(Colour /*tag*/) {
    return names("plain", "white", "grey", "brown", "tan", "red", "orange", "yellow", "green",
                 "moss", "cyan", "blue", "purple", "pink");
}

struct Look {
    std::string name;
    char glyph = '?';
    Colour colour = Colour::plain;
    std::string description;
    std::vector<TermRef> terms; ///< Marks the Japanese words in it, so that none lacks an entry.

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("glyph", glyph, cosmetic);
        schema.may("colour", colour, cosmetic);
        schema.need("description", description, cosmetic);
        schema.may("terms", terms, cosmetic);
    }
};

enum class Tint { warm, cold };
constexpr auto names_of(Tint /*tag*/) {
    return names("warm", "cold");
}

inline constexpr int largest_light_radius = 10;

struct Light {
    int radius = 0; ///< Negative for a source of darkness.
    Tint tint = Tint::warm;

    bool operator==(const Light&) const = default;

    void describe(auto& schema) {
        schema.need("radius", radius, {-largest_light_radius, largest_light_radius});
        schema.may("tint", tint);
    }
};

/// The colours that ground takes from the light on it.
enum class Shade {
    warm_bright,
    warm_dim,
    cold_bright,
    cold_dim,
    twilight,
    dark,
    remembered,
    watched
};
constexpr auto names_of(Shade /*tag*/) {
    return names("warm_bright", "warm_dim", "cold_bright", "cold_dim", "twilight", "dark",
                 "remembered", "watched");
}

/// The steps in which light is painted. The rules know only bright, dim and dark; the first two
/// have two steps each, so that light falls off.
enum class Glow { remembered, dark, fringe, dim, bright, core, sun };
constexpr auto names_of(Glow /*tag*/) {
    return names("remembered", "dark", "fringe", "dim", "bright", "core", "sun");
}

/// How strongly each part of a cell takes the hue of the light, in percent.
struct Wash {
    int floor = 0;
    int floor_glyph = 0;
    int wall = 0;
    int wall_glyph = 0;

    void describe(auto& schema) {
        schema.need("floor", floor, percentage);
        schema.need("floor_glyph", floor_glyph, percentage);
        schema.need("wall", wall, percentage);
        schema.need("wall_glyph", wall_glyph, percentage);
    }
};

/// What sets a place apart in a painted theme, as numbers in the palette of 256.
struct Palette {
    int stone = -1;  ///< Of its walls and floors.
    int shadow = -1; ///< Of what is unlit or remembered.

    void describe(auto& schema) {
        schema.may("stone", stone, {-1, 255});
        schema.may("shadow", shadow, {-1, 255});
    }
};

/// Colours are a terminal's palette numbers; -1 is its default.
struct ThemeDef {
    static constexpr std::string_view noun = "theme";
    static constexpr std::string_view source = "data/themes";
    static constexpr Bearing bearing = Bearing::none;
    static constexpr Filing filing = Filing::many_to_a_file;

    int needs_colours = 0;
    bool automatic = false; ///< May be chosen for a player who named no theme.
    std::map<Colour, int> colours;
    std::map<Shade, int> shades;
    std::map<Glow, Wash> washes; ///< With these, the light is painted in the backgrounds.
    bool light_background = false;
    bool underlines_watched = false;
    ThemeRef fallback; ///< For a terminal with too few colours.

    void describe(auto& schema) {
        schema.need("needs_colours", needs_colours, {0, 256});
        schema.may("automatic", automatic);
        schema.may("colours", colours, {-1, needs_colours - 1});
        schema.may("shades", shades, {-1, needs_colours - 1});
        schema.may("washes", washes);
        schema.may("light_background", light_background);
        schema.may("underlines_watched", underlines_watched);
        schema.may("fallback", fallback);
        schema.check(washes.empty() ||
                         (washes.size() == enum_names<Glow>.size() && needs_colours == 256),
                     "washes", "must give all seven steps of light, and need 256 colours");
    }
};

} // namespace andon::content
