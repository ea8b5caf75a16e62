#include "content/load/load.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "content/load/pack.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

/// The message for the game's content with one file added, from the file's name onwards.
std::string fault_in(const ScratchFolder& folder, const std::string& name,
                     const std::string& text) {
    const std::string path = folder.write(name, text);
    std::string message = "no fault";
    try {
        content::load_sources(folder.path());
    } catch (const Failure& failure) {
        message = failure.what();
    }
    remove_file(path);
    return message.starts_with(path) ? message.substr(path.rfind('/') + 1) : message;
}

} // namespace

TEST_CASE("a recipe or prefab that does not fit the rest is reported at its line", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const auto recipe = [&](const std::string& rest) {
        return fault_in(folder, "maps/recipes/mod.toml", "width = 40\nheight = 20\n" + rest);
    };
    CHECK(recipe("wall = 'grass'\nfloor = 'floor'\nsteps = 'stairs'") ==
          "mod.toml:3: the wall must be solid");
    CHECK_THAT(recipe("wall = 'rock'\nfloor = 'stakes'\nsteps = 'stairs'"),
               says("mod.toml:4: the floor must be safe"));
    const std::string steps = "wall = 'rock'\nfloor = 'floor'\nsteps = [\n";
    CHECK_THAT(recipe(steps + "'rooms']"), says(R"(mod.toml:5: there is no "stairs" step)"));
    CHECK_THAT(recipe(steps + "{ prefabs = 'E r' }, 'stairs']"),
               says("mod.toml:6: each word must be"));
    CHECK_THAT(fault_in(folder, "maps/prefabs/mod.toml", "[zz]\nsteps = 'maze'\ncode = 'r'"),
               says(R"(mod.toml:3: another prefab has the code "r")"));
}

TEST_CASE("a card that could never be dealt as written is reported at its line", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const auto card = [&](const std::string& rest) {
        return fault_in(folder, "data/cards/mod.toml", "[mod]\nitems = 'torch'\n" + rest);
    };
    CHECK(card("depth = 50\nplaces = 'cave'\nmandatory = true") ==
          R"(mod.toml:3: "cave" is not that deep)");
    CHECK_THAT(card("with = 'mod_rat'\n[mod_rat]\nmonsters = 'rat'"),
               says(R"(mod.toml:3: "mod_rat" is dealt later)"));
}

TEST_CASE("keys must be plain, unique and at the head of a table", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    CHECK_THAT(fault_in(folder, "data/monsters/zz.toml", "\n[rat]"),
               says(R"(zz.toml:2: "rat" is already defined at)"));
    CHECK_THAT(fault_in(folder, "data/monsters/zz.toml", "['Big Rat']"),
               says("zz.toml:1: the key"));
    CHECK_THAT(fault_in(folder, "data/monsters/zz.toml", "hp = 3"),
               says("zz.toml:1: \"hp\" must stand under a [key]"));
}

TEST_CASE("a fault in the lessons is reported with its line", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const auto second_lesson = [&](const std::string& rest) {
        const std::string lesson = "[[lesson]]\ntitle = 'a'\ntext = 'b'\n";
        return fault_in(folder, "data/tutorial.toml",
                        "class = 'sohei'\nopening = []\nclosing = []\n" + lesson + "mark = '1'\n" +
                            lesson + rest);
    };
    CHECK(second_lesson("mark = '2'") == "no fault");
    CHECK_THAT(second_lesson("mark = '2'\nuntil = 'litt'"),
               says("tutorial.toml:12:") && says("Did you mean \"lit\"?"));
    CHECK_THAT(second_lesson("mark = 'Z'"), says("tutorial.toml:11: \"mark\" must be a glyph"));
}

TEST_CASE("content loads without either file of the tutorial, to the same digest", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    remove_file(folder.path() + GENERATE("/data/tutorial.toml", "/maps/tutorial.toml"));
    const content::SharedContent loaded = content::load_sources(folder.path());
    CHECK_FALSE(loaded->tutorial);
    CHECK(loaded->digest == game_content()->digest);
}

TEST_CASE("a folder without content says how to name the right one", "[content]") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(content::load_sources(folder.path()), says("--data-dir"));
}

TEST_CASE("the digest follows what is defined, not how it is filed", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const auto digest_with = [&](const std::string& first, const std::string& second) {
        folder.write("data/cards/a_mod.toml", first);
        folder.write("data/cards/z_mod.toml", second);
        return content::load_sources(folder.path())->digest;
    };
    const std::uint64_t digest = digest_with("[x]\nitems = 'oil'\n[y]\nitems = 'torch'", "");
    CHECK(digest_with("# Moved.\n[y]\nitems = ['torch']", "[x]\nitems = 'oil'") == digest);
    CHECK(digest_with("[x]\nitems = 'oil'\n[y]\nitems = 'torch'\ncost = 2", "") != digest);
}

TEST_CASE("a pack gives back the content that went in", "[content]") {
    const content::Content& original = *game_content();
    const std::string pack = content::compile_pack(original, 1);
    const content::SharedContent opened = content::open_pack(pack, 1);
    REQUIRE(opened);
    CHECK(opened->digest == original.digest);
    CHECK((content::compile_pack(*opened, 1) == pack));
    const auto town = opened->find<content::VaultDef>("kagari");
    CHECK((*opened)[town].map.rows == original[town].map.rows);
    CHECK(opened->tutorial.value().map.map.rows == original.tutorial.value().map.map.rows);
    CHECK(opened->tutorial.value().plan.lessons.at(1).text ==
          original.tutorial.value().plan.lessons.at(1).text);
}

TEST_CASE("a pack that is damaged, or was made by other code, is refused", "[content]") {
    const std::string pack = content::compile_pack(*game_content(), 1);
    CHECK_FALSE(content::open_pack(pack, 2));
    CHECK_FALSE(content::open_pack(pack + "x", 1));
    // Every byte of the header, and then ever more sparsely.
    for (std::size_t at = 0; at < pack.size(); at += at < 20 ? 1 : at / 2) {
        std::string damaged = pack;
        damaged[at] ^= 1;
        CAPTURE(at);
        CHECK_FALSE(content::open_pack(damaged, 1));
        CHECK_FALSE(content::open_pack(pack.substr(0, at), 1));
    }
}

} // namespace andon::test
