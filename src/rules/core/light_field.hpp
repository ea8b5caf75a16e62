// The sum of every light on one level. It is derived and never saved.
//
// Sources are known by their cell: whatever stands, lies or is built there. Rules `touch` a cell
// when its light may have changed, and only those cells are cast again, when next asked about.
#pragma once

#include "base/grid.hpp"
#include "content/content.hpp"
#include "world/level.hpp"
#include "world/light_casting.hpp"

#include <set>

namespace andon::rules {

struct Glow {
    std::int16_t level = 0;
    std::int16_t warmth = 0; ///< Above zero where flames outshine cold lights.

    bool operator==(const Glow&) const = default;
};

/// What one item sheds, or would if it were lit. Without a carrier it lies on the ground.
world::Emission emission_of(const content::Content& content, const world::Item& item,
                            const world::Actor* carrier);
/// Its own glow, its conditions' and whatever it carries lit.
std::vector<world::Emission> lights_of(const content::Content& content, const world::Actor& actor);

class LightField {
public:
    /// The level must outlive the field, and stay where it is.
    LightField(const content::Content& content, const world::Level& level);

    /// Walls hold no light: the viewer lights them from the floor on their side.
    Glow at(Pos pos);

    struct Share {
        Pos origin;
        int level = 0;
        bool carried = false;
    };
    /// What each source sheds on a cell, in the order of their cells.
    std::vector<Share> shares_of(Pos pos);

    void touch(Pos pos) { touched_.push_back(pos); }
    void opacity_changed(Rect area);
    void chunk_made(Pos chunk);

private:
    struct Light {
        world::Emission emission;
        std::vector<world::Ray> rays;
    };
    using Source = std::vector<Light>;
    enum class Survey : std::uint8_t { none, own_sources, all_that_reach_it };

    void survey_round(Pos chunk);
    void touch_sources(Pos chunk);
    void recast(Pos origin);
    void track_body(Pos pos);
    void add(const Source& source, int sign);
    std::vector<world::Emission> lights_at(Pos pos) const;

    const content::Content* content_;
    const world::Level* level_;
    ChunkGrid<Glow> sum_;
    Grid<Survey> surveyed_; ///< By chunk, so that a large level costs only what is looked at.
    std::map<Pos, Source> sources_;
    std::set<Pos> bodies_; ///< Where large creatures stand.
    std::vector<Pos> touched_;
};

} // namespace andon::rules
