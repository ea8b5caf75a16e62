// A recording shows what the player saw, whatever becomes of the rules and the content.
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "render/memory_renderer.hpp"
#include "sim/bot_game.hpp"
#include "store/home.hpp"
#include "store/replay/playback.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "ui/shell/watch.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::test {
namespace {

/// Takes a picture of the map screen for whichever game it is given.
class Photographer {
public:
    Photographer(const content::Content& content, Pos size)
        : terminal_(size), console_(terminal_, content, {}) {}

    render::Frame picture_of(const view::Queries& queries) {
        ui::SpectatorView spectator{console_, [&]() -> const view::Queries& { return queries; }};
        spectator.recall_messages();
        console_.show([&](ui::Frame& frame) { spectator.draw(frame); });
        return terminal_.screen();
    }

    std::string text() const { return terminal_.text(); }

private:
    render::MemoryRenderer terminal_;
    ui::Console console_;
};

bool are_the_same(const render::Frame& one, const render::Frame& other) {
    for (const Pos pos : one.area()) {
        if (one[pos] != other[pos]) {
            return false;
        }
    }
    return true;
}

/// Compares every `stride`th frame of a bot's game, and returns how the game went.
sim::BotGame compare_frames(const game::Setup& setup, bot::PlayStyle style, int stride, Pos size) {
    const Home home;
    Photographer live{*home.rules.content, size};
    std::map<int, std::pair<render::Frame, std::string>> frames;
    int position = 0;
    const auto take_picture = [&](std::unique_ptr<game::Game>& game) {
        if (++position % stride == 0 || game->world().ending) {
            render::Frame frame = live.picture_of(*game);
            frames.emplace(position, std::pair{std::move(frame), live.text()});
        }
    };
    sim::BotGame played = sim::play_bot_game(home.rules, setup, {style, true, take_picture});

    const ScratchFolder mod;
    mod.make_a_mod();
    mod.reword_content();
    const content::SharedContent changed = content::load_sources(mod.path());
    REQUIRE(changed->digest != home.rules.content->digest);
    REQUIRE(changed->find<content::ItemDef>("aa") == changed->all<content::ItemDef>().front());
    store::Replay replay{{changed, store::rules_id(*changed)},
                         home.scratch.write("game.replay", played.recording)};
    REQUIRE(replay.length() == position);
    Photographer recorded{*changed, size};
    for (const auto& [move, frame] : frames) {
        replay.seek(move);
        const bool same = are_the_same(recorded.picture_of(replay.queries()), frame.first);
        INFO("Move " << move << " was\n" << frame.second << "and is shown as\n" << recorded.text());
        REQUIRE(same);
    }
    return played;
}

TEST_CASE("a whole game shows the same frames after its content has changed",
          "[store][recording]") {
    CHECK(compare_frames({"Jiro", "sorcerer", 2}, bot::PlayStyle::reckless, 1, {80, 24}).ending);
}

TEST_CASE("a long game shows the same frames after its content has changed",
          "[store][recording][whole]") {
    constexpr int long_game = 10'000;
    game::Setup setup{"Jiro", "samurai", 1};
    while (setup.seed < 40 &&
           sim::play_bot_game({game_content(), 1}, setup, {}).turns <= long_game) {
        ++setup.seed;
    }
    CHECK(compare_frames(setup, bot::PlayStyle::careful, 37, {120, 40}).turns > long_game);
}

std::string account_of_moment(const view::Queries& queries) {
    const view::Knowledge& known = queries.knowledge();
    const content::Content& looks = *known.content;
    std::string text = fmt::format("turn {}, {} at {},{} in {}, hp {}/{}\n", known.calendar.turn,
                                   known.hero.name, known.hero.pos.x, known.hero.pos.y,
                                   known.whereabouts, known.hero.hp, known.hero.max_hp);
    for (const view::SeenCreature& each : known.creatures) {
        text += fmt::format("  sees {} at {},{}\n", each.name, each.pos.x, each.pos.y);
    }
    for (const view::CarriedItem& item : known.hero.pack) {
        text += fmt::format("  has {} {}\n", item.count, looks[item.looks_like].look.name);
    }
    return text + fmt::format("  {}\n", queries.recent_messages().back().text);
}

/// In words, since the screen's layout is free to change.
std::string account_of(store::Replay& replay) {
    constexpr int stride = 500;
    std::string text;
    for (const auto& [position, milestone] : replay.milestones()) {
        text += fmt::format("move {}: {}\n", position, milestone);
    }
    for (int position = replay.length(); position > 0; position -= stride) {
        replay.seek(position);
        text += account_of_moment(replay.queries());
    }
    return text;
}

std::string kept_recording(unsigned format) {
    return fmt::format("{}/saves/recordings/format-{}", source_dir(), format);
}

TEST_CASE("the recordings in saves/ play to their ends", "[store][recording]") {
    const std::string kept = kept_recording(GENERATE(range(1U, store::recording_format + 1)));
    const Home home;
    store::Replay replay{home.rules, kept + ".replay"};
    CHECK_FALSE(replay.shortfall());
    CHECK(account_of(replay) == bytes_of(kept + ".txt"));
    replay.seek(replay.length());
    Photographer photographer{*home.rules.content, {80, 24}};
    photographer.picture_of(replay.queries());
    CHECK_THAT(photographer.text(), says("You die.") || says("The telling is over."));
}

TEST_CASE("keep a recording in today's format", "[.keep-recording]") {
    const std::string kept = kept_recording(store::recording_format);
    REQUIRE_FALSE(path_exists(kept + ".replay"));
    const Home home;
    make_folders(source_dir() + "/saves/recordings");
    overwrite(kept + ".replay", sim::play_bot_game(home.rules, {"Jiro", "samurai", 1},
                                                   {bot::PlayStyle::careful, true})
                                    .recording);
    store::Replay replay{home.rules, kept + ".replay"};
    overwrite(kept + ".txt", account_of(replay));
}

TEST_CASE("convert and export make an asciicast of a journal", "[tool][recording]") {
    const Home home;
    wait_turns(*home.begin(), 3);
    const std::string recording = home.scratch.path() + "/game.replay";
    const std::string cast = home.scratch.path() + "/game.cast";
    REQUIRE(tool({"convert", home.paths().journal(), recording}).status == 0);
    REQUIRE(tool({"export", recording, cast, "--width", "100"}).status == 0);

    const std::string text = bytes_of(cast);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    const auto header = nlohmann::json::parse(lines.at(0));
    CHECK(header.at("version") == 2);
    CHECK(header.at("width") == 100);
    REQUIRE(lines.size() == 6);
    CHECK_THAT(nlohmann::json::parse(lines[1]).at(2).get<std::string>(), says("Jiro") && says("@"));
    CHECK(nlohmann::json::parse(lines[4]).at(0) > nlohmann::json::parse(lines[3]).at(0));

    const CommandResult refusal = tool({"export", recording, recording});
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.err, says("the file being read"));
}

} // namespace
} // namespace andon::test
