#include "store/server/game_log.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "store/save/journal.hpp"

#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <map>

namespace andon::store {

namespace {

std::string corrections_path(const Folders& folders) {
    return folders.shared + "/corrections";
}

struct Correction {
    std::string name;
    bool removed = false;
};

void each_game_since(const Folders& folders, const LogVisitor& visit, Removed removed,
                     std::uint64_t since) {
    std::map<std::string, Correction, std::less<>> by_run;
    each_log_line(corrections_path(folders), [&](const LogFields& line) {
        Correction& correction = by_run[line["run"]];
        correction.removed = correction.removed || line.count("removed") == 1;
        if (!line.raw("name").empty()) {
            correction.name = line["name"];
        }
    });
    by_run.erase("");
    const auto correct = [&](const LogFields& game) {
        const Correction* correction = by_run.empty() ? nullptr : find_in(by_run, game.raw("run"));
        if (correction != nullptr && correction->removed && removed == Removed::left_out) {
            return;
        }
        if (correction == nullptr || correction->name.empty()) {
            return visit(game);
        }
        // Of two fields with one key, the first is read.
        visit(LogFields{fmt::format("name={}\t{}", correction->name, game.line())});
    };
    each_log_line(folders.log(), correct, since);
}

std::string terms_of(const LogFields& game) {
    std::vector<std::string> parts;
    for (const char* key : {"origin", "vow"}) {
        if (const std::string value = game[key]; !value.empty()) {
            parts.push_back(replaced(value, "_", " "));
        }
    }
    if (const int telling = game.count("telling").value_or(0); telling > 0) {
        parts.push_back("telling " + std::to_string(telling));
    }
    return joined(parts, ", ");
}

} // namespace

void each_game(const Folders& folders, const LogVisitor& visit, Removed removed) {
    each_game_since(folders, visit, removed, 0);
}

std::vector<std::string> latest_games(const Folders& folders, std::size_t most) {
    const std::uint64_t size = size_of_file(folders.log());
    std::vector<std::string> lines;
    const auto keep = [&](const LogFields& game) {
        if (game.count("points") && enum_named<Mode>(game.raw("mode")) != Mode::debug) {
            lines.emplace_back(game.line());
        }
    };
    each_game_since(folders, keep, Removed::left_out,
                    size - std::min<std::uint64_t>(size, most * longest_log_line));
    std::ranges::reverse(lines);
    lines.resize(std::min(lines.size(), most));
    return lines;
}

void mark_removed(const Folders& folders, std::string_view run) {
    append_to_log(corrections_path(folders), LogLine{}.add("run", run).add("removed", 1).text());
}

void mark_renamed(const Folders& folders, std::string_view old_name, std::string_view new_name) {
    std::string lines;
    const auto note = [&](const LogFields& game) {
        if (lower_case(game.raw("name")) == lower_case(old_name)) {
            lines += LogLine{}.add("run", game["run"]).add("name", new_name).text();
        }
    };
    each_game(folders, note, Removed::included);
    if (!lines.empty()) {
        append_to_log(corrections_path(folders), lines);
    }
}

bool is_win(const LogFields& game) {
    // Andon 1.0.0 wrote no fate, so this is read from the mask of achievements.
    constexpr unsigned won = 0x4;
    const std::string_view mask = game.raw("achieve");
    unsigned bits = 0;
    if (mask.starts_with("0x")) {
        std::from_chars(mask.data() + 2, mask.data() + mask.size(), bits, 16);
    }
    return (bits & won) != 0;
}

std::string_view campaign_of(const LogFields& game) {
    const std::string_view campaign = game.raw("campaign");
    return campaign.empty() || campaign == "first_edition" ? "road" : campaign;
}

std::string file_stem_of(const LogFields& game) {
    return escape_name(game.raw("name")) + "-" + escape_name(game.raw("run"));
}

view::ScoreEntry score_of(const LogFields& game) {
    return {.name = game["name"],
            .role = game["role"],
            .points = game.count("points").value_or(0),
            .turns = game.count("turns").value_or(0),
            .cause = game["death"],
            .run = game["run"],
            .build = game["build"],
            .terms = terms_of(game)};
}

bool Period::holds(const LogFields& game) const {
    return (from.empty() || game.raw("birthdate") >= from) &&
           (to.empty() || game.raw("deathdate") <= to);
}

std::optional<std::string> parse_date(std::string_view text) {
    constexpr std::size_t length = 10;
    const std::vector<std::string_view> parts = split(text, '-');
    if (text.size() != length || parts.size() != 3 || parts[0].size() != 4 ||
        parts[1].size() != 2 || !std::ranges::all_of(parts, [](std::string_view part) {
            return parse_number(part).has_value();
        })) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t index) {
        return static_cast<int>(*parse_number(parts[index]));
    };
    if (!(std::chrono::year{number(0)} / number(1) / number(2)).ok()) {
        return std::nullopt;
    }
    return replaced(std::string{text}, "-", "");
}

} // namespace andon::store
