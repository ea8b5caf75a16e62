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
enum class Shade { warm_bright, warm_dim, cold_bright, cold_dim, twilight, dark, remembered };
constexpr auto names_of(Shade /*tag*/) {
    return names("warm_bright", "warm_dim", "cold_bright", "cold_dim", "twilight", "dark",
                 "remembered");
}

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

    void describe(auto& schema) {
        schema.need("needs_colours", needs_colours, {0, 256});
        schema.may("automatic", automatic);
        schema.may("colours", colours, {-1, needs_colours - 1});
        schema.may("shades", shades, {-1, needs_colours - 1});
    }
};

} // namespace andon::content
