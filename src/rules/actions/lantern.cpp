// Opening, shuttering and aiming the lantern.
#include "rules/actions/actions.hpp"

#include "content/effect_profile.hpp"
#include "rules/core/pending.hpp"
#include "rules/mechanics/dazzling.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/foresight/dangers.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

/// What the lantern key acts on: any light that is lit, or else a lantern with oil.
const Item* light_to_hand(const ReadContext& rules, const Actor& actor) {
    const Item* lantern = lantern_of(rules.content, actor);
    const Item* burning = find_where(
        actor.pack, [&](const Item& item) { return properties_of(rules.content, item).is_lit(); });
    if (lantern != nullptr &&
        (lantern->deadline || (burning == nullptr && lantern->fuel.count > 0))) {
        return lantern;
    }
    return burning;
}

/// Where a lantern of the hero's that would come when called is lying in sight.
std::optional<std::pair<Pos, std::size_t>> lantern_at_large(const ReadContext& rules,
                                                            const Actor& actor) {
    std::optional<std::pair<Pos, std::size_t>> found;
    world::each_within(rules.level().piles, Rect::around(actor.pos, view::sight_radius),
                       [&](Pos pos, const std::vector<Item>& pile) {
                           for (std::size_t index = 0; index < pile.size(); ++index) {
                               if (pile[index].owner == actor.id &&
                                   properties_of(rules.content, pile[index])
                                       .optics()
                                       .is(content::LanternTrait::hops) &&
                                   rules.has_line_of_sight(actor.pos, pos)) {
                                   found = {pos, index};
                               }
                           }
                       });
    return found;
}

Objection check_lantern(const ReadContext& rules, const Actor& actor, bool beam) {
    const Item* lantern = lantern_of(rules.content, actor);
    if (lantern == nullptr) {
        return Refusal{Code::nothing_to_aim};
    }
    if (!properties_of(rules.content, *lantern).optics().allows(beam)) {
        return Refusal{beam ? Code::no_beam : Code::no_wide};
    }
    return fuel_left(rules, *lantern).count > 0 ? Objection{} : Refusal{Code::no_oil};
}

Objection confirm_makeshift(const ReadContext& rules, const Actor& hero) {
    using view::question::Waste;
    const auto is_oil = [&](const Item& item) {
        return profile(rules.content, rules.content[apparent_item(rules, item.kind)].use).oil > 0;
    };
    if (lantern_of(rules.content, hero) != nullptr && std::ranges::any_of(hero.pack, is_oil)) {
        return Waste{Waste::Of::spare_oil};
    }
    return foes_in_view(rules).empty() ? Objection{} : Waste{Waste::Of::time};
}

int aim_lantern(RuleContext& rules, Actor& actor, std::optional<Direction> beam) {
    Item& lantern = *find_item(rules, actor.id, lantern_of(rules.content, actor)->id);
    lantern.beam = beam.has_value();
    rules.turn_to(actor, beam.value_or(actor.facing));
    rules.light().touch(actor.pos);
    rules.emit(fact::LanternAimed{actor.id, beam});
    if (lantern.deadline) {
        dazzle(rules, actor, lantern);
    } else {
        open_lantern(rules, actor, lantern.id);
    }
    return 1;
}

} // namespace

int toggle_light(RuleContext& rules, Actor& actor, const Item& item) {
    const bool is_lantern = properties_of(rules.content, item).is(ItemTrait::lantern);
    view::Thing one = thing_of(rules.content, item);
    one.count = 1;
    rules.emit(fact::ItemUsed{actor.id, one, handling_of(rules, item)});
    if (item.deadline) {
        put_out(rules, actor.id, item.id);
        // Otherwise a quick hand would have a free look.
        if (rules.is_hero(actor) && rules.player.opened_lantern_at == rules.now()) {
            queue_effects(rules, rules.tuning.light.afterglow, actor,
                          {actor.id, Means::item, item.kind});
        }
        return is_lantern &&
                       !properties_of(rules.content, item).optics().is(content::LanternTrait::stiff)
                   ? 0
                   : 1;
    }
    if (is_lantern) {
        open_lantern(rules, actor, item.id);
    } else {
        kindle(rules, actor, item.letter);
    }
    if (rules.is_hero(actor)) {
        rules.player.opened_lantern_at = rules.now();
    }
    return is_lantern && is_in(rules.content, actor, State::quick_shutter) ? 0 : 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Shutter& /*shutter*/) {
    if (light_to_hand(rules, actor) != nullptr) {
        return std::nullopt;
    }
    // A last spill is lit where it lies in the pack.
    if (is_pack_full(actor) && count_carried(actor, rules.tuning.start.makeshift_light) != 1) {
        return Refusal{Code::pack_full};
    }
    const bool is_quick = lantern_at_large(rules, actor) ||
                          count_carried(actor, rules.tuning.start.makeshift_light) > 0;
    return rules.is_hero(actor) && !is_quick ? confirm_makeshift(rules, actor) : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Shutter& /*shutter*/) {
    if (const auto lying = lantern_at_large(rules, actor); lying && !is_pack_full(actor)) {
        const Item lantern = lift(rules, lying->first, lying->second);
        give(rules, actor, lantern);
        rules.emit(fact::LanternCameBack{actor.id});
        return 0;
    }
    if (const Item* light = light_to_hand(rules, actor)) {
        return toggle_light(rules, actor, Item{*light});
    }
    const content::ItemRef makeshift = rules.tuning.start.makeshift_light;
    const Item* spare =
        find_where(actor.pack, [&](const Item& item) { return item.kind == makeshift; });
    if (spare != nullptr) {
        return toggle_light(rules, actor, Item{*spare});
    }
    const Item made = make_item(rules, makeshift, 1, true);
    rules.emit(fact::LightImprovised{actor.id, thing_of(rules.content, made)});
    give(rules, actor, made);
    return rules.tuning.start.makeshift_turns;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::AimBeam& /*aim*/) {
    return check_lantern(rules, actor, true);
}

int perform(RuleContext& rules, Actor& actor, const action::AimBeam& aim) {
    return aim_lantern(rules, actor, aim.way);
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Widen& /*widen*/) {
    if (const Item* lantern = lantern_of(rules.content, actor);
        lantern != nullptr && lantern->deadline && !lantern->beam) {
        return Refusal{Code::already_wide};
    }
    return check_lantern(rules, actor, false);
}

int perform(RuleContext& rules, Actor& actor, const action::Widen& /*widen*/) {
    return aim_lantern(rules, actor, std::nullopt);
}

} // namespace andon::rules
