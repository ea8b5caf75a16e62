// Runs a string of prefabs, each on the rectangle that the one before handed on.
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

/// The one side, or the corner between two.
std::optional<Direction> side_of(EnumSet<Direction> sides) {
    Pos sum;
    for (const Direction way : straight_directions) {
        if (sides.has(way)) {
            sum = sum + way;
        }
    }
    return sum == Pos{} ? std::nullopt : std::optional{direction_towards({}, sum)};
}

} // namespace

void run(const Canvas& canvas, const step::Prefabs& prefabs) {
    Rect rest = canvas.area;
    const auto calls = content::parse_prefab_calls(prefabs.codes);
    for (const content::PrefabCall& call : calls.value_or(std::vector<content::PrefabCall>{})) {
        // A saved plan may name a prefab that has since been retired.
        const content::PrefabRef ref = canvas.content.prefab_coded(call.code);
        if (!ref) {
            continue;
        }
        const content::PrefabDef& prefab = canvas.content[ref];
        Canvas part = canvas;
        part.area = rest;
        part.sides = call.sides;
        if (const auto side = side_of(call.sides); side && prefab.strip > 0) {
            part.area = rest.strip(*side, prefab.strip);
            // What a corner leaves is no rectangle, so it hands on everything.
            if (!is_diagonal(*side)) {
                rest = rest.without_strip(*side, prefab.strip);
            }
        }
        for (const content::Step& each : prefab.steps) {
            run_step(part, each);
        }
        canvas.add_card_spots(prefab.cards, part.area);
    }
}

} // namespace andon::gen
