#include "rules/query/missiles.hpp"

#include "content/effect_profile.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

const content::Missile& missile_of(const Content& content, const Item& item) {
    const auto& made_for_it = properties_of(content, item).missile();
    return made_for_it ? *made_for_it : content.tuning.combat.improvised;
}

Blow blow_of(const Content& content, const Item& item, int cells_flown) {
    const content::Missile& missile = missile_of(content, item);
    return {missile.damage, &missile.effects, properties_of(content, item).is(ItemTrait::silver),
            cells_flown};
}

std::optional<int> danger_radius(const Content& content, const Item& item) {
    std::optional<int> radius = profile(content, missile_of(content, item).burst).danger_radius;
    properties_of(content, item)
        .each_reactions([&](const content::Reactions& reactions, auto /*source*/) {
            radius = std::max(
                radius, profile(content, reactions, content::Trigger::burns_out).danger_radius);
        });
    return radius;
}

bool is_ready_missile(const Content& content, const Actor& actor, const Item& item) {
    const auto& missile = properties_of(content, item).missile();
    return missile && !item.worn &&
           (!missile->launcher || count_carried(actor, missile->launcher) > 0);
}

std::vector<Pos> expected_path(const ReadContext& rules, const Actor& hero, const Item& item,
                               Pos target) {
    const view::LevelMemory& memory = rules.world().player.atlas.at(rules.level().key);
    return flight_path(hero.pos, target, missile_of(rules.content, item).range, [&](Pos pos) {
        return memory.terrain[pos] && rules.content[memory.terrain[pos]].stops_missiles();
    });
}

} // namespace andon::rules
