// What the hero could do, and what would come of it.
#include "base/sight.hpp"
#include "base/text.hpp"
#include "game/answers.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/throwing.hpp"
#include "rules/belongings.hpp"
#include "rules/effects/effects.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/magic.hpp"
#include "rules/narration.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

namespace action = view::action;
using view::Brightness;
using world::Actor;

/// A shape-shifter is weighed up as what it seems to be.
Actor as_seen(const Setting& setting, const Actor& other) {
    Actor seen = other;
    seen.kind = rules::apparent_kind(setting, other);
    return seen;
}

std::optional<view::Odds> odds_of_spell(const Setting& setting, const content::SpellDef& spell,
                                        const Actor& target) {
    const Actor& hero = *setting.hero();
    const auto* art = content::first_of<content::effect::Strike>(spell.effects);
    if (const auto blow =
            art != nullptr ? rules::blow_of(setting.content, hero, *art) : std::nullopt) {
        return rules::odds_of(setting, hero, target, *blow);
    }
    const auto certain = [&](Dice amount, content::Element element) {
        return view::Odds{100,
                          rules::harm_after_resistance(setting, target, amount.least(), element),
                          rules::harm_after_resistance(setting, target, amount.most(), element)};
    };
    const auto* harm = content::first_of<content::effect::Harm>(spell.effects);
    if (harm != nullptr && rules::would_wrong(setting.content, *harm, setting.kind_of(target))) {
        return certain(harm->amount, harm->element);
    }
    const auto* blast = content::first_of<content::effect::Blast>(spell.burst);
    return blast != nullptr ? std::optional{certain(blast->amount, blast->element)} : std::nullopt;
}

std::vector<view::Offer> offers_towards(const Setting& setting, const Actor& hero, Direction way) {
    const Pos pos = hero.pos + way;
    const content::TerrainDef* terrain = rules::known_terrain(setting, hero, pos);
    std::vector<view::Offer> offers;
    const auto offer = [&](view::Action action, std::string_view verb, std::string_view object) {
        offers.push_back({std::move(action),
                          capitalised(fmt::format("{} {} ({})", verb, object, name_of(way)))});
    };
    if (const Actor* other = rules::known_creature(setting, hero, pos)) {
        offer(action::Spare{{way}}, "spare", rules::the(setting, *other));
        offer(action::Strike{{pos}}, "strike", rules::the(setting, *other));
    } else if (terrain != nullptr) {
        const std::string name = "the " + terrain->look.name;
        offer(action::Operate{{way}}, terrain->use ? terrain->use->verb : "put out",
              terrain->use ? name : "the light");
        offer(action::Strike{{pos}}, "break", name);
        if (terrain->is(content::TerrainTrait::solid) || terrain->in_dark) {
            offer(action::Leap{{way}}, "leap", name);
        }
    }
    return offers;
}

/// The light that the hero would expect to stand in there.
Brightness expected_light(const Setting& setting, const Actor& hero, Pos pos) {
    if (rules::has_lit_item(setting.content, hero.pack)) {
        return Brightness::bright;
    }
    if (within(hero.pos, pos, view::sight_radius) && setting.has_line_of_sight(hero.pos, pos)) {
        return setting.brightness(pos);
    }
    return rules::brightness_of(setting.sunlight(pos));
}

} // namespace

std::vector<view::Offer> list_offers(const Setting& setting) {
    const Actor& hero = *setting.hero();
    std::vector<view::Offer> offers{{action::Hide{}, "Hide here"}};
    if (const world::Stair* stair = setting.level().stair_at(hero.pos)) {
        offers.push_back(
            {action::Climb{}, "Go on: " + view::level_name(setting.content, stair->to)});
    }
    for (int index = 0; index < std::ssize(setting.pile(hero.pos)); ++index) {
        offers.push_back({action::PickUp{index},
                          "Pick up " + rules::an_item(setting, setting.pile(hero.pos)[index])});
    }
    for (const Actor* other :
         setting.level().actors.within(Rect::around(hero.pos, view::sight_radius))) {
        if (other != &hero && rules::hero_sees(setting, *other)) {
            const std::string whom = fmt::format("{} ({})", rules::the(setting, *other),
                                                 name_of(direction_towards(hero.pos, other->pos)));
            offers.push_back({action::Talk{{other->pos}}, "Talk to " + whom});
            offers.push_back({action::Appease{{other->pos}}, "Make an offering to " + whom});
        }
    }
    for (const Direction way : all_directions) {
        std::ranges::move(offers_towards(setting, hero, way), std::back_inserter(offers));
    }
    std::erase_if(offers, [&](const view::Offer& offer) {
        const rules::Objection objection = rules::objection_to(setting, hero, offer.action);
        return objection && std::holds_alternative<view::Refused>(*objection);
    });
    return offers;
}

