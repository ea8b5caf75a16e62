#include "rules/story/towns.hpp"

#include "rules/clock.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

namespace {

const world::Level* province(const Setting& setting) {
    const world::Level* level =
        find_in(setting.world().levels, view::LevelKey{setting.tuning.start.place});
    return level != nullptr && level->plan ? level : nullptr;
}

} // namespace

std::span<const world::PlannedSite> sites_of(const Setting& setting) {
    const world::Level* level = province(setting);
    return level != nullptr ? std::span{level->plan->sites} : std::span<const world::PlannedSite>{};
}

const world::PlannedSite* site_of(const Setting& setting, content::VaultRef vault) {
    const auto sites = sites_of(setting);
    return find_where(sites, [&](const world::PlannedSite& site) { return site.vault == vault; });
}

view::Landmark landmark_of(const Setting& setting, const world::PlannedSite& site) {
    const world::Stair* stair =
        find_where(province(setting)->stairs,
                   [&](const world::Stair& each) { return site.area.contains(each.pos); });
    view::Landmark landmark{site.name, site.area.centre()};
    if (stair != nullptr) {
        landmark.leads_to = stair->to.place;
    }
    if (stair != nullptr && site.name.empty()) {
        landmark.name = setting.content[stair->to.place].name;
        landmark.pos = stair->pos;
        landmark.visited = setting.world().levels.contains(stair->to);
    } else if (const auto* memory = find_in(setting.world().player.atlas, province(setting)->key)) {
        landmark.visited = static_cast<bool>(memory->terrain[landmark.pos]);
    }
    return landmark;
}

const world::PlannedSite* town_at(const Setting& setting, Pos pos) {
    if (!setting.level().plan) {
        return nullptr;
    }
    return find_where(setting.level().plan->sites, [&](const world::PlannedSite& site) {
        return site.area.contains(pos) && !site.name.empty();
    });
}

bool shuns(const Setting& setting, const Actor& actor, Pos pos) {
    if (!setting.level().plan || setting.is_hero(actor) || actor.mind.master ||
        actor.kind == setting.tuning.tales.hunter) {
        return false;
    }
    const content::FactionDef& faction = setting.content[setting.kind_of(actor).faction];
    return !faction.lawful && !faction.hates.empty() && town_at(setting, pos) != nullptr &&
           town_at(setting, actor.pos) == nullptr;
}

void keep_town_hours(Turn& turn) {
    if (!turn.level().plan) {
        return;
    }
    const view::Daylight sky = daylight(turn.content, turn.world());
    const bool evening = sky == view::Daylight::dusk || sky == view::Daylight::night;
    for (const world::PlannedSite& site : turn.level().plan->sites) {
        for (const Pos pos : site.area) {
            const content::TerrainRef next =
                evening ? turn.terrain(pos).at_dusk : turn.terrain(pos).at_dawn;
            const auto would_crush = [&] {
                return turn.content[next].is(TerrainTrait::solid) &&
                       (turn.level().actors.at(pos) != nullptr || !turn.pile(pos).empty());
            };
            if (next && turn.level().terrain.is_made(pos) && !would_crush()) {
                turn.level().disturbed.erase(pos);
                turn.set_terrain(pos, next);
            }
        }
    }
}

} // namespace andon::rules
