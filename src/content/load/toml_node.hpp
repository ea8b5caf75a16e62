// A parsed TOML document in a plain form that remembers lines and the order of keys.
// It keeps toml++, which is slow to compile, inside one file.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace andon::content {

struct TomlNode {
    struct List : std::vector<TomlNode> {};
    struct Table : std::vector<TomlNode> {}; ///< In the order written.

    /// A date is its text.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table> value;
    std::string key; ///< Under which it stands, or under which its list does.
    int line = 0;
    int last_line = 0;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&value);
    }
};

/// Throws Failure as "file:line: cause".
TomlNode parse_toml(std::string_view text, const std::string& file);
TomlNode parse_toml_file(const std::string& path);

[[noreturn]] void fail_at(const std::string& file, int line, std::string_view cause);

} // namespace andon::content
