// Going round a town, and what to sell and buy there.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

constexpr int turns_between_shopping = 2500;
constexpr int turns_in_town = 150;

int count_of(const BotContext& context, content::ItemRef kind) {
    const CarriedItem* item = find_where(
        context.hero.pack, [&](const CarriedItem& each) { return each.looks_like == kind; });
    return item != nullptr ? item->count : 0;
}

} // namespace

Decision visit_town(BotContext& context) {
    BotMemory& memory = context.memory;
    if (!context.is_careful() || !context.known.on_overworld()) {
        return std::nullopt;
    }
    const bool in_town = context.known.in_town;
    if (context.now - memory.shopped_at > turns_between_shopping ||
        (in_town && context.now - memory.shopped_at > 2 * turns_in_town)) {
        std::vector<view::Landmark> towns = context.queries.landmarks();
        if (in_town) {
            memory.shopped_at = context.now;
        } else if (context.hero.money >= 100 && !towns.empty()) {
            return go_to(context, towns.front().pos);
        }
    }
    if (!in_town || context.now - memory.shopped_at > turns_in_town || memory.shopped_at == 0) {
        return std::nullopt;
    }
    const SeenCreature* stranger =
        find_where(context.known.creatures, [&](const SeenCreature& other) {
            const int last_talk = other.has_own_name ? memory.spoke_at[other.handle]
                                                     : memory.greeted_at[other.looks_like];
            return other.talks && other.attitude == view::Attitude::peaceful &&
                   last_talk < memory.shopped_at;
        });
    if (stranger != nullptr) {
        if (const Decision step = approach_and_talk(context, *stranger)) {
            return step;
        }
    }
    // Shopkeepers are indoors, so it looks in at each door that is still shut.
    const auto path = pilot::route_to_nearest(context.known, [&](Pos pos) {
        return steps_between(pos, context.hero.pos) < chunk_side &&
               context.known.terrain(pos)->is(content::TerrainTrait::door) &&
               !memory.here.visited.contains(pos) && pos != context.hero.pos;
    });
    return path ? go_to(context, path->front()) : std::nullopt;
}

Decision trade(const BotContext& context, const view::Counter& counter) {
    constexpr int junk = 15;
    for (const view::Bid& bid : counter.bids) {
        const CarriedItem& item = *find_where(
            context.hero.pack, [&](const CarriedItem& each) { return each.letter == bid.letter; });
        if (worth_of(context, item) < junk && gain_from(context, item) <= 0) {
            return action::Sell{{bid.letter}};
        }
    }
    // What it has least of, for what it wants of it.
    const auto urgency = [&](const view::Ware& ware) {
        const content::ItemDef& kind = context.content[ware.looks_like];
        const int wanted = wanted_stock(context, kind);
        const int held = count_of(context, ware.looks_like);
        if (ware.count == 0 || ware.price > context.hero.money ||
            (held == 0 && !kind.goes_in_pouch() &&
             context.hero.letters_used() + 2 >= view::pack_slots)) {
            return 0;
        }
        if (kind.slot || kind.part || kind.is(content::ItemTrait::wick)) {
            constexpr int least_gain = 8;
            const bool has_new_gear =
                std::ranges::any_of(context.hero.pack, [&](const CarriedItem& item) {
                    return !item.worn && gain_from(context, item) > 0;
                });
            const bool is_better = kind.is(content::ItemTrait::wick) ||
                                   (!has_new_gear && gain_from(context, ware) >= least_gain);
            return is_better && ware.price + money_reserve <= context.hero.money ? 60 : 0;
        }
        return held < wanted ? 100 * (wanted - held) / wanted : 0;
    };
    const view::Ware* best =
        find_least(counter.wares, [&](const view::Ware& ware) { return -urgency(ware); });
    return best != nullptr && urgency(*best) > 0
               ? context.if_possible(action::Buy{{static_cast<int>(best - counter.wares.data())}})
               : std::nullopt;
}

} // namespace andon::bot
