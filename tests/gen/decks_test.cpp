#include "gen/validation.hpp"
#include "gen/workshop.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

namespace andon::test {

namespace {

using content::Deck;

/// One game's dealing, onto a long hall with the way in at its west end.
struct Table : Workshop {
    world::CardTally tally;
    gen::Circumstances circumstances;
    gen::Draft bare = alter(rows_of_hall());
    gen::Draft draft = bare;

    /// Cards that name no place are for the cave and the crypt.
    explicit Table(const std::string& cards, int budget = 0) {
        define<content::CardDef>(cards);
        for (content::CardDef& card : content.table<content::CardDef>().defs) {
            if (card.places.empty()) {
                card.places = {key().place, content.find<content::PlaceDef>("crypt")};
            }
        }
        for (content::PlaceDef& each : content.table<content::PlaceDef>().defs) {
            each.budgets = {
                {Deck::items, {budget}}, {Deck::monsters, {budget}}, {Deck::ambience, {budget}}};
        }
    }

    static std::string rows_of_hall() {
        const std::string row(40, '.');
        return fmt::format("{0} {0} <{1} {0} {0}", row, row.substr(1));
    }

    Table& deal(std::string_view place_key = "cave") {
        draft = bare;
        Rng rng{seed++};
        gen::furnish(content, {{content.find<content::PlaceDef>(place_key), depth}, circumstances},
                     tally, rng, draft);
        return *this;
    }

    content::CardRef card(std::string_view name) const {
        return content.find<content::CardDef>(name);
    }
    int dealt(std::string_view name) const {
        return static_cast<int>(std::ranges::count(draft.dealt, card(name), &gen::DealtCard::card));
    }
    Pos where(std::string_view name) const {
        REQUIRE(dealt(name) > 0);
        return std::ranges::find(draft.dealt, card(name), &gen::DealtCard::card)->pos;
    }
};

} // namespace

TEST_CASE("a budget is spent on cards at their costs, and never overspent", "[gen]") {
    Table table{"dear = { items = 'oil', cost = 4 }\ncheap = { items = 'torch', cost = 3 }", 20};
    for (int level = 0; level < 10; ++level) {
        table.deal();
        const int spent = 4 * table.dealt("dear") + 3 * table.dealt("cheap");
        CHECK((spent > 20 - 3 && spent <= 20));
    }
}

TEST_CASE("a budget grows with depth and with relics held", "[gen]") {
    Table table{"rat = { monsters = 'rat' }"};
    table.place().budgets[Deck::monsters] = {2, 3, 5};
    CHECK(table.deal().dealt("rat") == 2);
    table.depth = 3;
    CHECK(table.deal().dealt("rat") == 8);
    table.circumstances.relics = 2;
    CHECK(table.deal().dealt("rat") == 18);
}

TEST_CASE("cards come up in proportion to their counts, fractions included", "[gen]") {
    Table table{
        "rare = { items = 'oil', count = 0.25 }\ncommon = { items = 'torch', count = 2.25 }", 1000};
    CHECK(magnitude(table.deal().dealt("rare") - 100) < 30);
}

TEST_CASE("a deck of less than one card is sometimes empty, and then deals nothing", "[gen]") {
    Table table{"rare = { items = 'oil', count = 0.25 }", 1};
    int dealt = 0;
    for (int level = 0; level < 100; ++level) {
        dealt += table.deal().dealt("rare");
    }
    CHECK(magnitude(dealt - 25) < 15);
}

TEST_CASE("a card keeps to its depths, its place and its hours", "[gen]") {
    Table table{"owl = { monsters = 'bat', depth = 2, places = 'cave', hours = 'night' }", 1};
    table.depth = 2;
    CHECK(table.deal().dealt("owl") == 0);
    table.circumstances.hours = content::Hours::night;
    CHECK(table.deal().dealt("owl") == 1);
    CHECK(table.deal("crypt").dealt("owl") == 0);
    for (const int depth : {1, 3}) {
        table.depth = depth;
        CHECK(table.deal().dealt("owl") == 0);
    }
}

TEST_CASE("a card stops at its most for a level, a place and a game", "[gen]") {
    Table table{
        "oil = { items = 'oil', most_per_level = 2, most_per_place = 3, most_per_game = 4 }", 10};
    CHECK(table.deal().dealt("oil") == 2);
    CHECK(table.deal().dealt("oil") == 1);
    CHECK(table.deal().dealt("oil") == 0);
    CHECK(table.deal("crypt").dealt("oil") == 1);
    CHECK(table.deal("crypt").dealt("oil") == 0);
}

TEST_CASE("a mandatory card is dealt its count of times, outside the budget", "[gen]") {
    Table table{"must = { items = 'oil', mandatory = true, count = 2, cost = 50 }\nmay = { items = "
                "'torch' }",
                3};
    CHECK(table.deal().dealt("must") == 2);
    CHECK(table.dealt("may") == 3);
}

TEST_CASE("no ghost is dealt until silver has been, anywhere in the game", "[gen]") {
    Table table{"ghost = { monsters = 'bat', after = 'silver' }\nsilver = { items = 'oil', places "
                "= 'crypt' }",
                1};
    CHECK(table.deal().dealt("ghost") == 0);
    CHECK(table.deal("crypt").dealt("ghost") == 1);
    CHECK(table.deal().dealt("ghost") == 1);
}

TEST_CASE("ambience tells only of what is on this level", "[gen]") {
    Table table{"rat = { monsters = 'rat', most_per_game = 1 }\nsqueak = { ambience = 'Squeak.', "
                "with = 'rat' }",
                1};
    CHECK(table.deal().draft.ambience == std::vector<std::string>{"Squeak."});
    CHECK(table.deal().draft.ambience.empty());
}

TEST_CASE("mandatory cards wait for those they depend on, whatever their keys", "[gen]") {
    Table table{R"(
        a = { items = "oil", mandatory = true, with = "b" }
        b = { items = "oil", mandatory = true, after = "c" }
        c = { items = "oil", mandatory = true, with = "from_the_budget" }
        from_the_budget = { items = "oil" })",
                1};
    CHECK(table.deal().draft.dealt.size() == 4);
}

