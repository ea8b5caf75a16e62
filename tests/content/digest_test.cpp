#include "content/load/digest.hpp"

#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <functional>

namespace andon::test {
namespace {

using content::Content;
using content::CreatureDef;
using content::ItemDef;

bool changes_digest(const std::function<void(Content&)>& change) {
    Content changed = *game_content();
    change(changed);
    return content::digest_of(changed) != content::digest_of(*game_content());
}

template <class Def>
Def& def(Content& all, std::string_view key) {
    return all.table<Def>().defs.at(all.find<Def>(key).index);
}

/// The rest of one more definition of each kind that has shorthand.
struct Additions {
    std::string monster;
    std::string gadget = "gadget = { trigger = 'struck', chance = 9, rewind = 5, does = 'x', "
                         "on_wearer = [{ heal = 1 }], on_other = [{ harm = 2 }] }";
    std::string bomb;
    std::string condition;
    std::string terrain;
};

std::uint64_t digest_with(const Additions& more) {
    const ScratchFolder folder;
    folder.copy_game_content();
    const std::string look = "name = 'z'\nglyph = 'z'\ndescription = 'z'\n";
    folder.write("data/monsters/zz.toml",
                 "[zz]\n" + look + "faction = 'hero'\nhp = 3\n" + more.monster);
    folder.write("data/items/zz.toml", "[zz]\n" + look + "slot = 'belt'\n" + more.gadget +
                                           "\n[zzz]\n" + look + "lasts = 3\n" + more.bomb);
    folder.write("data/conditions/zz.toml", "[zz]\nname = 'z'\n" + more.condition);
    folder.write("data/terrain/zz.toml", "[zz]\n" + look + more.terrain);
    return content::load_sources(folder.path())->digest;
}

TEST_CASE("the digest leaves out prose, looks, themes and the glossary", "[content][digest]") {
    CHECK_FALSE(changes_digest([](Content& all) {
        def<CreatureDef>(all, "rat").look = {"mouse", 'm', content::Colour::orange, "Small."};
        def<CreatureDef>(all, "rat").attacks.at(0).verb = "nibble";
        def<content::PlaceDef>(all, "cave").arrival = "It is damp.";
        def<content::TaleDef>(all, "drunken_demon").story = {"He drank."};
    }));
    CHECK_FALSE(changes_digest([](Content& all) {
        all.table<content::ThemeDef>() = {};
        all.table<content::TermDef>().defs.at(0).meaning = "Something else.";
    }));
}

TEST_CASE("the digest follows figures and references", "[content][digest]") {
    CHECK(changes_digest([](Content& all) { ++def<CreatureDef>(all, "rat").hp; }));
    CHECK(changes_digest([](Content& all) { ++all.tuning.combat.dark_aim; }));
    CHECK(changes_digest(
        [](Content& all) { def<ItemDef>(all, "flint_wheel").reactions.at(0).chance = 1; }));
    CHECK(changes_digest([](Content& all) {
        def<CreatureDef>(all, "rat").passes_for = all.find<CreatureDef>("bandit");
    }));
}

TEST_CASE("the digest follows which items share a sign, and not its words", "[content][digest]") {
    CHECK_FALSE(changes_digest([](Content& all) {
        for (ItemDef& item : all.table<ItemDef>().defs) {
            item.sign += item.sign.empty() ? "" : " Truly.";
        }
    }));
    CHECK(changes_digest([](Content& all) { def<ItemDef>(all, "soul_pill").sign += " Truly."; }));
}

TEST_CASE("a key at its default is the same as no key", "[content][digest]") {
    const std::uint64_t bare = digest_with({});
    CHECK(digest_with({.monster = "speed = 100\nxp = 0\nreactions = []"}) == bare);
    CHECK(digest_with({.monster = "speed = 101"}) != bare);
}

TEST_CASE("each shorthand key is the reaction that it is short for", "[content][reactions]") {
    const std::uint64_t shorthand = digest_with({
        .monster = "gaze = [{ harm = 1 }]\nwhen_lit = [{ harm = 2 }]\nwhen_unlit = [{ harm = 3 }]\n"
                   "when_struck = [{ harm = 4 }]\non_death = [{ blast = 5 }]",
        .bomb = "goes_off = [{ blast = 6 }]",
        .condition = "each_turn = [{ harm = 7 }]\nat_end = [{ harm = 8 }]",
        .terrain = "on_step = [{ harm = 9 }]",
    });
    Additions spelt_out{
        .monster = R"(reactions = [
            { on = 'in_light', target = 'onlookers', effects = [{ harm = 1 }] },
            { on = 'in_light', if = ['roused'], effects = [{ harm = 2 }] },
            { on = 'in_dark', if = ['roused'], effects = [{ harm = 3 }] },
            { on = 'touched', target = 'other', effects = [{ harm = 4 }] },
            { on = 'dies', effects = [{ blast = 5 }] }])",
        .gadget = "reactions = [{ on = 'struck', target = 'other', chance = 9, cooldown = 5, "
                  "does = 'x', on_self = [{ heal = 1 }], effects = [{ harm = 2 }] }]",
        .bomb = "reactions = [{ on = 'burns_out', effects = [{ blast = 6 }] }]",
        .condition = R"(reactions = [
            { on = 'each_turn', effects = [{ harm = 7 }] },
            { on = 'ends', effects = [{ harm = 8 }] }])",
        .terrain = "reactions = [{ on = 'step', effects = [{ harm = 9 }] }]",
    };
    CHECK(digest_with(spelt_out) == shorthand);
    spelt_out.terrain = "reactions = [{ on = 'each_turn', effects = [{ harm = 9 }] }]";
    CHECK(digest_with(spelt_out) != shorthand);
}

} // namespace
} // namespace andon::test
