// How a painted theme colours the ground: the light on a cell is its background.
#pragma once

#include "ui/config/theme.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

/// The rules know only bright, dim and dark. Each of the first two is drawn in two steps, so that
/// light falls off, but the steps within one are smaller than the step between them.
enum class Glow { remembered, dark, fringe, dim, bright, core, sun };

struct LightOnCell {
    Glow glow = Glow::remembered;
    render::Rgb hue;
};

LightOnCell light_on(const Theme& theme, const view::Knowledge& knowledge, Pos pos);
Style paint(const Theme& theme, const content::TerrainDef& terrain, LightOnCell light);
/// The same ground, where a foe would see the hero.
Style as_watched(const Theme& theme, Style ground);

} // namespace andon::ui
