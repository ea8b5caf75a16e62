#include "content/load/toml_node.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "content/load/text_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace andon::content {

namespace {

constexpr int deepest_nesting = 16;

[[noreturn]] void fail_too_deep(const std::string& file, int line) {
    fail_at(file, line, fmt::format("nesting is over the limit of {}", deepest_nesting));
}

/// Where the string that opens at `start` has its last quote, or else the end of the text.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool is_multiline = text.substr(start).starts_with(triple);
    const std::string closing = is_multiline ? triple : std::string{quote};
    std::size_t at = start + closing.size();
    while (at < text.size() && !text.substr(at).starts_with(closing)) {
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    }
    if (is_multiline) {
        // Its own text may end in quotes, which run on into the closing ones.
        return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
    return at;
}

/// toml++ limits nested brackets (TOML_MAX_NESTED_VALUES) but not the parts of a dotted key, and it
/// recurses once for each part. With both limited, its stack stays small.
/// This is the text as far as the first key that has too many parts.
std::string_view safe_part_of(std::string_view text) {
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"' || byte == '\'') {
            at = end_of_string(text, at);
        } else if (byte == '#') {
            at = std::min(text.find('\n', at), text.size()) - 1;
        } else if (byte == '=' || byte == ',' || byte == '\n' ||
                   text.substr(at).starts_with("..")) {
            dots = 0;
        } else if (byte == '.' && ++dots == deepest_nesting) {
            return text.substr(0, at);
        }
    }
    return text;
}

TomlNode convert(const toml::node& node, std::string_view key, const std::string& file, int depth);

TomlNode::Table convert_table(const toml::table& table, const std::string& file, int depth) {
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    for (const auto& [key, child] : table) {
        entries.emplace_back(&key, &child);
    }
    std::ranges::stable_sort(entries, [](const auto& a, const auto& b) {
        return a.first->source().begin < b.first->source().begin;
    });
    TomlNode::Table converted;
    for (const auto& [key, child] : entries) {
        converted.push_back(convert(*child, key->str(), file, depth + 1));
    }
    return converted;
}

TomlNode convert(const toml::node& node, std::string_view key, const std::string& file, int depth) {
    TomlNode plain{{},
                   std::string{key},
                   std::max(1, static_cast<int>(node.source().begin.line)),
                   static_cast<int>(node.source().end.line)};
    if (depth > deepest_nesting) {
        fail_too_deep(file, plain.line);
    }
    if (const auto* table = node.as_table()) {
        plain.value = convert_table(*table, file, depth);
    } else if (const auto* array = node.as_array()) {
        auto& list = plain.value.emplace<TomlNode::List>();
        for (const toml::node& element : *array) {
            list.push_back(convert(element, key, file, depth + 1));
        }
    } else if (const auto* text = node.as_string()) {
        plain.value = text->get();
    } else if (const auto* integer = node.as_integer()) {
        plain.value = integer->get();
    } else if (const auto* real = node.as_floating_point()) {
        plain.value = real->get();
    } else if (const auto* truth = node.as_boolean()) {
        plain.value = truth->get();
    } else if (const auto* date = node.as_date()) {
        const toml::date& day = date->get();
        plain.value = fmt::format("{:04}-{:02}-{:02}", day.year, day.month, day.day);
    }
    return plain;
}

} // namespace

void fail_at(const std::string& file, int line, std::string_view cause) {
    throw Failure(printable(fmt::format("{}:{}: {}", file, line, cause)));
}

TomlNode parse_toml(std::string_view text, const std::string& file) {
    const std::string_view safe = safe_part_of(text);
    const bool is_whole = safe.size() == text.size();
    const int last_line = 1 + static_cast<int>(std::ranges::count(safe, '\n'));
    try {
        const toml::table root = toml::parse(safe);
        if (is_whole) {
            return convert(root, "", file, 0);
        }
    } catch (const toml::parse_error& error) {
        // An earlier fault comes first: an unclosed quote can make anything look like a key.
        const int line = static_cast<int>(error.source().begin.line);
        if (is_whole || line < last_line) {
            fail_at(file, line, error.description());
        }
    }
    fail_too_deep(file, last_line);
}

TomlNode parse_toml_file(const std::string& path) {
    return parse_toml(read_text_file(path), path);
}

} // namespace andon::content
