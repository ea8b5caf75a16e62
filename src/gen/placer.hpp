// Finds cells for the monsters and items of a card. It uses only cells that can be walked to.
#pragma once

#include "gen/draft.hpp"

namespace andon::gen {

class Placer {
public:
    Placer(const Content& content, Draft& draft, Rng& rng);

    /// Steps from the way in. Where there is none, as in a chunk, all safe ground counts.
    const Grid<int>& reachable() const { return walk_; }

    /// False if there is no room, and then nothing is placed.
    bool place(content::CardRef ref, std::optional<Rect> confined_to);

private:
    std::vector<Pos> cells_for(const content::CardDef& card, std::optional<Rect> confined_to) const;
    Pos choose(const content::CardDef& card, std::vector<Pos> cells);
    std::optional<Pos> take_cell_near(Pos anchor, std::optional<Rect> confined_to, bool is_rooted);
    bool is_thoroughfare(Pos pos) const;
    void place_monsters(const content::CardDef& card, Pos anchor, std::optional<Rect> confined_to);
    bool is_free(Pos pos) const;
    bool is_in_the_open(Pos pos) const;

    const Content& content_;
    Draft& draft_;
    Rng& rng_;
    Grid<int> walk_;
    Grid<Mark> free_;
    bool has_way_in_;
};

} // namespace andon::gen
