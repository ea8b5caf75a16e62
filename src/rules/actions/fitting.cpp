// Changing what gear is: a lantern's parts, and wicks.
#include "rules/actions/actions.hpp"

#include "content/gear/figures.hpp"
#include "content/gear/pool.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

namespace {

using content::ItemRef;

/// A lantern stays as full as it was, however long its oil now lasts.
void remake(RuleContext& rules, Actor& actor, world::ItemId id, const auto& change) {
    Item& item = *find_item(rules, actor.id, id);
    const ItemProperties properties = properties_of(rules.content, item);
    const int lasted = properties.lasts();
    change(item);
    if (properties.is(ItemTrait::lantern)) {
        const Ticks fuel{fuel_left(rules, item).count * properties.lasts() / lasted};
        item.beam = properties.optics().allows(item.beam) ? item.beam : !item.beam;
        set_fuel(rules, actor.id, item, fuel, item.deadline && fuel.count > 0);
    }
    restore_ki(rules.content, actor, 0);
}

void take_out(RuleContext& rules, Actor& actor, world::ItemId lantern, ItemRef part) {
    rules.emit(fact::ItemUsed{actor.id, {part}, fact::Handling::take_out});
    remake(rules, actor, lantern, [&](Item& item) { std::erase(item.parts, part); });
    give(rules, actor, make_item(rules, part, 1));
}

const Item* wick_of(const Content& content, const Actor& actor) {
    return find_where(actor.pack,
                      [&](const Item& item) { return content[item.kind].is(ItemTrait::wick); });
}

/// Empty if it has woken already, or never could.
std::vector<content::QualityRef> powers_in_store(const ReadContext& rules, const Item& item) {
    if (properties_of(rules.content, item).power()) {
        return {};
    }
    return content::Pool{rules.content, rules.world().seed}.powers(item.kind);
}

} // namespace

Objection check_fitting(const ReadContext& rules, const Actor& actor, const Item& part) {
    const Item* lantern = lantern_of(rules.content, actor);
    if (lantern == nullptr) {
        return Refusal{Code::nothing_to_fit};
    }
    return contains(lantern->parts, part.kind) ? Refusal{Code::already_fitted} : Objection{};
}

int fit_part(RuleContext& rules, Actor& actor, const Item& part) {
    const Item lantern = *lantern_of(rules.content, actor);
    take(rules, actor, part.letter, 1);
    if (const ItemRef old =
            part_in(rules.content, lantern.parts, rules.content[part.kind].part->socket)) {
        take_out(rules, actor, lantern.id, old);
    }
    rules.emit(fact::ItemUsed{actor.id, {part.kind}, fact::Handling::fit});
    remake(rules, actor, lantern.id,
           [&](Item& item) { item.parts = with_part(rules.content, item.parts, part.kind); });
    return rules.tuning.finds.fitting_turns;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Unfit& unfit) {
    const Item* lantern = lantern_of(rules.content, actor);
    if (lantern == nullptr || !part_in(rules.content, lantern->parts, unfit.socket)) {
        return Refusal{Code::empty_socket};
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Unfit& unfit) {
    const Item& lantern = *lantern_of(rules.content, actor);
    take_out(rules, actor, lantern.id, part_in(rules.content, lantern.parts, unfit.socket));
    return rules.tuning.finds.fitting_turns;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Invest& invest) {
    const Item* item = item_lettered(actor, invest.letter);
    if (item == nullptr) {
        return Refusal{Code::no_such_item};
    }
    if (wick_of(rules.content, actor) == nullptr) {
        return Refusal{Code::no_wick};
    }
    if (!rules.content[item->kind].gear_kind() || item->count > 1 ||
        item->rank >= rules.tuning.finds.most_wicks) {
        return Refusal{Code::takes_no_wick};
    }
    const auto choices = std::max<std::ptrdiff_t>(1, std::ssize(powers_in_store(rules, *item)));
    return invest.power >= 0 && invest.power < choices ? Objection{} : Refusal{Code::no_such_power};
}

int perform(RuleContext& rules, Actor& actor, const action::Invest& invest) {
    const Item before = *item_lettered(actor, invest.letter);
    const std::vector<content::QualityRef> powers = powers_in_store(rules, before);
    const int to_wake =
        powers.empty() ? 0 : std::max(0, rules.tuning.finds.wakes_at - before.rank - 1);
    const content::QualityRef power =
        !powers.empty() && to_wake == 0 ? powers[invest.power] : content::QualityRef{};
    take(rules, actor, wick_of(rules.content, actor)->letter, 1);
    rules.emit(fact::WickGiven{actor.id, thing_of(rules.content, before), to_wake});
    remake(rules, actor, before.id, [&](Item& item) {
        ++item.rank;
        if (power) {
            item.qualities.push_back({power});
            item.name = rules.content[power].wakes->called;
        }
    });
    if (power) {
        rules.emit(fact::ThingWoke{actor.id, {before.kind}, power});
    }
    return 1;
}

} // namespace andon::rules
