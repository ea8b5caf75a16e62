// Shows for a moment what a command brought about: missiles, blasts and wounds. It works from
// notices and knowledge alone, so it cannot touch the game. Any key skips it, and still counts.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

class Animation {
public:
    /// To be made before the command is sent, to note who stood where.
    explicit Animation(MapScreen& screen);

    void play(std::span<const view::Notice> notices) const;

private:
    struct Figure {
        Pos pos;
        content::CreatureRef kind;
        int health = 0;
    };

    /// One frame. False if a key cut it short.
    bool show(std::span<const Pos> cells, char32_t glyph, Style style, int milliseconds) const;
    /// Those who were in view, and now are nowhere near where they were.
    std::vector<Figure> fallen() const;
    std::vector<Pos> wounded() const;

    MapScreen& screen_;
    bool enabled_;
    view::LevelKey level_;
    int hp_;
    int kills_;
    std::vector<Figure> figures_;
};

} // namespace andon::ui
