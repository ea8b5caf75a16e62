// Puts a drawn map into a draft: turned, mirrored, and with its chances and details settled.
#pragma once

#include "gen/canvas.hpp"

namespace andon::gen {

struct Orientation {
    int quarter_turns = 0;
    bool mirrored = false;

    Pos size_of(const content::Drawing& drawing) const;
    /// Where a cell of the drawing lands, from the top left of the result.
    Pos place(const content::Drawing& drawing, Pos pos) const;
    Direction turn(Direction way) const;
};

/// Overwrites even kept cells, and keeps what it draws. Whatever falls outside the draft is left
/// out, and `seed` alone settles the rest, so a vault may be stamped one chunk at a time.
void stamp(const Canvas& canvas, const content::VaultDef& vault, Pos corner,
           Orientation orientation, std::uint64_t seed);

/// A drawn map by itself, as scenarios and tools use it. Undrawn cells are wall.
Draft draft_of_drawing(const Content& content, const content::VaultDef& map, std::uint64_t seed);

/// The same `{person}` gives the same name throughout one seed.
std::string fill_details(const Content& content, std::string text, std::uint64_t seed);

} // namespace andon::gen
