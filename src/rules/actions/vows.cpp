// What a vow will not let the hero do.
#include "content/effect_profile.hpp"
#include "rules/actions/actions.hpp"

#include "base/overloaded.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

namespace {

using content::Forbidden;
using Sins = EnumSet<Forbidden>;

Sins sin_if(bool holds, Forbidden sin) {
    return holds ? Sins{sin} : Sins{};
}

bool is_open_lantern(const ReadContext& rules, const Item* item) {
    return item != nullptr && item->deadline &&
           properties_of(rules.content, *item).is(ItemTrait::lantern);
}

/// A fuse is not carried for its light.
bool is_flame(const ReadContext& rules, const Item& item) {
    return rules.content[item.kind].light && !rules.content[item.kind].goes_off();
}

Sins sins_of_using(const ReadContext& rules, const Item& item) {
    const content::ItemDef& kind = rules.content[apparent_item(rules, item.kind)];
    if (kind.slot == content::Slot::weapon || kind.slot == content::Slot::body) {
        return sin_if(!item.worn,
                      kind.slot == content::Slot::weapon ? Forbidden::weapons : Forbidden::armour);
    }
    if (is_flame(rules, item)) {
        return item.deadline ? sin_if(is_open_lantern(rules, &item), Forbidden::darkness)
                             : Sins{Forbidden::flame};
    }
    return sin_if(content::profile(rules.content, kind.use).healing.has_value(),
                  Forbidden::medicine);
}

Sins sins_of(const ReadContext& rules, const Actor& hero, const Action& action) {
    const auto parts_with_light = [&](char letter) {
        return sin_if(is_open_lantern(rules, item_lettered(hero, letter)), Forbidden::darkness);
    };
    const Overloaded judge{
        [&](const action::Shutter& /*each*/) {
            const bool is_lit = std::ranges::any_of(hero.pack, [&](const Item& item) {
                return properties_of(rules.content, item).is_lit();
            });
            return is_lit ? sin_if(is_open_lantern(rules, lantern_of(rules.content, hero)),
                                   Forbidden::darkness)
                          : Sins{Forbidden::flame};
        },
        [](const action::AimBeam& /*each*/) { return Sins{Forbidden::flame}; },
        [](const action::Widen& /*each*/) { return Sins{Forbidden::flame}; },
        [](const action::Cast& /*each*/) { return Sins{Forbidden::arts}; },
        [&](const action::Drop& each) { return parts_with_light(each.letter); },
        [&](const action::Throw& each) {
            Sins sins = parts_with_light(each.letter);
            sins.add(Forbidden::throwing);
            return sins;
        },
        [&](const action::PickUp& each) {
            const std::span<const Item> pile = rules.pile(hero.pos);
            return sin_if(each.index >= 0 && each.index < std::ssize(pile) &&
                              pile[each.index].deadline && is_flame(rules, pile[each.index]),
                          Forbidden::flame);
        },
        [&](const action::Use& each) {
            const Item* item = item_lettered(hero, each.letter);
            return item != nullptr ? sins_of_using(rules, *item) : Sins{};
        },
        [](const auto& /*other*/) { return Sins{}; }};
    return std::visit(judge, action);
}

} // namespace

Objection check_vow(const ReadContext& rules, const Actor& actor, const Action& action) {
    const content::VowRef vow = rules.world().story.plan.terms.vow;
    if (vow && rules.is_hero(actor) &&
        rules.content[vow].forbids.has_any(sins_of(rules, actor, action))) {
        return Refusal{Code::vowed, rules.content[vow].name};
    }
    return std::nullopt;
}

} // namespace andon::rules