TEST_CASE("a group stands together behind its leader, with its items", "[gen]") {
    Table table{"gang = { monsters = ['bandit', { monster = 'rat', count = 3, asleep = true }], "
                "items = 'oil' }",
                1};
    const gen::Draft& draft = table.deal().draft;
    REQUIRE(draft.creatures.size() == 4);
    CHECK(draft.items.at(0).pos == draft.creatures[0].pos);
    CHECK_FALSE(draft.creatures[0].leader);
    for (const gen::CreatureSpawn& rat : std::span{draft.creatures}.subspan(1)) {
        CHECK(rat.leader == 0U);
        CHECK(rat.asleep == true);
        CHECK(steps_between(rat.pos, draft.creatures[0].pos) <= 4);
    }
}

TEST_CASE("monsters start away from the way in, one to a cell", "[gen]") {
    Table table{"rat = { monsters = 'rat' }", 100};
    const gen::Draft& draft = table.deal().draft;
    CHECK(draft.creatures.size() == 100);
    CHECK(std::ranges::all_of(draft.creatures,
                              [](const gen::CreatureSpawn& rat) { return rat.pos.x >= 12; }));
    CHECK_FALSE(gen::find_flaw(table.content, draft, draft.stairs[0].pos));
}

TEST_CASE("nothing is dealt where it cannot be walked to", "[gen]") {
    Table table{"oil = { items = 'oil' }", 20};
    table.bare = table.alter("<.^.....");
    CHECK(std::ranges::count(table.deal().draft.items, Pos{1, 0}, &gen::ItemSpawn::pos) == 20);
}

TEST_CASE("a card goes in its region, and without one only a mandatory card is dealt", "[gen]") {
    Table table{"may = { items = 'oil', region = 'store' }\nmust = { items = 'oil', region = "
                "'store', mandatory = true }",
                9};
    CHECK(table.deal().dealt("may") == 0);
    CHECK(table.dealt("must") == 1);
    const Rect store{20, 1, 2, 2};
    table.bare.regions["store"] = {store};
    CHECK(std::ranges::count_if(table.deal().draft.items, [&](const gen::ItemSpawn& item) {
              return store.contains(item.pos);
          }) == 10);
}

TEST_CASE("a card can demand the greatest distance from the stairs or from another card", "[gen]") {
    Table table{R"(
        a_key = { items = "oil", mandatory = true, far_from = "b_lock" }
        b_lock = { items = "oil", mandatory = true, far_from = "c_door" }
        c_door = { items = "oil", mandatory = true, far_from_stairs = true })"};
    table.deal();
    CHECK(table.where("c_door").x == 39);
    CHECK(table.where("b_lock").x == 0);
    CHECK(table.where("a_key").x == 39);
}

TEST_CASE("a mandatory card is dealt even if what it shuns never is", "[gen]") {
    Table table{"must = { items = 'oil', mandatory = true, far_from = 'never' }\nnever = { items = "
                "'oil' }"};
    CHECK(table.deal().dealt("must") == 1);
}

TEST_CASE("a vault's cards stay inside it, and come always or by their chance", "[gen]") {
    Table table{"rats = { monsters = [{ monster = 'rat', count = 4 }] }\noil = { items = 'oil' }"};
    table.define<content::VaultDef>(
        R"(v = { places = "cave", map = "...\n...", cards = ["rats", { card = "oil", chance = 25 }] })");
    int oil = 0;
    for (int level = 0; level < 100; ++level) {
        table.bare = table.build(14, 12, "{ fill = 'floor' }, 'vaults'");
        const Rect vault = table.bare.regions.at("v").at(0);
        CHECK(
            std::ranges::count_if(table.deal().draft.creatures, [&](const gen::CreatureSpawn& rat) {
                return vault.contains(rat.pos);
            }) == 4);
        oil += table.dealt("oil");
    }
    CHECK((oil > 10 && oil < 40));
}

TEST_CASE("a mandatory card that finds no cell is reported", "[gen]") {
    Table table{"rat = { monsters = 'rat', mandatory = true, count = 3 }"};
    table.bare = table.alter("<..");
    CHECK(gen::find_omission(table.content, table.deal().draft, table.key()) ==
          "no cell was left for the card rat");
}

} // namespace andon::test
