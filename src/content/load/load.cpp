#include "content/load/load.hpp"

#include "base/files.hpp"
#include "base/search.hpp"
#include "content/load/checks/amounts.hpp"
#include "content/load/cross_check.hpp"
#include "content/load/derive.hpp"
#include "content/load/digest.hpp"
#include "content/load/reader.hpp"
#include "content/load/text_file.hpp"

#include "content/load/checks/gear.hpp"
#include <fmt/core.h>

namespace andon::content {

namespace {

constexpr std::size_t most_definitions = 10'000;

void add_source(KindSources& sources, const std::string& key, Source source) {
    const bool plain = !key.empty() && std::ranges::all_of(key, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
               letter == '_' || letter == '-';
    });
    if (!plain) {
        source.fail(fmt::format("the key \"{}\" may hold only a-z, 0-9, _ and -", key));
    }
    if (const auto other = sources.find(key); other != sources.end()) {
        source.fail(fmt::format("\"{}\" is already defined at {}:{}", key, other->second.file,
                                other->second.node.line));
    }
    if (sources.size() == most_definitions) {
        source.fail(fmt::format("over the limit of {} of one kind", most_definitions));
    }
    sources.emplace(key, std::move(source));
}

/// Definitions may stand in STEM.toml, or in any file below the folder STEM.
KindSources gather(const std::string& stem, Filing filing) {
    std::vector<std::string> paths = files_below(stem, ".toml");
    if (path_exists(stem + ".toml")) {
        paths.push_back(stem + ".toml");
    }
    KindSources sources;
    for (const std::string& path : paths) {
        TomlNode root = parse_toml_file(path);
        if (filing == Filing::one_to_a_file) {
            add_source(sources, stem_of(path), {path, std::move(root)});
            continue;
        }
        for (TomlNode& entry : std::get<TomlNode::Table>(root.value)) {
            const std::string key = entry.key;
            if (entry.as<TomlNode::Table>() == nullptr) {
                fail_at(path, entry.line, fmt::format("\"{}\" must stand under a [key]", key));
            }
            add_source(sources, key, {path, std::move(entry)});
        }
    }
    return sources;
}

void read_retired_stages(Content& content, const TomlNode& root, const std::string& path) {
    const Reader reader{content, path};
    const TomlNode* quests =
        find_where(reader.table_of(root), [](const TomlNode& kind) { return kind.key == "stage"; });
    if (quests == nullptr) {
        return;
    }
    for (const TomlNode& quest : reader.table_of(*quests)) {
        const QuestRef ref = content.find<QuestDef>(quest.key);
        if (!ref) {
            fail_at(path, quest.line, fmt::format("there is no quest \"{}\"", quest.key));
        }
        for (const TomlNode& entry : reader.table_of(quest)) {
            std::string& successor = content.retired["stage." + quest.key + "." + entry.key];
            reader.read(entry, successor, {});
            if (content[ref].stages.contains(entry.key)) {
                fail_at(path, entry.line, fmt::format("\"{}\" is still in use", entry.key));
            }
            if (!content[ref].stages.contains(successor)) {
                fail_at(path, entry.line, fmt::format("there is no stage \"{}\"", successor));
            }
        }
    }
}

template <class Def>
void read_successor(Content& content, const Reader& reader, const TomlNode& entry) {
    Ref<Def> successor;
    if constexpr (std::is_same_v<Def, ItemDef>) {
        Stock stock;
        reader.read(entry, stock, {});
        successor = stock.item;
        content.remade[entry.key] = stock.make;
    } else {
        reader.read(entry, successor, {});
    }
    content.retired[fmt::format("{}.{}", Def::noun, entry.key)] = content.key(successor);
}

/// All but the stages, which need the quests to have been read.
void read_retired(Content& content, const TomlNode& root, const std::string& path) {
    const Reader reader{content, path};
    for (const TomlNode& kind : reader.table_of(root)) {
        if (kind.key == "stage") {
            continue;
        }
        if (kind.key == "flag") {
            for (const TomlNode& entry : reader.table_of(kind)) {
                reader.read(entry, content.retired["flag." + entry.key], {});
            }
            continue;
        }
        bool known = false;
        content.each_table([&]<class Def>(const Table<Def>& table) {
            if (kind.key != Def::noun) {
                return;
            }
            known = true;
            for (const TomlNode& entry : reader.table_of(kind)) {
                if (table.find(entry.key)) {
                    fail_at(path, entry.line, fmt::format("\"{}\" is still in use", entry.key));
                }
                read_successor<Def>(content, reader, entry);
            }
        });
        if (!known) {
            fail_at(path, kind.line, fmt::format("\"{}\" is not a kind of content", kind.key));
        }
    }
}

VaultDef read_drawn_map(const Content& content, const Source& source) {
    VaultDef map;
    Reader{content, source.file}.read(source.node, map, {});
    check_drawn_map(content, map, source);
    const Mentions mentions = mentions_in(map, source);
    check_amounts(content, mentions);
    check_makes(content, mentions);
    return map;
}

std::optional<Tutorial> read_tutorial(const Content& content, const std::string& folder) {
    const std::string plan_path = folder + "/data/tutorial.toml";
    const std::string map_path = folder + "/maps/tutorial.toml";
    if (!path_exists(plan_path) || !path_exists(map_path)) {
        return std::nullopt;
    }
    const TomlNode root = parse_toml_file(plan_path);
    const Reader reader{content, plan_path};
    Tutorial tutorial;
    reader.read(root, tutorial.plan, {});
    tutorial.map = load_drawn_map(content, map_path);
    const std::span<const TomlNode> lessons = Reader::elements_of(*find_where(
        reader.table_of(root), [](const TomlNode& entry) { return entry.key == "lesson"; }));
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        if (!tutorial.mark_of(tutorial.plan.lessons[index])) {
            const Source lesson{plan_path, lessons[index]};
            lesson.fail("\"mark\" must be a glyph that is drawn on the tutorial's map", "mark");
        }
    }
    return tutorial;
}

} // namespace

