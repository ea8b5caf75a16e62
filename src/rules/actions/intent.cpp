#include "rules/actions/actions.hpp"

#include "content/fixtures.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/story/dialogue.hpp"

namespace andon::rules {

Action intent_of(const ReadContext& rules, const Actor& actor, const Action& action) {
    const auto* step = std::get_if<action::Step>(&action);
    if (step == nullptr) {
        return action;
    }
    const Pos ahead = actor.pos + step->way;
    if (const Actor* other = rules.is_hero(actor) ? known_creature(rules, actor, ahead) : nullptr) {
        const bool talks =
            can_be_spoken_to(rules, *other) && !rules.cuts_corner(actor.pos, step->way);
        switch (attitude_of(rules, *other)) {
        case view::Attitude::hostile:
            return is_mere_obstacle(rules, *other) ? action : action::Strike{{ahead}};
        case view::Attitude::yielded:
            return talks ? Action{action::Talk{{ahead}}} : action::Spare{{step->way}};
        case view::Attitude::peaceful:
            return talks && rules.world().story.parted_from != other->id ? action::Talk{{ahead}}
                                                                         : action;
        }
    }
    if (rules.is_hero(actor) && behind_paper(rules, actor, ahead) != nullptr) {
        return action::Strike{{ahead}};
    }
    const content::TerrainDef& terrain = rules.terrain(ahead);
    const bool worked =
        is_worked_by_a_bump(terrain) && !can_stand_on(rules.kind_of(actor), terrain);
    return worked ? Action{action::Operate{{step->way}}} : action;
}

} // namespace andon::rules