std::optional<view::Matchup> weigh_up(const Setting& setting, Pos pos) {
    const Actor& hero = *setting.hero();
    const Actor* known = rules::known_creature(setting, hero, pos);
    if (known == nullptr || known == &hero) {
        return std::nullopt;
    }
    const Actor other = as_seen(setting, *known);
    view::Matchup matchup;
    if (const auto yours = rules::attacks_of(setting.content, hero); !yours.empty()) {
        matchup.yours = rules::odds_of(setting, hero, other, yours.front().blow());
    }
    for (const rules::MeleeAttack& attack : rules::attacks_of(setting.content, other)) {
        matchup.theirs.push_back(rules::odds_of(setting, other, hero, attack.blow()));
    }
    matchup.surprise = rules::is_unaware(setting, other, hero);
    return matchup;
}

view::Trajectory foresee_throw(const Setting& setting, char letter, Pos target) {
    const Actor& hero = *setting.hero();
    const world::Item* item = rules::item_lettered(hero, letter);
    view::Trajectory trajectory;
    for (const Pos pos : item != nullptr ? rules::expected_path(setting, hero, *item, target)
                                         : std::vector<Pos>{}) {
        trajectory.cells.push_back(pos);
        if (const Actor* other = rules::known_creature(setting, hero, pos)) {
            trajectory.odds = rules::odds_of(
                setting, hero, as_seen(setting, *other),
                rules::blow_of(setting.content, *item, steps_between(hero.pos, pos)));
            break;
        }
    }
    const auto radius =
        item != nullptr ? rules::danger_radius(setting.content, *item) : std::nullopt;
    if (radius && !trajectory.cells.empty()) {
        trajectory.area = rules::cells_round(trajectory.cells.back(), *radius,
                                             rules::as_known_to_hero(setting).stops);
    }
    return trajectory;
}

view::Trajectory foresee_spell(const Setting& setting, content::SpellRef spell, Pos target) {
    const Actor& hero = *setting.hero();
    const content::SpellDef& def = setting.content[spell];
    const rules::SpellReach reach =
        rules::reach_of(def, hero.pos, target, rules::as_known_to_hero(setting));
    view::Trajectory trajectory{reach.path, {}, reach.covered};
    const auto is_target = [&](Pos pos) {
        return pos != hero.pos && rules::known_creature(setting, hero, pos) != nullptr;
    };
    const Pos* hit = contains(reach.covered, target) && is_target(target)
                         ? &target
                         : find_where(reach.covered, is_target);
    if (hit != nullptr) {
        trajectory.odds =
            odds_of_spell(setting, def, as_seen(setting, *setting.level().actors.at(*hit)));
    }
    return trajectory;
}

std::vector<Pos> find_watched_cells(const Setting& setting) {
    const Actor& hero = *setting.hero();
    const auto is_opaque = [&](Pos pos) {
        const content::TerrainDef* terrain = rules::known_terrain(setting, hero, pos);
        return terrain != nullptr && terrain->is(content::TerrainTrait::opaque);
    };
    std::vector<Pos> cells;
    for (const Actor* other : setting.level().actors.within(rules::view_window(setting, hero))) {
        if (other == &hero || !rules::hero_sees(setting, *other) ||
            rules::attitude_of(setting, *other) != view::Attitude::hostile) {
            continue;
        }
        const Actor watcher = as_seen(setting, *other);
        cast_sight(watcher.pos, setting.tuning.senses.alert.light, is_opaque, [&](Pos pos) {
            const content::TerrainDef* terrain = rules::known_terrain(setting, hero, pos);
            if (terrain == nullptr || terrain->is(content::TerrainTrait::solid)) {
                return;
            }
            const int range = rules::sight_range(
                setting, watcher,
                rules::apparent_light(setting, hero, expected_light(setting, hero, pos)));
            const bool seen =
                rules::is_facing(setting, watcher, pos) && within(watcher.pos, pos, range);
            if ((seen && !rules::is_fooled(setting, watcher, hero, pos)) ||
                within(watcher.pos, pos, rules::smell_range(setting, watcher))) {
                cells.push_back(pos);
            }
        });
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

} // namespace andon::game