SharedContent load_sources(const std::string& folder) {
    if (!is_folder(folder + "/data") || !is_folder(folder + "/maps")) {
        throw Failure(fmt::format(
            "{} does not hold both data/ and maps/. Name their parent with --data-dir.", folder));
    }
    auto content = std::make_shared<Content>();
    // Keys first, so that definitions may refer to each other in any order.
    Sources sources;
    content->each_table([&]<class Def>(Table<Def>& table) {
        sources[Def::noun] = gather(fmt::format("{}/{}", folder, Def::source), Def::filing);
        for (const auto& entry : sources[Def::noun]) {
            table.keys.push_back(entry.first);
        }
    });
    // Before the definitions, so that a file that names a retired key still loads.
    const std::string retired_path = folder + "/data/retired.toml";
    const TomlNode retired = parse_toml_file(retired_path);
    read_retired(*content, retired, retired_path);
    content->each_table([&]<class Def>(Table<Def>& table) {
        for (const auto& entry : sources[Def::noun]) {
            const Source& source = entry.second;
            Reader{*content, source.file}.read(source.node, table.defs.emplace_back(), {});
        }
    });
    const std::string rules_path = folder + "/data/rules.toml";
    const Source rules{rules_path, parse_toml_file(rules_path)};
    Reader{*content, rules_path}.read(rules.node, content->tuning, {});
    read_retired_stages(*content, retired, retired_path);
    check_successors(*content, {retired_path, retired});
    content->digest = digest_of(*content);
    derive(*content);
    cross_check(*content, sources, rules);
    content->tutorial = read_tutorial(*content, folder);
    for (const auto& entry : gather(folder + "/maps/puzzles", Filing::one_to_a_file)) {
        const Source& source = entry.second;
        if (!content->puzzles.emplace_back(read_drawn_map(*content, source)).puzzle) {
            source.fail("a puzzle needs a [puzzle] table");
        }
    }
    return content;
}

VaultDef parse_drawn_map(const Content& content, std::string_view text, const std::string& file) {
    return read_drawn_map(content, {file, parse_toml(text, file)});
}

VaultDef load_drawn_map(const Content& content, const std::string& path) {
    return parse_drawn_map(content, read_text_file(path), path);
}

} // namespace andon::content
