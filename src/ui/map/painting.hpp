// How a painted theme colours the ground: the light on a cell is its background.
#pragma once

#include "ui/config/theme.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

struct LightOnCell {
    Glow glow = Glow::remembered;
    render::Rgb hue;
};

LightOnCell light_on(const Theme& theme, const view::Knowledge& knowledge, Pos pos);
/// `pos` gives walls and water their grain.
Style paint(const Theme& theme, const content::TerrainDef& terrain, LightOnCell light,
            content::Palette palette = {}, Pos pos = {});

/// `paint` for a whole map, where most cells are like one painted just before.
class Brush {
public:
    Brush(const Theme& theme, content::Palette palette) : theme_(theme), palette_(palette) {}

    Style paint(const content::TerrainDef& terrain, LightOnCell light, Pos pos);

private:
    struct Stroke {
        const content::TerrainDef* terrain = nullptr;
        Glow glow = Glow::remembered;
        render::Ink hue = render::own_colour;
        int grain = 0;
        Style style;
    };

    const Theme& theme_;
    content::Palette palette_;
    std::vector<Stroke> strokes_;
};

/// The same ground, where a foe would see the hero.
Style as_watched(const Theme& theme, Style ground);
/// The same ground, in one of the frames of an animation. Only the light of a flame wavers.
Style flickering(const view::Knowledge& knowledge, Pos pos, int frame, Style ground);

} // namespace andon::ui
