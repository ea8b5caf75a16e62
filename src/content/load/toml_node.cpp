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
        fail_at(file, plain.line, fmt::format("nesting is over the limit of {}", deepest_nesting));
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
    }
    return plain;
}

} // namespace

void fail_at(const std::string& file, int line, std::string_view cause) {
    throw Failure(printable(fmt::format("{}:{}: {}", file, line, cause)));
}

TomlNode parse_toml(std::string_view text, const std::string& file) {
    try {
        return convert(toml::parse(text), "", file, 0);
    } catch (const toml::parse_error& error) {
        fail_at(file, static_cast<int>(error.source().begin.line), error.description());
    }
}

TomlNode parse_toml_file(const std::string& path) {
    return parse_toml(read_text_file(path), path);
}

} // namespace andon::content
