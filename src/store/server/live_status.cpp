#include "store/server/live_status.hpp"

#include "base/text.hpp"
#include "store/logs/log_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

namespace andon::store {

namespace {

constexpr std::size_t longest_status = 118; ///< With its newline, all that dgamelaunch reads.
constexpr std::size_t longest_path = 4096;

std::string whereis_path(const Folders& folders, std::string_view name) {
    return folders.whereis() + "/" + escape_name(name) + ".whereis";
}

/// It holds the path of the save, which may be in any user's folder. A server's shared directory is
/// public, so there the path starts from the user directory.
std::string signpost_path(const Folders& folders, std::string_view name) {
    return folders.shared + "/live/" + escape_name(lower_case(name)) + ".path";
}

void publish(const std::string& path, std::string_view text) {
    try {
        publish_file(path, text);
    } catch (const Failure&) {
        // It is soon written again.
    }
}

std::string_view status_of(const view::Knowledge& knowledge, Presence presence) {
    constexpr auto fates = names("dead", "won", "quit");
    if (knowledge.ending) {
        return fates[static_cast<std::size_t>(knowledge.ending->fate)];
    }
    return presence == Presence::active ? "active" : "saved";
}

std::string status_line(const view::Knowledge& knowledge) {
    std::u32string text = decode_utf8(
        printable(fmt::format("{}|L{} {}, {}", knowledge.atlas->size(), knowledge.hero.level,
                              knowledge.content->key(knowledge.hero.role), knowledge.whereabouts)));
    while (encode_utf8(text).size() > longest_status) {
        text.pop_back();
    }
    return encode_utf8(text) + "\n";
}

std::optional<SavePaths> follow_signpost(const Folders& folders, const std::string& path) {
    try {
        const std::string stem = read_file(path, longest_path);
        const auto live_below = [&](const std::filesystem::path& folder) {
            const SavePaths paths{folder / stem};
            return lock_holder(paths.lock()) ? std::optional{paths} : std::nullopt;
        };
        if (auto paths = live_below(folders.user); paths || stem.starts_with('/')) {
            return paths;
        }
        // An onlooker may know only the shared directory, and a server keeps the other beside it.
        for (const std::string& folder : files_in(folders.shared + "/..", "")) {
            if (auto paths = live_below(folder)) {
                return paths;
            }
        }
    } catch (const Failure&) {
        // The game has just ended, or its files are not ours to read.
    }
    return std::nullopt;
}

} // namespace

void post_whereabouts(const Slot& slot, const JournalHeader& header,
                      const view::Knowledge& knowledge, Presence presence, std::int64_t now) {
    // Without the seed, which would show a watcher the levels ahead.
    publish(whereis_path(slot.folders, slot.name),
            LogLine{}
                .add("name", slot.name)
                .add("role", knowledge.content->key(knowledge.hero.role))
                .add("level", knowledge.hero.level)
                .add("place", knowledge.whereabouts)
                .add("depth", knowledge.level.depth)
                .add("hp", knowledge.hero.hp)
                .add("maxhp", knowledge.hero.max_hp)
                .add("turns", knowledge.calendar.turn)
                .add("mode", name_of(header.mode))
                .add("starttime", header.started)
                .add("curtime", now)
                .add("status", status_of(knowledge, presence))
                .text());
    const std::string signpost = signpost_path(slot.folders, slot.name);
    if (presence == Presence::active && !knowledge.ending) {
        publish(signpost, slot.venue == Venue::server
                              ? slot.paths.stem.substr(slot.folders.user.size() + 1)
                              : std::filesystem::absolute(slot.paths.stem).string());
    } else {
        unlink(signpost.c_str());
    }
    if (!slot.folders.status_file.empty()) {
        publish(slot.folders.status_file, status_line(knowledge));
    }
}

void post_milestone(const Slot& slot, const JournalHeader& header,
                    const record::Milestone& milestone, std::int64_t now) {
    try {
        LogLine line;
        line.add("lltype", milestone.livelog_type)
            .add("name", slot.name)
            .add("role", header.setup.role)
            .add("turns", milestone.turn)
            .add("starttime", header.started)
            .add("curtime", now)
            .add("mode", name_of(header.mode))
            .add("message", milestone.text)
            .add("player", slot.name);
        add_nethack_traits(line);
        append_to_log(slot.folders.shared + "/livelog", line.text());
    } catch (const Failure&) {
        // The journal has it, and so will the morgue.
        return;
    }
}

std::vector<LiveGame> live_games(const Folders& folders) {
    std::vector<LiveGame> games;
    for (const std::string& signpost : files_in(folders.shared + "/live", ".path")) {
        const auto paths = follow_signpost(folders, signpost);
        if (!paths) {
            continue;
        }
        LiveGame game{printable(unescape_name(stem_of(paths->save())))};
        each_log_line(whereis_path(folders, game.name), [&](const LogFields& values) {
            game.summary =
                fmt::format("level {} {}, {}", values["level"], values["role"], values["place"]);
        });
        games.push_back(std::move(game));
    }
    return games;
}

SavePaths paths_to_watch(const Folders& folders, std::string_view name) {
    const auto live = follow_signpost(folders, signpost_path(folders, name));
    return live ? *live : folders.paths_of(saved_spelling(folders, name));
}

} // namespace andon::store
