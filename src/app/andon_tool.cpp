// andon-tool: for authors, testers and operators. It needs no terminal.
#include "app/installation.hpp"
#include "app/tool/tool.hpp"

#include <fmt/core.h>

namespace andon::app::tool {

namespace {

struct Subcommand {
    std::string_view name;
    std::vector<std::string_view> operands;
    std::string_view summary;
    std::vector<Flag> flags;
    Report (*run)(const Call&);
};

constexpr Flag from{"from", "X,Y", "The cell to start from, counted from 0 at the top left"};
constexpr Flag seeds{"seeds", "A..B", "The seeds to use, both ends included"};
constexpr Flag jobs{"jobs", "N", "Threads to use; the result is the same for any number"};
constexpr Flag night{"night", "", "Deal as if entered by night"};
constexpr Flag relics{"relics", "N", "Deal as if this many relics were held"};
constexpr Flag campaign{"campaign", "KEY", "Draw each seed's plan from this campaign"};
constexpr Flag origin{"origin", "KEY", "The origin that the bot plays"};
constexpr Flag vow{"vow", "KEY", "The vow that it is sworn to"};
constexpr Flag telling{"telling", "N", "The telling that it plays at"};
constexpr Flag role{"class", "C", "The class that the bot plays"};
constexpr Flag style{"style", "S",
                     "careful (the default), reckless, lightblind, always_dark, always_rests, "
                     "stair_dancer, silencer, switch or autopilot"};
constexpr Flag scenario{"scenario", "FILE", "Play this drawn map; reaching its goal is a win"};
constexpr Flag vary{"vary", "PATH=A..B", "A number to move, such as monster.rat.hp=2..12", true};
constexpr Flag target{"target", "PERCENT", "The win rate wanted"};
constexpr Flag runs{"runs", "N", "How many duels to fight (1000)"};
constexpr Flag seed{"seed", "N", "The duels' seed (1)"};
constexpr Flag light{"light", "L", "bright (the default), dark, or lantern for the first one's"};
constexpr Flag level{"level", "N", "The experience level of any class that fights (1)"};
constexpr Flag kit{"kit", "A,B", "Items for the first fighter, each ITEM[:QUALITY|PART|RANK]..."};
constexpr Flag melee{"melee", "", "Classes use no missile, art or medicine"};
constexpr Flag record{"record", "DIR", "Write each game's journal and recording here"};
constexpr Flag width{"width", "N", "The terminal's columns (80)"};
constexpr Flag height{"height", "N", "The terminal's rows (24)"};
constexpr Flag speed{"speed", "N", "Moves a second (12)"};

std::vector<Subcommand> server_commands() {
    return {
        {"site",
         {"SHARED-DIR", "OUT-DIR"},
         "Bring a server's web pages up to date",
         {{"settings", "FILE", "The server's settings, for its messages and tournaments"},
          {"from", "DATE", "Only games begun on or after this day, as 2027-01-31"},
          {"to", "DATE", "Only games ended on or before this day"}},
         write_site},
        {"admin",
         {"ACTION", "[WORD...]"},
         "Manage a server's players and scores",
         {{"user-dir", "DIR", "The server's private directory"},
          {"shared-dir", "DIR", "Its shared directory; by default the same"}},
         admin},
        {"settings",
         {"FILE"},
         "Check a server's settings",
         {{"listen", "ADDRESS", "Use this address in place of the file's", true},
          {"port", "N", "Use this port in place of the file's"},
          {"account", "NAME", "Use this account in place of the file's"},
          {"probe", "", "Fail if sshd could not listen there now"},
          {"port-is-ours", "", "With --probe: it is no fault if the port is in use"},
          {"write", "FILE", "Write the settings, with those changes, here"}},
         settings},
    };
}

std::vector<Subcommand> game_commands() {
    return {
        {"check", {}, "Validate all content", {}, check},
        {"compile", {"OUT"}, "Write the content pack", {}, compile},
        {"sight",
         {"FILE"},
         "Show line of sight on a drawn map",
         {from, {"radius", "R", "How far to see; without it there is no limit"}},
         sight},
        {"route",
         {"FILE"},
         "Show distances on a drawn map",
         {from,
          {"costs", "S,D", "The costs of a straight and a diagonal step (1,1)"},
          {"cut-corners", "", "Allow diagonal steps past a wall's corner"}},
         route},
        {"map",
         {"PLACE"},
         "Print a generated level",
         {{"seed", "N", "The world's seed"},
          {"depth", "D", "Which level of the place (1)"},
          {"steps", "", "Also print it after each step of its recipe"},
          {"furnished", "", "Also draw its monsters and items"},
          night,
          relics,
          campaign},
         map},
        {"survey", {}, "Generate and validate whole worlds", {seeds, jobs, campaign}, survey},
        {"decks",
         {"PLACE"},
         "Show what is dealt at each depth",
         {seeds, jobs, night, relics, campaign},
         decks},
        {"inspect", {"SAVE"}, "Describe a saved game, changing nothing", {}, inspect},
        {"replay",
         {"FILE"},
         "Replay a journal without a screen",
         {{"facts", "", "Print the true facts, one JSON object a line"}},
         replay},
        {"convert", {"JOURNAL", "OUT"}, "Make a recording from a journal", {}, convert},
        {"export",
         {"RECORDING", "OUT.cast"},
         "Write a recording as an asciicast",
         {width, height, speed},
         export_cast},
        {"bot",
         {},
         "Play whole games without a screen",
         {role, seeds, style, campaign, origin, vow, telling, scenario, record, jobs},
         bot},
        {"duel",
         {"A", "B", "[B...]"},
         "Fight one class or monster against others",
         {runs, seed, light, level, kit, melee, jobs},
         duel},
        {"tune",
         {"[FIGHTER...]"},
         "Search the data for a duel's or a bot's win rate",
         {vary, target, runs, seed, light, level, kit, melee, role, seeds, style, jobs},
         tune},
    };
}

std::vector<Subcommand> subcommands() {
    std::vector<Subcommand> all = game_commands();
    std::ranges::copy(server_commands(), std::back_inserter(all));
    return all;
}

std::string synopsis(const Subcommand& command) {
    std::string text{command.name};
    for (const std::string_view operand : command.operands) {
        text.append(" ").append(operand);
    }
    return text;
}

int run_subcommand(Subcommand command, const std::string& invoked_as,
                   std::span<const std::string> words) {
    command.flags.push_back({"data-dir", "DIR", "Use the data/ and maps/ under DIR"});
    command.flags.push_back({"json", "", "Print one JSON object instead of text"});
    const Call call{invoked_as, Arguments{words, command.flags, command.operands}};
    if (call.arguments.has("help")) {
        fmt::print("Usage: andon-tool {} [FLAGS]\n{}.\n\n{}", synopsis(command), command.summary,
                   describe_flags(command.flags));
        return 0;
    }
    const Report report = command.run(call);
    if (call.arguments.has("json") && !report.json.empty()) {
        fmt::print("{}\n", report.json);
    } else {
        fmt::print("{}", report.text);
    }
    return report.status;
}

int run(const std::string& invoked_as, std::span<const std::string> words) {
    if (words.empty()) {
        throw WrongUsage("a command is needed.");
    }
    if (words[0] == "--version") {
        fmt::print("andon-tool {}\n", version());
        return 0;
    }
    std::vector<std::string_view> known;
    std::string overview;
    for (const Subcommand& command : subcommands()) {
        if (command.name == words[0]) {
            return run_subcommand(command, invoked_as, words.subspan(1));
        }
        known.push_back(command.name);
        overview += fmt::format("  {:<14} {}\n", synopsis(command), command.summary);
    }
    if (words[0] != "--help" && words[0] != "-h") {
        throw WrongUsage(
            fmt::format("there is no command \"{}\".{}", words[0], suggestion(words[0], known)));
    }
    fmt::print("Usage: andon-tool COMMAND [FLAGS]\n\n{}\nEach command has its own --help.\n",
               overview);
    return 0;
}

} // namespace

} // namespace andon::app::tool

int main(int argc, char** argv) {
    return andon::app::run_main("andon-tool", argc, argv, andon::app::tool::run);
}
