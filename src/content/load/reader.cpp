#include "content/load/reader.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace andon::content {

namespace {

bool is_glyph(char character) {
    return character >= ' ' && character <= '~';
}

} // namespace

void Reader::fail(const TomlNode& node, std::string_view cause) const {
    fail_at(file_, node.line, fmt::format("\"{}\" {}", node.key, cause));
}

void Reader::fail_unknown(const TomlNode& node, std::string_view noun,
                          std::span<const std::string_view> keys) const {
    const std::string& key = text_of(node);
    std::string hint = suggestion(key, keys);
    content_.each_table([&]<class Def>(const Table<Def>& table) {
        if (hint.empty() && table.find(key)) {
            hint = fmt::format(" That is the key of {}.", with_article(Def::noun));
        }
    });
    fail_at(file_, node.line, fmt::format("there is no {} \"{}\".{}", noun, key, hint));
}

const std::string& Reader::text_of(const TomlNode& node) const {
    const auto* text = node.as<std::string>();
    if (text == nullptr) {
        fail(node, "must be text, in quotes");
    }
    return *text;
}

Make Reader::make_of_retired(const TomlNode& node) const {
    const TomlNode* named = &node;
    if (const auto* table = node.as<TomlNode::Table>()) {
        named = find_where(*table, [](const TomlNode& entry) {
            return entry.key == "item" || entry.key == act::Give::tag;
        });
    }
    const auto* key = named != nullptr ? named->as<std::string>() : nullptr;
    const Make* make = key != nullptr ? find_in(content_.remade, *key) : nullptr;
    return make != nullptr ? *make : Make{};
}

const TomlNode::Table& Reader::table_of(const TomlNode& node) const {
    const auto* table = node.as<TomlNode::Table>();
    if (table == nullptr) {
        fail(node, "must be a table");
    }
    return *table;
}

const std::string& Reader::tag_of(const TomlNode& node) const {
    const auto* table = node.as<TomlNode::Table>();
    return table != nullptr && !table->empty() ? table->front().key : text_of(node);
}

std::span<const TomlNode> Reader::elements_of(const TomlNode& node) {
    const auto* list = node.as<TomlNode::List>();
    return list != nullptr ? std::span{list->data(), list->size()} : std::span{&node, 1};
}

