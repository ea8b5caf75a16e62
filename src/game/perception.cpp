#include "game/perception.hpp"

#include "rules/mechanics/memory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/hero_sight.hpp"

namespace andon::game {

namespace {

namespace fact = view::fact;
using view::Fact;
using view::Who;

/// Whether the hero notices a fact at all.
struct Notices {
    const rules::ReadContext& context;

    bool is_hero(const Who& who) const { return context.is_hero(who.id); }
    bool sees(Pos pos) const { return rules::hero_sees(context, pos); }
    bool sees(const Who& who) const {
        const world::Actor* actor = context.actor(who.id);
        return actor != nullptr && rules::hero_sees(context, *actor);
    }

    template <class Kind>
    bool operator()(const Kind& each) const {
        if constexpr (requires { each.who; }) {
            return sees(each.who);
        } else {
            return true;
        }
    }

    bool operator()(const fact::Attacked& each) const {
        return sees(each.target) || (!each.missile && sees(each.who));
    }
    bool operator()(const fact::Bumped& each) const {
        return is_hero(each.who) || is_hero(each.other);
    }
    bool operator()(const fact::Spoke& each) const { return each.heard_from || sees(each.who); }
    bool operator()(const fact::ItemExpired& each) const { return sees(each.pos); }
    bool operator()(const fact::Unearthed& each) const { return sees(each.pos); }
    bool operator()(const fact::LampChanged& each) const { return sees(each.pos); }
    bool operator()(const fact::LampQuietened& each) const { return sees(each.pos); }
    bool operator()(const fact::WoundUp& each) const {
        return sees(each.who) || sees_any(each.cells);
    }
    bool operator()(const fact::SkyChanged& each) const { return each.in_sight; }
    bool operator()(const fact::OilChanged& each) const { return is_hero(each.who); }
    bool operator()(const fact::TurnSpent& each) const { return is_hero(each.who); }
    bool operator()(const fact::LightChanged& each) const { return is_hero(each.who); }
    bool operator()(const fact::Flew& each) const { return sees_any(each.cells); }
    bool operator()(const fact::Burst& each) const { return sees_any(each.cells); }
    // These mark moments for the rules, and show nothing that the facts beside them do not.
    bool operator()(const fact::AttackBegun& /*each*/) const { return false; }
    bool operator()(const fact::BlowLanded& /*each*/) const { return false; }
    bool operator()(const fact::LanternOpened& /*each*/) const { return false; }
    bool operator()(const fact::ConditionTicked& /*each*/) const { return false; }

    bool sees_any(const std::vector<Pos>& cells) const {
        return std::ranges::any_of(cells, [&](Pos pos) { return sees(pos); });
    }
};

/// Replaces each part of a fact with what the hero makes of it.
struct Mask {
    rules::RuleContext& context;

    void operator()(Who& who) const {
        if (world::Actor* actor = context.actor(who.id);
            actor != nullptr && !context.is_hero(*actor) && rules::hero_sees(context, *actor)) {
            rules::handle_of(context, *actor);
        }
        who = as_perceived(context, who);
    }
    void operator()(view::Thing& thing) const { thing = rules::as_known(context, thing); }
    void operator()(view::Source& source) const {
        if (auto* item = std::get_if<content::ItemRef>(&source)) {
            *item = rules::apparent_item(context, *item);
        } else if (std::holds_alternative<content::CreatureRef>(source)) {
            // It would give a false shape away.
            source = {};
        }
    }
    void operator()(view::Cause& cause) const {
        (*this)(cause.by);
        (*this)(cause.source);
    }
    void operator()(std::optional<view::Thing>& thing) const {
        if (thing) {
            (*this)(*thing);
        }
    }
    void operator()(std::vector<view::Thing>& things) const {
        std::ranges::for_each(things, *this);
    }
    void operator()(std::vector<Pos>& cells) const {
        std::erase_if(cells, [&](Pos pos) { return !rules::hero_sees(context, pos); });
    }
    void operator()(auto& /*plain*/) const {}
};

template <class Kind>
Kind with_each_part(Kind fact, const auto& change) {
    std::apply([&](auto&... parts) { (change(parts), ...); }, fact.parts());
    return fact;
}

} // namespace

Who as_perceived(const rules::ReadContext& context, const Who& who) {
    Who seen;
    if (const world::Actor* actor = context.actor(who.id);
        actor != nullptr && rules::hero_sees(context, *actor)) {
        seen.handle = actor->handle;
        seen.kind = rules::apparent_kind(context, *actor);
        seen.name = actor->name;
        seen.pos = actor->pos;
        seen.is_hero = context.is_hero(*actor);
    }
    return seen;
}

std::optional<Fact> as_perceived(rules::RuleContext& context, const Fact& fact) {
    if (context.hero() == nullptr || !fact.visit(Notices{context})) {
        return std::nullopt;
    }
    if (fact.as<fact::RunEnded>() != nullptr) {
        return fact;
    }
    if (const auto* moved = fact.as<fact::Moved>();
        moved != nullptr && !context.is_hero(moved->who.id)) {
        // Only treading on the ground tells what it is in the dark.
        return with_each_part(fact::Moved{moved->who, moved->from, moved->to, moved->gait},
                              Mask{context});
    }
    if (const auto* burst = fact.as<fact::Burst>()) {
        fact::Burst open = with_each_part(*burst, Mask{context});
        std::erase_if(open.cells, [&](Pos pos) { return context.is_opaque(pos); });
        return open.cells.empty() ? std::nullopt : std::optional<Fact>{open};
    }
    return fact.visit(
        [&](const auto& each) -> Fact { return with_each_part(each, Mask{context}); });
}

Fact in_full(const rules::ReadContext& context, const Fact& fact) {
    const auto fill = [&](Who& who) {
        if (const world::Actor* actor = context.actor(who.id)) {
            who.kind = actor->kind;
            who.name = actor->name;
            who.pos = actor->pos;
            who.is_hero = context.is_hero(*actor);
        }
    };
    const auto fill_part = [&]<class Part>(Part& part) {
        if constexpr (std::is_same_v<Part, Who>) {
            fill(part);
        } else if constexpr (std::is_same_v<Part, view::Cause>) {
            fill(part.by);
        }
    };
    return fact.visit([&](const auto& each) -> Fact { return with_each_part(each, fill_part); });
}

} // namespace andon::game
