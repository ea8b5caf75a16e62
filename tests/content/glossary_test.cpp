#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"
#include "view/glossary.hpp"

namespace andon::test {
namespace {

TEST_CASE("a term that is marked but has no entry is refused", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.write("data/items/zz.toml",
                 "[zz]\nname = 'z'\nglyph = 'z'\ndescription = 'z'\nterms = ['zzgomi']\n");
    CHECK_THROWS_WITH(content::load_sources(folder.path()),
                      says("zz.toml:5: there is no term \"zzgomi\""));
}

TEST_CASE("terms are found as whole words, in any case and in the plural", "[content]") {
    const content::Content& content = *game_content();
    const std::vector ninja{content.find<content::TermDef>("ninja")};
    CHECK(view::terms_in(content, "Two NINJAS, unseen") == ninja);
    CHECK(view::terms_in(content, "a ninjalike monday").empty());
}

} // namespace
} // namespace andon::test