std::size_t Reader::choose(const TomlNode& node, const std::string& name,
                           std::span<const std::string_view> choices) const {
    auto found = std::ranges::find(choices, name);
    // TOML gives the order of keys no meaning, so a tag need not come first.
    if (const auto* table = node.as<TomlNode::Table>()) {
        for (auto entry = table->begin(); found == choices.end() && entry != table->end();
             ++entry) {
            found = std::ranges::find(choices, entry->key);
        }
    }
    if (found == choices.end()) {
        fail_at(file_, node.line,
                fmt::format("\"{}\" is not known here.{}", name, suggestion(name, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void Reader::read(const TomlNode& node, int& number, Bounds bounds) const {
    const auto* given = node.as<std::int64_t>();
    if (given == nullptr || *given < bounds.least || *given > bounds.most) {
        fail(node, fmt::format("must be a whole number from {} to {}{}", bounds.least, bounds.most,
                               node.as<std::string>() != nullptr ? ", without quotes" : ""));
    }
    number = static_cast<int>(*given);
}

void Reader::read(const TomlNode& node, bool& truth, Bounds /*bounds*/) const {
    const auto* given = node.as<bool>();
    if (given == nullptr) {
        fail(node, "must be true or false, without quotes");
    }
    truth = *given;
}

void Reader::read(const TomlNode& node, char& glyph, Bounds /*bounds*/) const {
    const std::string& text = text_of(node);
    if (text.size() != 1 || !is_glyph(text[0])) {
        fail(node, "must be one ASCII character");
    }
    glyph = text[0];
}

void Reader::read(const TomlNode& node, std::string& text, Bounds /*bounds*/) const {
    // Prose is wrapped to the screen, so a line break in the file is only a space.
    text = replaced(std::string{trimmed(text_of(node))}, "\n", " ");
    for (const char32_t character : decode_utf8(text)) {
        if (!is_printable(character)) {
            fail(node, fmt::format(
                           "must not hold control characters or invisible ones, and holds U+{:04X}",
                           std::uint32_t{character}));
        }
    }
}

void Reader::read(const TomlNode& node, Dice& dice, Bounds /*bounds*/) const {
    const auto* number = node.as<std::int64_t>();
    const auto parsed = Dice::parse(number != nullptr ? std::to_string(*number) : text_of(node));
    if (!parsed) {
        fail(node, R"(must be a number up to 10000, or dice such as "2d6" or "1d4+1")");
    }
    dice = *parsed;
}

void Reader::read(const TomlNode& node, Range& range, Bounds bounds) const {
    std::vector<int> ends;
    read(node, ends, bounds);
    if (ends.empty() || ends.size() > 2 || ends.front() > ends.back()) {
        fail(node, "must be one number, or [least, most]");
    }
    range = {ends.front(), ends.back()};
}

void Reader::read(const TomlNode& node, Fraction& fraction, Bounds bounds) const {
    const auto* real = node.as<double>();
    if (real != nullptr && *real >= bounds.least && *real <= bounds.most) {
        fraction.hundredths = static_cast<int>(std::lround(*real * 100));
        return;
    }
    if (node.as<std::int64_t>() == nullptr) {
        fail(node, fmt::format("must be a number from {} to {}", bounds.least, bounds.most));
    }
    read(node, fraction.hundredths, bounds);
    fraction.hundredths *= 100;
}

void Reader::read(const TomlNode& node, Drawing& drawing, Bounds /*bounds*/) const {
    const std::vector<std::string_view> lines = split(text_of(node), '\n');
    int line = std::max(node.line, node.last_line - static_cast<int>(lines.size()) + 1);
    std::size_t width = 0;
    for (std::string_view row : lines) {
        row = row.substr(0, row.find_last_not_of(" \t") + 1);
        if (!std::ranges::all_of(row, is_glyph)) {
            fail_at(file_, line, "a map may hold only ASCII characters, and no tabs");
        }
        if (drawing.rows.empty()) {
            drawing.first_line = line;
        }
        if (!drawing.rows.empty() || !row.empty()) {
            drawing.rows.emplace_back(row);
        }
        width = std::max(width, row.size());
        ++line;
    }
    while (!drawing.rows.empty() && drawing.rows.back().empty()) {
        drawing.rows.pop_back();
    }
    if (width == 0 || std::max(width, drawing.rows.size()) > longest_drawing_side) {
        fail(node, fmt::format("must be from 1 to {} cells each way", longest_drawing_side));
    }
    for (std::string& row : drawing.rows) {
        row.resize(width, ' ');
    }
}

const TomlNode* Reader::Keys::find(std::string_view key) const {
    const auto* table = node_.as<TomlNode::Table>();
    return table == nullptr
               ? nullptr
               : find_where(*table, [&](const TomlNode& entry) { return entry.key == key; });
}

const TomlNode* Reader::Keys::claim(std::string_view key, bool required) {
    const bool first = known_.empty();
    known_.push_back(first && !tag_.empty() ? tag_ : key);
    const bool bare_value = node_.as<TomlNode::Table>() == nullptr && tag_.empty();
    const TomlNode* given = first && bare_value ? &node_ : find(known_.back());
    if (given == nullptr && required && !fault_) {
        fault_ = {node_.line, first && !tag_.empty()
                                  ? fmt::format("\"{0}\" needs its {1}: {{ {0} = ... }}", tag_, key)
                                  : fmt::format("\"{}\" is missing", key)};
    }
    const auto* text = given != nullptr ? given->as<std::string>() : nullptr;
    check(!required || text == nullptr || !text->empty(), known_.back(), "must not be empty");
    return given;
}

void Reader::Keys::check(bool holds, std::string_view key, std::string_view otherwise) {
    if (!holds && !fault_) {
        const TomlNode* given = find(key);
        fault_ = {(given != nullptr ? *given : node_).line,
                  fmt::format("\"{}\" {}", key, otherwise)};
    }
}

void Reader::Keys::finish() const {
    if (const auto* table = node_.as<TomlNode::Table>()) {
        for (const TomlNode& entry : *table) {
            if (known_.empty()) {
                reader_.fail(entry, "takes no settings: write just its name, in quotes");
            }
            if (!contains(known_, entry.key)) {
                reader_.fail(entry, "is not a known key." + suggestion(entry.key, known_));
            }
        }
    }
    if (fault_) {
        fail_at(reader_.file_, fault_->first, fault_->second);
    }
}

} // namespace andon::content
