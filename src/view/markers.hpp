// What the hero knows of a cell besides what is there, and the one judgement of whether it is safe.
#pragma once

#include "base/enums.hpp"
#include "base/geometry.hpp"
#include "content/ref.hpp"

#include <optional>
#include <span>
#include <variant>

namespace andon::content {
struct Content;
}

namespace andon::view {

/// In order of urgency.
enum class MarkerKind {
    patrol_step, ///< A patrol that has been watched will walk here.
    own_shadow,  ///< Shown only to be kept from what bites shadows.
    last_seen,
    shadow,   ///< On paper, of someone behind it.
    stirring, ///< A dark lamp at which the dead are about to rise.
    fire,     ///< It will burn, and a fire is spreading towards it.
    blast,    ///< A burning fuse has it in range.
    strike    ///< A heavy blow or a shot is about to fall here.
};
constexpr auto names_of(MarkerKind /*tag*/) {
    return names("patrol_step", "own_shadow", "last_seen", "shadow", "stirring", "fire", "blast",
                 "strike");
}

struct Marker {
    Pos pos;
    MarkerKind kind = MarkerKind::strike;
    std::optional<content::CreatureRef> creature; ///< Whom it is about, if that is known.
    int turns = 0;                                ///< Until it happens, or since it did.

    bool threatens() const { return kind >= MarkerKind::fire; }
};

/// Ground that hurts, or harm that is on its way.
using Danger = std::variant<content::TerrainRef, MarkerKind>;

/// The rules' questions and the automatic moves both go by this. `ground` is as it is remembered.
std::optional<Danger> danger_at(const content::Content& content, Pos pos,
                                content::TerrainRef ground, std::span<const Marker> markers);

} // namespace andon::view
