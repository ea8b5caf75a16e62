// Great tales. A bot knows their remedies, as a player does who has met them before, and follows
// those that ask only for a place, a light, a gift or a word.
#include "base/hash.hpp"
#include "base/overloaded.hpp"
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

namespace test = content::test;

constexpr int most_tries = 30;
constexpr int least_health = 60;

struct Approach {
    int steps = 3;
    std::optional<bool> lit;
    content::ItemRef gift;
    bool faces = false;
    bool possible = true;
};

Approach approach_to(const content::Remedy& remedy) {
    Approach approach{.possible = remedy.doing != content::Doing::walking};
    const Overloaded want{
        [&](const test::Beside& /*is*/) { approach.steps = 1; },
        [&](const test::Within& is) { approach.steps = std::min(approach.steps, is.value); },
        [&](const test::ByItem& is) {
            approach.gift = is.value;
            approach.steps = 1;
        },
        [&](const test::Facing& /*is*/) { approach.faces = true; },
        [&](const test::InLight& /*is*/) { approach.lit = true; },
        [&](const test::Bright& /*is*/) { approach.lit = true; },
        [&](const test::CarriesLight& /*is*/) { approach.lit = true; },
        [](const test::InSight& /*is*/) {},
        [&](const auto& /*other*/) { approach.possible = false; }};
    const Overloaded shun{[&](const test::InLight& /*is*/) { approach.lit = false; },
                          [&](const test::Bright& /*is*/) { approach.lit = false; },
                          [&](const test::CarriesLight& /*is*/) { approach.lit = false; },
                          [&](const auto& /*other*/) { approach.possible = false; }};
    for (const content::Requirement* requirement : {&remedy.hero, &remedy.haunter}) {
        for (const content::Test& each : requirement->all) {
            std::visit(want, each);
        }
        for (const content::Test& each : requirement->none) {
            std::visit(shun, each);
        }
    }
    return approach;
}

Decision follow_remedy(BotContext& context, const Approach& approach, const SeenCreature& haunter) {
    const CarriedItem* gift = find_where(context.hero.pack, [&](const CarriedItem& item) {
        return item.looks_like == approach.gift;
    });
    if (!approach.possible || (approach.gift && gift == nullptr)) {
        return std::nullopt;
    }
    if (context.steps_to(haunter) > approach.steps) {
        return step_towards(context, haunter.pos);
    }
    const CarriedItem* lantern = context.known.lantern();
    if (approach.lit && lantern != nullptr && lantern->lit != *approach.lit) {
        return context.if_possible(action::Shutter{});
    }
    const Direction way = direction_towards(context.hero.pos, haunter.pos);
    if (approach.faces && context.hero.facing != way) {
        return context.if_possible(action::Face{{way}});
    }
    return gift != nullptr ? context.if_possible(action::Drop{{gift->letter}}) : action::Wait{};
}

} // namespace

int taste_for(const BotContext& context, content::TaleRef tale) {
    constexpr int whim = 40;
    constexpr int knows_the_way = 10;
    const std::optional<content::Remedy>& remedy = context.content[tale].remedy;
    return static_cast<int>(mix(context.memory.taste, hash_text(context.content.key(tale))) %
                            whim) +
           (!remedy || approach_to(*remedy).possible ? knows_the_way : 0);
}

Decision try_remedy(BotContext& context) {
    if (!context.is_careful() || context.health() < least_health) {
        return std::nullopt;
    }
    for (const content::TaleRef tale : context.known.tales) {
        const content::TaleDef& def = context.content[tale];
        const SeenCreature* haunter =
            find_where(context.known.creatures, [&](const SeenCreature& other) {
                return other.looks_like == def.haunter && other.has_own_name;
            });
        const auto interferes = [&](const SeenCreature& other) {
            return &other != haunter && BotContext::is_pursuer(other);
        };
        int& tries = context.memory.tries_for_remedy[tale];
        if (!def.is_great() || haunter == nullptr || tries >= most_tries ||
            std::ranges::any_of(context.known.creatures, interferes)) {
            continue;
        }
        Decision step;
        if (def.remedy) {
            step = follow_remedy(context, approach_to(*def.remedy), *haunter);
        } else if (haunter->talks && !context.memory.spoke_at.contains(haunter->handle)) {
            step = approach_and_talk(context, *haunter);
        }
        if (step) {
            ++tries;
            return step;
        }
    }
    return std::nullopt;
}

} // namespace andon::bot
