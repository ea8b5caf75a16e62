// What a creature can do about others, and what it can see of lights and doors.
#include "rules/ai/ai_context.hpp"

#include "content/effect_profile.hpp"
#include "rules/core/clock.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/missiles.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/perception.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

constexpr int short_temper_turns = 4;

std::optional<Pos> nearest_of(Pos origin, const std::vector<Pos>& cells) {
    const Pos* nearest = find_least(cells, [&](Pos pos) { return squared_distance(origin, pos); });
    return nearest != nullptr ? std::optional{*nearest} : std::nullopt;
}

} // namespace

const Sighting* AiContext::quarry() const {
    return mind.awareness == Awareness::hunting ? perception.chosen_foe(mind) : nullptr;
}

void AiContext::take_against(const Sighting& other) {
    bear_grudge(mind, {other.id, now + turns(short_temper_turns)});
}

void AiContext::take_up(const world::Lead& lead) {
    if (mind.awareness != Awareness::hunting) {
        mind.awareness = Awareness::searching;
        mind.since = now;
        mind.lead = lead;
    }
}

Decision AiContext::strike(const Sighting& other) const {
    return can_reach(rules_, self.pos, other.pos, reach_of(content, self))
               ? Decision{action::Strike{{other.pos}}}
               : std::nullopt;
}

Decision AiContext::strike_or_approach(const Sighting& other) {
    const Decision blow = strike(other);
    return blow ? blow : go_to(other.pos);
}

Decision AiContext::shoot(const Sighting& other) const {
    for (const Item& item : self.pack) {
        if (!is_ready_missile(content, self, item) ||
            (properties_of(content, item).light() &&
             !properties_of(content, item).is(ItemTrait::fused)) ||
            danger_radius(content, item) >= steps_between(self.pos, other.pos)) {
            continue;
        }
        const std::vector<Pos> path =
            flight_path(self.pos, other.pos, missile_of(content, item).range,
                        [&](Pos pos) { return rules_.terrain(pos).stops_missiles(); });
        const auto first_in_way =
            std::ranges::find_if(path, [&](Pos pos) { return perception.at(pos) != nullptr; });
        if (first_in_way != path.end() && *first_in_way == other.pos) {
            return action::Throw{item.letter, other.pos};
        }
    }
    return std::nullopt;
}

Decision AiContext::cast(content::SpellRef spell, const Sighting& foe) const {
    const content::SpellDef& def = content[spell];
    if (obstacle_to_casting(rules_, self, spell) ||
        !suits_target(rules_, self, def, rules_.actor(foe.id))) {
        return std::nullopt;
    }
    const action::Cast casting{spell, foe.pos};
    if (const content::CreatureRef summoned = profile(content, def.burst).summons;
        summoned && perception.nearest(summoned) != nullptr) {
        return std::nullopt;
    }
    if (def.aim == content::Aim::self && def.radius == 0) {
        const auto boon = profile(content, def.effects).inflicts;
        return boon && suffers(self, boon->condition) ? Decision{} : casting;
    }
    if (profile(content, def.effects).blow && steps_between(self.pos, foe.pos) == 1 &&
        rules_.cuts_corner(self.pos, direction_towards(self.pos, foe.pos))) {
        return std::nullopt;
    }
    const SpellReach reach =
        reach_of(content, def, self.pos, foe.pos,
                 {[&](Pos pos) { return rules_.terrain(pos).stops_missiles(); },
                  [&](Pos pos) { return perception.at(pos) != nullptr; }});
    // It spares its friends the spell's effects, and only itself the burst.
    const auto holds_friend = [&](Pos pos) {
        const Sighting* other = perception.at(pos);
        return pos == self.pos || (other != nullptr && other->relation != Relation::foe &&
                                   harm_of(content, def, content[other->kind]).by_effects);
    };
    return contains(reach.covered, foe.pos) && std::ranges::none_of(reach.covered, holds_friend)
               ? Decision{casting}
               : std::nullopt;
}

Decision AiContext::cast_at_lamp(content::SpellRef spell) const {
    std::vector<Pos> lamps;
    for (const LightField::Share& share : rules_.shares_of_light(self.pos)) {
        if (is_burning_lamp(rules_.terrain(share.origin)) &&
            reach_of(content, content[spell], self.pos, share.origin, true_obstacles(rules_)).end ==
                share.origin) {
            lamps.push_back(share.origin);
        }
    }
    const std::optional<Pos> lamp = nearest_of(self.pos, lamps);
    return lamp && !obstacle_to_casting(rules_, self, spell) ? Decision{action::Cast{spell, *lamp}}
                                                             : std::nullopt;
}

std::vector<Pos> AiContext::shadow_of(const Sighting& other) const {
    return rules::shadow_of(rules_, *rules_.actor(other.id));
}

