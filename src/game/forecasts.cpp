// What the hero could do, and what would come of it.
#include "base/text.hpp"
#include "content/effect_profile.hpp"
#include "game/answers.hpp"
#include "game/naming.hpp"
#include "rules/actions/actions.hpp"
#include "rules/loop/dispatch.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/missiles.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/spells.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

namespace action = view::action;
using world::Actor;

std::optional<view::Odds> odds_of_spell(const ReadContext& context, const content::SpellDef& spell,
                                        const Actor& target) {
    const Actor& hero = *context.hero();
    const content::EffectProfile effects = profile(context.content, spell.effects);
    if (const auto blow =
            effects.blow ? rules::blow_of(context.content, hero, *effects.blow) : std::nullopt) {
        return rules::odds_of(context, hero, target, *blow);
    }
    const rules::SpellHarm harm = rules::harm_of(context.content, spell, context.kind_of(target));
    std::optional<content::Damage> damage;
    if (harm.by_effects && effects.damage) {
        damage = effects.damage;
    } else if (harm.by_burst) {
        damage = profile(context.content, spell.burst).damage;
    }
    if (!damage) {
        return std::nullopt;
    }
    return view::Odds{
        100, rules::harm_after_resistance(context, target, damage->amount.least(), damage->element),
        rules::harm_after_resistance(context, target, damage->amount.most(), damage->element)};
}

std::vector<view::Offer> offers_towards(const ReadContext& context, const Actor& hero,
                                        Direction way) {
    const Pos pos = hero.pos + way;
    const content::TerrainDef* terrain = rules::known_terrain(context, hero, pos);
    std::vector<view::Offer> offers;
    const auto offer = [&](view::Action action, std::string_view verb, std::string_view object) {
        offers.push_back({std::move(action),
                          capitalised(fmt::format("{} {} ({})", verb, object, name_of(way)))});
    };
    if (const Actor* other = rules::known_creature(context, hero, pos)) {
        offer(action::Spare{{way}}, "spare", the(context, *other));
        offer(action::Strike{{pos}}, "strike", the(context, *other));
    } else if (terrain != nullptr) {
        const std::string name = "the " + terrain->look.name;
        offer(action::Operate{{way}}, terrain->use ? terrain->use->verb : "put out",
              terrain->use ? name : "the light");
        offer(action::Peek{{way}}, "peek through", name);
        offer(action::Strike{{pos}},
              rules::behind_paper(context, hero, pos) != nullptr ? "stab the shadow on" : "break",
              name);
        if (terrain->is(content::TerrainTrait::solid) || terrain->in_dark) {
            offer(action::Leap{{way}}, "leap", name);
        }
    }
    return offers;
}

/// A beam turns with the blow, before it falls.
ReadContext turned_on(const ReadContext& context, Pos target) {
    const Pos from = context.hero()->pos;
    return context.supposing_hero(from, direction_towards(from, target));
}

} // namespace

Actor as_seen(const ReadContext& context, const Actor& other) {
    Actor seen = other;
    seen.kind = rules::apparent_kind(context, other);
    return seen;
}

std::vector<view::Offer> list_offers(const ReadContext& context) {
    const Actor& hero = *context.hero();
    std::vector<view::Offer> offers{{action::Hide{}, "Hide here"}};
    if (const world::Stair* stair = context.level().stair_at(hero.pos)) {
        offers.push_back(
            {action::Climb{}, "Go on: " + view::level_name(context.content, stair->to)});
    }
    for (int index = 0; index < std::ssize(context.pile(hero.pos)); ++index) {
        offers.push_back(
            {action::PickUp{index}, "Pick up " + an_item(context, context.pile(hero.pos)[index])});
    }
    for (const Actor* other :
         context.level().actors.within(Rect::around(hero.pos, view::sight_radius))) {
        if (other != &hero && rules::hero_sees(context, *other)) {
            const std::string whom = fmt::format("{} ({})", the(context, *other),
                                                 name_of(direction_towards(hero.pos, other->pos)));
            offers.push_back({action::Talk{{other->pos}}, "Talk to " + whom});
            offers.push_back({action::Appease{{other->pos}}, "Make an offering to " + whom});
        }
    }
    for (const Direction way : all_directions) {
        std::ranges::move(offers_towards(context, hero, way), std::back_inserter(offers));
    }
    std::erase_if(offers, [&](const view::Offer& offer) {
        return rules::is_refusal(rules::check_action(context, hero, offer.action));
    });
    return offers;
}

std::optional<view::Matchup> weigh_up(const ReadContext& context, Pos pos) {
    const Actor& hero = *context.hero();
    const Actor* known = rules::known_creature(context, hero, pos);
    if (known == nullptr || known == &hero) {
        return std::nullopt;
    }
    const Actor other = as_seen(context, *known);
    view::Matchup matchup;
    if (const auto yours = rules::attacks_of(context.content, hero); !yours.empty()) {
        matchup.yours = rules::odds_of(turned_on(context, pos), hero, other, yours.front().blow());
    }
    for (const rules::MeleeAttack& attack : rules::attacks_now(context, other)) {
        matchup.theirs.push_back(rules::odds_of(context, other, hero, attack.blow()));
    }
    matchup.surprise = rules::is_unaware(context, other, hero);
    return matchup;
}

view::Trajectory foresee_throw(const ReadContext& context, char letter, Pos target) {
    const Actor& hero = *context.hero();
    const world::Item* item = rules::item_lettered(hero, letter);
    view::Trajectory trajectory;
    for (const Pos pos : item != nullptr ? rules::expected_path(context, hero, *item, target)
                                         : std::vector<Pos>{}) {
        trajectory.cells.push_back(pos);
        if (const Actor* other = rules::known_creature(context, hero, pos)) {
            trajectory.odds = rules::odds_of(
                turned_on(context, target), hero, as_seen(context, *other),
                rules::blow_of(context.content, *item, steps_between(hero.pos, pos)));
            break;
        }
    }
    const auto radius =
        item != nullptr ? rules::danger_radius(context.content, *item) : std::nullopt;
    if (radius && !trajectory.cells.empty()) {
        trajectory.area = rules::cells_round(trajectory.cells.back(), *radius,
                                             rules::as_known_to_hero(context).stops);
    }
    return trajectory;
}

view::Trajectory foresee_spell(const ReadContext& context, content::SpellRef spell, Pos target) {
    const Actor& hero = *context.hero();
    const content::SpellDef& def = context.content[spell];
    const rules::SpellReach reach =
        rules::reach_of(context.content, def, hero.pos, target, rules::as_known_to_hero(context));
    view::Trajectory trajectory{reach.path, {}, reach.covered};
    const auto is_target = [&](Pos pos) {
        return pos != hero.pos && rules::known_creature(context, hero, pos) != nullptr;
    };
    const Pos* hit = contains(reach.covered, target) && is_target(target)
                         ? &target
                         : find_where(reach.covered, is_target);
    if (hit != nullptr) {
        trajectory.odds = odds_of_spell(turned_on(context, reach.end), def,
                                        as_seen(context, *context.level().actors.at(*hit)));
    }
    return trajectory;
}

} // namespace andon::game
