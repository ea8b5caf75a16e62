#include "base/text.hpp"
#include "content/load/load.hpp"
#include "store/home.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/versioning.hpp"
#include "support/catch.hpp"

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>

#include <sstream>

namespace andon::test {
namespace {

std::string pebble(const std::string& key) {
    return "[" + key + "]\nname = \"" + key + "\"\nglyph = \"*\"\ndescription = \"Round.\"\n";
}

/// The game's content, with these items as well.
content::SharedContent content_with(const std::string& items, const std::string& retired = "") {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.write("data/items/zz_test.toml", items);
    folder.write("data/retired.toml", retired);
    return content::load_sources(folder.path());
}

std::vector<std::string> items_lying_about(const content::Content& content,
                                           const world::World& world) {
    std::vector<std::string> keys;
    for (const auto& pile : world.levels.at(world.here).piles) {
        for (const world::Item& item : pile.second) {
            keys.push_back(content.key(item.kind));
        }
    }
    return keys;
}

TEST_CASE("a save keeps the right things when content is added, moved or retired", "[store]") {
    Home home;
    home.rules.content = content_with(pebble("mm_pebble") + pebble("zz_pebble"));
    {
        const auto run = home.begin();
        run->submit({view::action::DebugSpawn{"mm_pebble", run->game().knowledge().hero.pos}});
        run->save();
    }
    const std::uint64_t hash = home.hash();
    std::vector<std::string> items =
        items_lying_about(*home.rules.content, home.recovered().game->world());
    REQUIRE(std::ranges::count(items, "mm_pebble") == 1);
    const auto under = [&](const content::SharedContent& content) {
        home.rules = {content, home.rules.id + 1};
        return items_lying_about(*content, home.recovered().game->world());
    };

    CHECK(under(content_with(pebble("zz_pebble") + pebble("mm_pebble") + pebble("aa_first"))) ==
          items);
    CHECK(home.hash() == hash);

    std::ranges::replace(items, std::string{"mm_pebble"}, std::string{"aa_renamed"});
    CHECK(under(content_with(pebble("aa_renamed"), "[item]\nmm_pebble = \"aa_renamed\"\n")) ==
          items);

    const auto before = home.files();
    CHECK_THROWS_WITH(under(game_content()), says("needs the item \"mm_pebble\""));
    CHECK_THROWS(home.open());
    CHECK((home.files() == before));
}

TEST_CASE("every reference in a played world follows its key to a new index", "[store]") {
    const Home home;
    const auto run = home.begin();
    Rambler rambler{5};
    for (int moves = 0; moves < 120 && !run->game().world().ending; ++moves) {
        rambler.move(*run);
    }
    // One more definition at the head of every table moves all the rest.
    content::Content shifted = *home.rules.content;
    shifted.each_table([](auto& table) {
        table.keys.insert(table.keys.begin(), "0");
        table.defs.emplace(table.defs.begin());
    });
    shifted.overworld = shifted.find<content::PlaceDef>("province");
    const std::string save = store::encode_snapshot(*home.rules.content, {}, run->game().world());
    CHECK(store::state_hash(shifted, store::decode_snapshot(shifted, save).world) ==
          hash_of(run->game()));
}

struct OldLamp {
    int oil = 0;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, oil); }
};

struct NewLamp {
    static constexpr unsigned class_version = 1;
    int oil = 0;
    int wicks = 2;

    void serialize(auto& archive, unsigned version) {
        fields(archive, oil);
        if (version >= 1) {
            fields(archive, wicks);
        }
    }
};

template <class Read, class Written>
std::vector<Read> through_archive(std::vector<Written> written) {
    std::stringstream text;
    {
        boost::archive::text_oarchive archive{text};
        fields(archive, written);
    }
    std::vector<Read> read;
    boost::archive::text_iarchive archive{text};
    fields(archive, read);
    return read;
}

TEST_CASE("a field added through class_version takes its default from an older save", "[store]") {
    const auto from_old = through_archive<NewLamp, OldLamp>({{30}, {40}});
    CHECK(from_old.at(1).oil == 40);
    CHECK(from_old.at(1).wicks == 2);
    CHECK(through_archive<NewLamp, NewLamp>({{30, 5}, {40, 7}}).at(1).wicks == 7);
}

TEST_CASE("a false length behind a correct checksum is refused without being believed", "[store]") {
    const Home home;
    home.begin();
    const std::string archive = store::unseal_archive(bytes_of(home.paths().save()));
    const std::string lying = replaced(archive, " 4 Jiro ", " 40000000000 Jiro ");
    REQUIRE(lying.size() > archive.size());
    CHECK_THROWS_WITH(store::decode_snapshot(*home.rules.content, store::seal_archive(lying)),
                      says("runs past the end"));
    CHECK_THROWS_WITH(
        store::decode_snapshot(*home.rules.content, store::seal_archive("4000000000 x")),
        says("holds no archive"));
}

TEST_CASE("a small save of many vast, empty levels is refused", "[store]") {
    const Home home;
    world::World world = home.begin()->game().world();
    for (int depth = 2; depth < 250; ++depth) {
        world.levels[{world.here.place, depth}].terrain = {longest_level_side, longest_level_side};
    }
    const content::Content& content = *home.rules.content;
    CHECK_THROWS_WITH(store::decode_snapshot(content, store::encode_snapshot(content, {}, world)),
                      says("too many and too large"));
}

} // namespace
} // namespace andon::test
