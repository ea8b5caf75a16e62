#include "rules/query/story/towns.hpp"

namespace andon::rules {

namespace {

const world::Level* province(const ReadContext& rules) {
    const world::Level* level =
        find_in(rules.world().levels, view::LevelKey{rules.content.overworld});
    return level != nullptr && level->plan ? level : nullptr;
}

} // namespace

std::span<const world::PlannedSite> sites_of(const ReadContext& rules) {
    const world::Level* level = province(rules);
    return level != nullptr ? std::span{level->plan->sites} : std::span<const world::PlannedSite>{};
}

const world::PlannedSite* site_of(const ReadContext& rules, content::VaultRef vault) {
    const auto sites = sites_of(rules);
    return find_where(sites, [&](const world::PlannedSite& site) { return site.vault == vault; });
}

view::Landmark landmark_of(const ReadContext& rules, const world::PlannedSite& site) {
    const world::Stair* stair = find_where(province(rules)->stairs, [&](const world::Stair& each) {
        return site.area.contains(each.pos);
    });
    view::Landmark landmark{site.name, site.area.centre()};
    if (stair != nullptr) {
        landmark.leads_to = stair->to.place;
    }
    if (stair != nullptr && site.name.empty()) {
        landmark.name = rules.content[stair->to.place].name;
        if (rules.content[stair->to.place].through) {
            landmark.name += stair->number == 0 ? ", near mouth" : ", far mouth";
        }
        landmark.pos = stair->pos;
        landmark.visited = rules.world().levels.contains(stair->to);
    } else if (const auto* memory = find_in(rules.world().player.atlas, province(rules)->key)) {
        landmark.visited = static_cast<bool>(memory->terrain[landmark.pos]);
    }
    return landmark;
}

const world::PlannedSite* town_at(const ReadContext& rules, Pos pos) {
    if (!rules.level().plan) {
        return nullptr;
    }
    return find_where(rules.level().plan->sites, [&](const world::PlannedSite& site) {
        return site.area.contains(pos) && !site.name.empty();
    });
}

bool shuns(const ReadContext& rules, const Actor& actor, Pos pos) {
    if (!rules.level().plan || rules.is_hero(actor) || actor.mind.master ||
        rules.kind_of(actor).stalks) {
        return false;
    }
    const content::FactionDef& faction = rules.content[rules.kind_of(actor).faction];
    return !faction.lawful && !faction.hates.empty() && town_at(rules, pos) != nullptr &&
           town_at(rules, actor.pos) == nullptr;
}

} // namespace andon::rules
