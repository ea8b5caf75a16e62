#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"
#include "support/ui_harness.hpp"

#include <filesystem>

namespace andon::test {

namespace {

using ui::KeyCommand;

constexpr std::string_view passage = "#####\n#@..#\n#####";

struct Config {
    ScratchFolder folder;
    std::string path;
    ui::Options options;
    std::vector<std::string> faults;

    explicit Config(std::string_view bytes)
        : path(folder.write("config.toml", bytes)),
          faults(ui::read_options(options, *test_content(), path)) {}
};

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char each : ascii) {
        bytes += {each, '\0'};
    }
    return bytes;
}

} // namespace

TEST_CASE("the config file is read as people save it", "[ui]") {
    const std::string text = GENERATE(
        as<std::string>{}, "tips = false\nfight_limit = 45\n[keys]\nexplore = \"e\"\n",
        "\xef\xbb\xbftips=false\r\nfight_limit=45\r\n[keys]\r\nexplore='e'",
        as_utf16("tips = false\r\nfight_limit = 45\r\nkeys.explore = e\r\n"),
        "  TIPS =\t\"False\"  # quiet\n Fight-Limit = \"45\"\n [ Keys ] \n Explore = [ \"e\" ]\n",
        "[keys]\nexplore = \u201ce\u201d\ntips: no\nfight_limit = 45%\n");
    const Config config{text};
    INFO(text);
    CHECK(config.faults.empty());
    CHECK_FALSE(config.options.tips);
    CHECK(config.options.fight_limit == 45);
    CHECK(config.options.keys.names(KeyCommand::explore) == "e");
}

TEST_CASE("a line not understood gets its place and a suggestion, and the rest apply", "[ui]") {
    const Config config{"tipz = false\nmouse = maybe\ntheme = papr\nanimations = false\n"
                        "[keys]\nexplor = e\nwait = F13\nrest = Enter\n"};
    REQUIRE(config.faults.size() == 6);
    CHECK_THAT(config.faults[0], says(config.path + ":1: ") && says("Did you mean \"tips\"?"));
    CHECK_THAT(config.faults[1], says(":2: ") && says("true or false"));
    CHECK_THAT(config.faults[2], says("\"paper\""));
    CHECK_THAT(config.faults[3], says(":6: ") && says("\"explore\""));
    CHECK_THAT(config.faults[4], says("no key \"F13\""));
    CHECK_THAT(config.faults[5], says("Enter has a fixed meaning"));
    CHECK_FALSE(config.options.animations);
}

TEST_CASE("a file that is no config file is given up on early", "[ui]") {
    const auto lines = [](int count) {
        std::string text;
        while (count-- > 0) {
            text += "a = b\n";
        }
        return text;
    };
    CHECK_THAT(Config{lines(100)}.faults.at(20), says("the rest was not read"));
    CHECK_THAT(Config{lines(100'000)}.faults.at(0), says("limit of 5000 lines"));
}

TEST_CASE("no two commands begin with the same key, and every name reads back", "[ui]") {
    const ui::KeyMap keys;
    for (const ui::Binding& binding : ui::bindings()) {
        for (const render::Key key : keys.keys_of(binding.command)) {
            CHECK(keys.command_for(key) == binding.command);
            CHECK(ui::key_named(ui::key_name(key)) == key);
        }
    }
}

TEST_CASE("a rebound key works, leaves its old command, and shows in the help", "[ui]") {
    UiHarness harness{passage};
    harness.set("keys.east", "o");
    harness.press("l o Right");
    CHECK(harness.turn() == 2);
    CHECK(harness.hero() == Pos{3, 1});
    harness.set("keys.inventory", "Ctrl-E");
    harness.press("? / i n v e n");
    CHECK_THAT(harness.words(), says("Inventory Ctrl-E") && !says("Explore"));
}

TEST_CASE("any key chosen on the options screen is there in the next game", "[ui]") {
    const std::string key =
        GENERATE("e", "#", "\"", "'", "\\", ",", "[", "]", "=", ":", "Space", "Ctrl-E");
    const ScratchFolder folder;
    UiHarness harness{passage};
    harness.console.options.config_file = folder.path() + "/new/config.toml";
    harness.press("= End Enter e x p l o r e Enter a " + key);
    REQUIRE(harness.console.keys().names(KeyCommand::explore) == "o " + key);

    ui::Options next;
    CHECK(ui::read_options(next, *test_content(), harness.console.options.config_file).empty());
    for (const ui::Binding& binding : ui::bindings()) {
        CHECK(next.keys.names(binding.command) == harness.console.keys().names(binding.command));
    }
}

TEST_CASE("changing an option keeps the rest of the file, and a link stays a link", "[ui]") {
    const Config config{"# mine\ntips = true # for now\n\n[keys]\nrest = \"e\"\n"};
    const std::string link = config.folder.path() + "/link.toml";
    std::filesystem::create_symlink(config.path, link);
    ui::write_option(link, "tips", "false");
    ui::write_option(link, "mouse", "false");
    CHECK(read_file(config.path, 1000) ==
          "# mine\ntips = false # for now\nmouse = false\n\n[keys]\nrest = \"e\"\n");
}

TEST_CASE("an option that cannot be kept still takes effect, and the player is told", "[ui]") {
    const ScratchFolder folder;
    UiHarness harness{passage};
    harness.console.options.config_file = folder.write("file", "") + "/config.toml";
    harness.press("= c");
    CHECK_FALSE(harness.console.options.animations);
    CHECK_THAT(harness.words(), says("was not kept"));
}

} // namespace andon::test
