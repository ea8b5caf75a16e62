#include "rules/mechanics/items/identification.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <set>

namespace andon::test {
namespace {

using content::ItemDef;
using content::ItemRef;

ItemRef guise_of(const Scene& scene, std::string_view kind) {
    return scene.world().appearances.at(keyed<ItemDef>(kind));
}

std::vector<view::Candidate> page_of(const Scene& scene, std::string_view kind) {
    const view::Notebook notebook = scene.game().notebook();
    return find_where(notebook.pages,
                      [&](const auto& page) { return page.appearance == guise_of(scene, kind); })
        ->candidates;
}

TEST_CASE("a medicine looks different from game to game, and never like itself", "[rules]") {
    std::set<ItemRef> looks;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scene scene{"@.", {"", false, "tester", seed}};
        scene.give("test_tonic");
        looks.insert(scene.knowledge().hero.pack.back().looks_like);
    }
    CHECK(looks.size() == 3);
    CHECK_FALSE(looks.contains(keyed<ItemDef>("test_tonic")));
}

TEST_CASE("the notebook narrows by what is seen, and draws what follows by elimination",
          "[rules]") {
    Scene scene{"@."};
    scene.play(action::Use{{scene.give("test_tonic")}});
    CHECK(page_of(scene, "test_tonic").size() == 2);
    scene.give("test_syrup");
    CHECK(page_of(scene, "test_syrup").size() == 3);
    // Two bitter appearances leave only the sweet kind for the third, though it was never tasted.
    scene.play(action::Use{{scene.give("test_cordial")}});
    CHECK(scene.facts<fact::Identified>().at(0).kind == keyed<ItemDef>("test_syrup"));
    scene.give("test_tonic");
    apply_effects(scene, '@', {effect::Identify{}});
    CHECK(page_of(scene, "test_cordial").size() == 1);
}

TEST_CASE("marks rule candidates out, carry over to other pages, and can be undone", "[rules]") {
    Scene scene{"@."};
    scene.give("test_tonic");
    scene.give("test_syrup");
    const auto fitting = [&] {
        return std::ranges::count_if(page_of(scene, "test_syrup"), &view::Candidate::fits_marks);
    };
    // A wrong mark is taken like any other, or refusing it would give the truth away.
    scene.play(action::Mark{guise_of(scene, "test_tonic"), keyed<ItemDef>("test_syrup"), true});
    scene.reload();
    CHECK(fitting() == 2);
    CHECK(scene.refusal(action::Mark{guise_of(scene, "test_syrup"), keyed<ItemDef>("test_syrup"),
                                     true}) == Code::impossible_mark);
    scene.play(action::UndoMark{});
    CHECK(fitting() == 3);
    CHECK(scene.knowledge().calendar.turn == 0);
}

void come_by_a_clue(rules::RuleContext& context, ItemRef kind, int sort) {
    constexpr std::array ways{rules::glimpse, rules::glimpse, rules::note_price, rules::note_use,
                              rules::identify};
    ways.at(sort)(context, kind);
}

TEST_CASE("the notebook never rules out the truth, and never uses what was not seen", "[rules]") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Scene scene{"@.", {"", false, "tester", seed}};
        Rng rng{seed};
        std::vector<ItemRef> kinds;
        for (const auto& entry : scene.world().appearances) {
            kinds.push_back(entry.first);
        }
        scene.edit([&](rules::RuleContext& context) {
            for (int clues = rng.between(3, 25); clues > 0; --clues) {
                const ItemRef kind = rng.pick(kinds);
                come_by_a_clue(context, kind, rng.below(5));
            }
        });
        const view::Notebook notebook = scene.game().notebook();
        REQUIRE_FALSE(notebook.pages.empty());
        for (const view::NotebookPage& page : notebook.pages) {
            CHECK(std::ranges::any_of(page.candidates, [&](const view::Candidate& each) {
                return scene.world().appearances.at(each.kind) == page.appearance;
            }));
        }
        // With the truth dealt afresh behind the same clues, it says just the same.
        scene.edit([&](rules::RuleContext& context) {
            context.world().seed += 1000;
            context.world().appearances.clear();
        });
        const view::Notebook again = scene.game().notebook();
        for (std::size_t page = 0; page < notebook.pages.size(); ++page) {
            CHECK(std::ranges::equal(notebook.pages[page].candidates,
                                     again.pages.at(page).candidates, {}, &view::Candidate::kind,
                                     &view::Candidate::kind));
        }
    }
}

} // namespace
} // namespace andon::test
