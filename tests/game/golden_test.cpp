// The journals in tests/golden are whole games of the bot. Each move in them carries its turn and
// a fingerprint of the random numbers drawn, so any change in play shows.
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"

#include "store/home.hpp"
#include "store/past_runs.hpp"
#include "store/save/finished_run.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace andon::test {
namespace {

std::vector<std::string> golden_journals() {
    return files_below(source_dir() + "/tests/golden", ".journal");
}

store::JournalHeader header_of(const std::string& path) {
    const std::string bytes = bytes_of(path);
    return store::JournalReader{bytes}.header();
}

/// The game's content, with everything in it called, described and drawn otherwise.
content::SharedContent reworded_content() {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.reword_content();
    return content::load_sources(folder.path());
}

TEST_CASE("the golden journals replay with every turn and draw unchanged",
          "[game][golden][whole]") {
    const std::string path = GENERATE(from_range(golden_journals()));
    const store::Rules rules{game_content(), store::rules_id(*game_content())};
    INFO(path << "\nIf play is meant to have changed, raise rules_version in "
                 "src/rules/core/version.hpp and record the golden journals again. If only the "
                 "content has changed, just record them again. See docs/developing/saves.md.");
    REQUIRE(header_of(path).rules_id == rules.id);
    store::Replayed replayed;
    REQUIRE_NOTHROW(replayed = store::replay(rules, path));
    CHECK(replayed.game->world().ending.has_value());
}

TEST_CASE("every class has golden journals", "[game][rules_id]") {
    std::map<std::string, int> journals;
    for (const std::string& path : golden_journals()) {
        ++journals[header_of(path).setup.role];
    }
    for (const content::ClassRef role : game_content()->all<content::ClassDef>()) {
        INFO(game_content()->key(role));
        CHECK(journals[game_content()->key(role)] > 1);
    }
}

TEST_CASE("each origin and each vow has a recorded win", "[game][golden]") {
    const content::Content& content = *game_content();
    std::vector<std::string> keys;
    for (const content::OriginRef origin : content.all<content::OriginDef>()) {
        keys.push_back(content.key(origin));
    }
    for (const content::VowRef vow : content.all<content::VowDef>()) {
        keys.push_back(content.key(vow));
    }
    for (const std::string& key : keys) {
        INFO(key);
        const std::string path = source_dir() + "/tests/golden/wins/" + key + ".journal";
        const view::Terms terms = header_of(path).setup.terms;
        CHECK((terms.origin == key || terms.vow == key));
        const store::Replayed replayed =
            store::replay({game_content(), store::rules_id(content)}, path);
        CHECK(replayed.game->world().ending.value().fate == view::Fate::won);
    }
}

TEST_CASE("a journal of 1.0.0 is not taken for one of ours, even with its content",
          "[game][rules_id]") {
    // As in the header of any journal that 1.0.0 writes.
    constexpr std::uint64_t released = 0xda53204b38e21359;
    const ScratchFolder folder;
    unpack_released_content(folder);
    CHECK(store::rules_id(*content::load_sources(folder.path())) != released);
    CHECK(store::rules_id(*game_content()) != released);
}

TEST_CASE("a finished game's journal verifies after prose and glyphs change", "[game][rules_id]") {
    const Home home;
    const auto run = home.begin();
    run->submit({view::action::DebugVisit{"cave", 1}});
    Rambler rambler{1};
    for (int moves = 0; moves < 150 && !run->game().world().ending; ++moves) {
        rambler.move(*run);
    }
    run->submit({view::action::Abandon{}, true});
    run->save();

    const content::SharedContent reworded = reworded_content();
    const store::Replayed replayed = store::replay({reworded, store::rules_id(*reworded)},
                                                   store::past_runs(home.folders).at(0).replay);
    CHECK(replayed.game->world().now == run->game().world().now);
    // The words that the world keeps have changed, and that is all.
    CHECK(replayed.hash != hash_of(run->game()));
}

} // namespace
} // namespace andon::test
