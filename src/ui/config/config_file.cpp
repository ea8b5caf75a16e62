// The config file is read line by line rather than as one TOML document, so that one slip does not
// cost the other settings, and a change made in the game leaves the player's comments alone.
#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "content/load/text_file.hpp"
#include "ui/config/options.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace andon::ui {

namespace {

constexpr std::size_t most_faults_shown = 20;
constexpr int most_lines = 5000;
constexpr std::string_view keys_section = "keys";

struct ConfigLine {
    enum class Kind { blank, section, setting, unclear };

    Kind kind = Kind::blank;
    std::string name; ///< Of the section, or in full of the setting.
    std::string text;
    std::size_t value_begins = 0;
    std::size_t value_ends = 0;
};

std::size_t comment_start(std::string_view line) {
    char open = 0;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char byte = line[index];
        if (open == '"' && byte == '\\') {
            ++index;
        } else if (open != 0 && byte == open) {
            open = 0;
        } else if (open == 0 && (byte == '"' || byte == '\'')) {
            // A quote that is never closed is a key's name, as in: examine = '
            if (line.find(byte, index + 1) != std::string_view::npos) {
                open = byte;
            }
        } else if (open == 0 && byte == '#') {
            return index;
        }
    }
    return line.size();
}

std::vector<ConfigLine> parse_lines(const std::string& path) {
    const std::string text = content::read_text_file(path);
    if (std::ranges::count(text, '\n') > most_lines) {
        throw Failure(fmt::format("{}: over the limit of {} lines", path, most_lines));
    }
    using Kind = ConfigLine::Kind;
    std::vector<ConfigLine> lines;
    std::string section;
    for (const std::string_view whole : split(text, '\n')) {
        ConfigLine& line = lines.emplace_back(ConfigLine{Kind::blank, "", std::string{whole}});
        const std::string_view code = whole.substr(0, comment_start(whole));
        const std::string_view bare = trimmed(code);
        const std::size_t equals = code.find_first_of("=:");
        if (bare.empty() || bare.starts_with(';') || bare.starts_with("//")) {
            continue;
        }
        if (bare.starts_with('[') && bare.ends_with(']')) {
            section = plain_name(bare.substr(1, bare.size() - 2));
            line.kind = Kind::section;
            line.name = section;
        } else if (equals == std::string_view::npos) {
            line.kind = Kind::unclear;
        } else {
            const std::string name = plain_name(code.substr(0, equals));
            // An option added at the end of the file lands under [keys], and is still meant.
            const bool is_option =
                contains(option_names(), name) &&
                (std::ranges::count(bindings(), name, &Binding::name) == 0 ||
                 contains(names("true", "false"), plain_name(code.substr(equals + 1))));
            line.kind = Kind::setting;
            line.name = section == keys_section && !is_option && !name.starts_with("keys.")
                            ? "keys." + name
                            : name;
            line.value_begins = equals + 1;
            line.value_ends = code.find_last_not_of(" \t") + 1;
        }
    }
    return lines;
}

/// Options go before the first section, and keys at the end of their own.
void insert_line(std::vector<ConfigLine>& lines, const std::string& name,
                 const std::string& value) {
    using Kind = ConfigLine::Kind;
    const bool is_key = name.starts_with("keys.");
    auto from = lines.begin();
    if (is_key) {
        from = std::ranges::find_if(lines, [](const ConfigLine& line) {
            return line.kind == Kind::section && line.name == keys_section;
        });
        if (from == lines.end()) {
            if (!lines.empty()) {
                lines.emplace_back();
            }
            from = lines.insert(lines.end(), {Kind::section, "", "[keys]"});
        }
        ++from;
    }
    auto place = std::ranges::find(from, lines.end(), Kind::section, &ConfigLine::kind);
    while (place != from && (place - 1)->text.empty()) {
        --place;
    }
    lines.insert(place, {Kind::setting, name, name.substr(name.find('.') + 1) + " = " + value});
}

} // namespace

std::vector<std::string> read_options(Options& options, const content::Content& content,
                                      const std::string& path) {
    std::vector<ConfigLine> lines;
    try {
        lines = parse_lines(path);
    } catch (const Failure& failure) {
        return {failure.what()};
    }
    std::vector<std::string> faults;
    int number = 0;
    for (const ConfigLine& line : lines) {
        ++number;
        std::optional<std::string> fault;
        if (line.kind == ConfigLine::Kind::setting) {
            fault = set_option(
                options, content, line.name,
                line.text.substr(line.value_begins, line.value_ends - line.value_begins));
        } else if (line.kind == ConfigLine::Kind::unclear) {
            fault = "expected a line such as: tips = false";
        } else if (line.kind == ConfigLine::Kind::section &&
                   !contains(names(keys_section, "options", "andon"), line.name)) {
            fault = fmt::format("there is no section [{}]. Did you mean [keys]?", line.name);
        }
        if (fault) {
            faults.push_back(printable(fmt::format("{}:{}: {}", path, number, *fault)));
        }
        if (faults.size() == most_faults_shown) {
            faults.push_back(printable(path + ": the rest was not read. Is it the right file?"));
            break;
        }
    }
    return faults;
}

void write_option(const std::string& path, const std::string& name, const std::string& value) {
    std::vector<ConfigLine> lines =
        path_exists(path) ? parse_lines(path) : std::vector<ConfigLine>{};
    while (!lines.empty() && lines.back().text.empty()) {
        lines.pop_back();
    }
    bool found = false;
    for (ConfigLine& line : lines) {
        if (line.kind == ConfigLine::Kind::setting &&
            replaced(line.name, "_", "") == replaced(name, "_", "")) {
            line.text.replace(line.value_begins, line.value_ends - line.value_begins, " " + value);
            found = true;
        }
    }
    if (!found) {
        insert_line(lines, name, value);
    }
    std::string text;
    for (const ConfigLine& line : lines) {
        text += line.text + "\n";
    }
    // A config file is often a link into a folder of such files, and should stay one.
    std::error_code unresolved;
    std::filesystem::path target = std::filesystem::weakly_canonical(path, unresolved);
    if (unresolved) {
        target = path;
    }
    if (target.has_parent_path()) {
        make_folders(target.parent_path(), Access::owner);
    }
    replace_file(target, text);
}

} // namespace andon::ui