bool AiContext::is_lamp(Pos pos, bool lit) const {
    const content::TerrainDef& terrain = rules_.terrain(pos);
    return terrain.is(TerrainTrait::lamp) && terrain.light.has_value() == lit;
}

std::optional<Pos> AiContext::nearest_lamp(bool lit, std::span<const Pos> except) const {
    constexpr int known_ground = 14;
    std::vector<Pos> lamps;
    for (const Pos pos : Rect::around(self.pos, known_ground).clipped(rules_.level().area())) {
        if (is_lamp(pos, lit) && !contains(except, pos)) {
            lamps.push_back(pos);
        }
    }
    return nearest_of(self.pos, lamps);
}

const Actor* AiContext::leader() const {
    return mind.leader ? rules_.actor(mind.leader) : nullptr;
}

std::optional<Pos> AiContext::master_pos() const {
    const Actor* master = rules_.actor(mind.master);
    return master != nullptr ? std::optional{master->pos} : std::nullopt;
}

std::optional<Pos> AiContext::haunted_pos() const {
    return rules_.hero() != nullptr ? std::optional{rules_.hero()->pos} : std::nullopt;
}

int AiContext::hour() const {
    return calendar(content, rules_.world()).minute_of_day / 60;
}

std::optional<Pos> AiContext::nearest_bed() const {
    constexpr int walks_home = 20;
    const auto path = path_to_nearest(
        {Rect::around(self.pos, walks_home), [this](Pos pos) { return footing(pos); }}, self.pos,
        [&](Pos pos) {
            return rules_.terrain(pos).is(TerrainTrait::bed) && perception.at(pos) == nullptr;
        });
    if (!path) {
        return std::nullopt;
    }
    return path->empty() ? self.pos : path->front();
}

bool AiContext::can_touch(Pos pos) const {
    return can_reach(rules_, self.pos, pos, 1);
}

Decision AiContext::operate(Pos pos) {
    if (pos == self.pos) {
        const auto* way =
            find_where(all_directions, [&](Direction each) { return can_step(each); });
        return way != nullptr ? Decision{action::Step{{*way}}} : std::nullopt;
    }
    return can_touch(pos) ? action::Operate{{direction_towards(self.pos, pos)}} : go_to(pos);
}

/// A flame, or the lack of one, shows as far as anything can be seen.
bool AiContext::has_in_view(Pos pos) const {
    return within(self.pos, pos, rules_.tuning.senses.alert.light) &&
           is_facing(rules_, self, pos) && rules_.has_line_of_sight(self.pos, pos);
}

std::optional<Brightness> AiContext::light_at(Pos pos) const {
    return rules_.has_line_of_sight(self.pos, pos) ? std::optional{rules_.brightness(pos)}
                                                   : std::nullopt;
}

std::optional<Pos> AiContext::light_in_view(bool only_flames) const {
    const Rect near = Rect::around(self.pos, rules_.tuning.senses.alert.light);
    std::vector<Pos> lights;
    for (const Pos pos : near) {
        const content::TerrainDef& terrain = rules_.terrain(pos);
        if (only_flames ? is_burning_lamp(terrain) : terrain.light && terrain.light->radius > 0) {
            lights.push_back(pos);
        }
    }
    world::each_within(rules_.level().piles, near, [&](Pos pos, const std::vector<Item>& pile) {
        if (has_lit_item(content, pile)) {
            lights.push_back(pos);
        }
    });
    for (const Sighting& other : perception.others) {
        if (!only_flames && has_lit_item(content, rules_.actor(other.id)->pack)) {
            lights.push_back(other.pos);
        }
    }
    std::erase_if(lights, [&](Pos pos) { return !has_in_view(pos); });
    return nearest_of(self.pos, lights);
}

std::optional<Pos> AiContext::disorder_in_view() const {
    std::vector<Pos> cells;
    const Rect near = Rect::around(self.pos, rules_.tuning.senses.alert.light);
    world::each_within(rules_.level().disturbed, near, [&](Pos pos, content::TerrainRef proper) {
        const bool noticed = content[proper].is(TerrainTrait::door) ? sees_cell(rules_, self, pos)
                                                                    : has_in_view(pos);
        if (noticed && !contains(mind.noted, pos)) {
            cells.push_back(pos);
        }
    });
    return nearest_of(self.pos, cells);
}

bool AiContext::is_flame(Pos pos) const {
    return is_burning_lamp(rules_.terrain(pos)) || has_lit_item(content, rules_.pile(pos));
}

bool AiContext::is_unobstructed(Pos pos) const {
    return rules_.pile(pos).empty() && perception.at(pos) == nullptr;
}

std::optional<content::Cue> AiContext::disorder_at(Pos pos) const {
    const content::TerrainRef* proper = find_in(rules_.level().disturbed, pos);
    if (proper == nullptr) {
        return std::nullopt;
    }
    return content[*proper].light ? content::Cue::relights : content::Cue::shuts;
}

} // namespace andon::rules
