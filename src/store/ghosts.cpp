#include "store/ghosts.hpp"

#include "base/failure.hpp"
#include "base/rng.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

constexpr int ghost_format = 1;
constexpr std::size_t most_kept = 200;

/// Oldest first, since each is named for the time of death.
std::vector<std::string> ghost_files(const Folders& folders) {
    return files_in(folders.ghosts(), ".ghost");
}

void leave_ghost(const Folders& folders, const LogFields& game) {
    LogLine line;
    line.add("format", ghost_format);
    for (const char* key :
         {"name", "campaign", "place", "deathlev", "xplevel", "manner", "parts"}) {
        line.add(key, game[key]);
    }
    make_folders(folders.ghosts());
    replace_file(fmt::format("{}/{}-{}.ghost", folders.ghosts(), escape_name(game["endtime"]),
                             escape_name(game["run"])),
                 line.text());
}

std::optional<view::DeadHero> read_ghost(const std::string& path, std::string_view campaign) {
    constexpr std::size_t longest_id = 60;
    constexpr std::size_t most_parts = 3;
    std::string text;
    try {
        text = read_file(path, longest_log_line);
    } catch (const Failure&) {
        return std::nullopt;
    }
    const LogFields line{trimmed(text)};
    const auto depth = line.count("deathlev");
    const auto level = line.count("xplevel");
    const auto manner = enum_named<content::Manner>(line.raw("manner"));
    const std::string id = stem_of(path);
    const std::vector<std::string> parts = line.list("parts");
    if (line.count("format") != ghost_format || line.raw("campaign") != campaign || !depth ||
        !level || !manner || fault_in_name(line.raw("name")) || id != escape_name(id) ||
        id.size() > longest_id || parts.size() > most_parts) {
        return std::nullopt;
    }
    return view::DeadHero{id, line["name"], line["place"], *depth, *level, *manner, parts};
}

} // namespace

void settle_ghosts(const Folders& folders, const LogFields& game) {
    const std::vector<std::string> laid = game.list("ghosts");
    const std::vector<std::string> files = ghost_files(folders);
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (index + most_kept < files.size() || contains(laid, stem_of(files[index]))) {
            remove_file(files[index]);
        }
    }
    if (!game.raw("manner").empty()) {
        leave_ghost(folders, game);
    }
}

void rename_ghosts(const Folders& folders, std::string_view old_name, std::string_view new_name) {
    const auto field = [](std::string_view name) { return fmt::format("\tname={}\t", name); };
    for (const std::string& path : ghost_files(folders)) {
        std::string text;
        try {
            text = read_file(path, longest_log_line);
        } catch (const Failure&) {
            // It has just been laid to rest.
            continue;
        }
        if (const std::string name{LogFields{text}.raw("name")};
            lower_case(name) == lower_case(old_name)) {
            replace_file(path, replaced(text, field(name), field(new_name)));
        }
    }
}

std::vector<view::DeadHero> draw_ghosts(const Folders& folders, const content::Content& content,
                                        content::CampaignRef campaign, std::uint64_t seed) {
    if (!content.tuning.ghosts || !campaign) {
        return {};
    }
    std::vector<std::string> files;
    try {
        files = ghost_files(folders);
    } catch (const Failure&) {
        return {};
    }
    Rng{seed}.shuffle(files);
    std::vector<view::DeadHero> drawn;
    for (const std::string& path : files) {
        const std::optional<view::DeadHero> hero = read_ghost(path, content.key(campaign));
        if (hero && std::ranges::none_of(drawn, [&](const view::DeadHero& other) {
                return other.place == hero->place && other.depth == hero->depth;
            })) {
            drawn.push_back(*hero);
        }
        if (std::ssize(drawn) == content.tuning.ghosts->most) {
            break;
        }
    }
    return drawn;
}

} // namespace andon::store
