#include "pilot/menace.hpp"

#include "base/paths.hpp"
#include "base/sight.hpp"
#include "narration/demeanour.hpp"

namespace andon::pilot {

namespace {

using content::CreatureTrait;
using content::TerrainTrait;
using view::Knowledge;
using view::SeenCreature;

/// The hero could stand so many of a feeble foe's best turns.
constexpr int feeble_turns = 8;

bool could_shoot(const Knowledge& knowledge, const SeenCreature& foe) {
    const content::Content& content = *knowledge.content;
    const content::CreatureDef& kind = content[foe.looks_like];
    const auto is_missile = [&](const content::Stock& stock) {
        return content[stock.item].missile.has_value();
    };
    const auto reaches = [&](const content::Attack& attack) {
        return attack.reach > 1 && attack.reach >= steps_between(foe.pos, knowledge.hero.pos);
    };
    return (!kind.spells.empty() || std::ranges::any_of(kind.carries, is_missile) ||
            std::ranges::any_of(kind.attacks, reaches)) &&
           in_line_of_sight(foe.pos, knowledge.hero.pos, [&](Pos pos) {
               return knowledge.terrain(pos) != nullptr && knowledge.terrain(pos)->stops_missiles();
           });
}

/// Something stands in its straight way, and the hero knows of no way round.
bool is_cut_off(const Knowledge& knowledge, const SeenCreature& foe) {
    const content::CreatureDef& kind = (*knowledge.content)[foe.looks_like];
    const auto bars = [&](Pos pos) {
        const content::TerrainDef* ground = knowledge.terrain(pos);
        return ground != nullptr && !ground->is_walkable() &&
               !(kind.is(CreatureTrait::swims) && ground->is(TerrainTrait::water)) &&
               !(kind.is(CreatureTrait::flies) && ground->is(TerrainTrait::low));
    };
    const auto footing = [&](Pos pos) {
        return knowledge.terrain(pos) == nullptr || bars(pos) ? Footing::wall() : Footing::open();
    };
    const Pos hero = knowledge.hero.pos;
    const Rect near = Rect::spanning(hero, foe.pos).grown(view::sight_radius);
    return !in_line_of_sight(foe.pos, hero, bars) &&
           !find_path({near.clipped(knowledge.memory->terrain.area()), footing}, foe.pos, hero);
}

bool is_leaving(const Knowledge& knowledge, const SeenCreature& foe) {
    return steps_between(foe.pos, knowledge.hero.pos) >= safe_distance &&
           (narration::is_fleeing(*knowledge.content, foe) ||
            narration::is_retreating(foe, knowledge.hero.pos));
}

/// It is casting about, and too far off to come upon the hero soon.
bool is_looking_elsewhere(const Knowledge& knowledge, const SeenCreature& foe) {
    constexpr int far_off = 3 * safe_distance;
    return foe.awareness == view::Awareness::searching &&
           steps_between(foe.pos, knowledge.hero.pos) >= far_off;
}

bool is_feeble(const view::Queries& queries, const SeenCreature& foe) {
    const view::Matchup matchup = queries.matchup(foe.pos).value_or(view::Matchup{});
    int most = 0;
    for (const view::Odds& odds : matchup.theirs) {
        most += odds.most_damage;
    }
    return most * feeble_turns <= queries.knowledge().hero.hp;
}

} // namespace

Menace menace_of(const view::Queries& queries, const SeenCreature& foe) {
    const Knowledge& knowledge = queries.knowledge();
    if (foe.inert) {
        return Menace::none;
    }
    const bool shoots = could_shoot(knowledge, foe);
    if (!shoots && (is_leaving(knowledge, foe) || is_looking_elsewhere(knowledge, foe) ||
                    is_cut_off(knowledge, foe))) {
        return Menace::none;
    }
    if (foe.awareness == view::Awareness::asleep ||
        (foe.awareness == view::Awareness::calm && !shoots && is_feeble(queries, foe))) {
        return Menace::slight;
    }
    return Menace::real;
}

} // namespace andon::pilot
