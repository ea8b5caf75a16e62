// Logs in NetHack's form, which scoreboards and chat bots already read: one line for each event,
// of `key=value` fields between tabs. Many games may write to one log at once.
#pragma once

#include <cstdint>
#include <functional>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace andon::store {

/// Longer lines are passed over when a log is read.
inline constexpr std::size_t longest_log_line = 4000;

class LogLine {
public:
    /// Whatever the value holds, it stays one field.
    LogLine& add(std::string_view key, std::string_view value);
    LogLine& add(std::string_view key, std::int64_t number);

    std::string text() const { return text_ + "\n"; }

private:
    std::string text_;
};

/// Chat bots stop at a line without a race, a gender and an alignment. Our heroes have none.
void add_nethack_traits(LogLine& line);

/// A line as it is read. A field is looked for only when it is asked for, since most lines of a
/// long log are passed over after one or two. It does not own the text.
class LogFields {
public:
    explicit LogFields(std::string_view line) : line_(line) {}

    /// Safe to show on any terminal, and empty if there is no such field.
    std::string operator[](std::string_view key) const;
    /// As it was written, for comparing.
    std::string_view raw(std::string_view key) const;
    std::optional<int> count(std::string_view key) const;
    /// Of a field whose values are set apart by commas.
    std::vector<std::string> list(std::string_view key) const;
    std::string_view line() const { return line_; }

private:
    std::string_view line_;
};

using LogVisitor = std::function<void(const LogFields&)>;

/// Holds one line at a time, since a server's log may be any size. A missing log is empty. Lines
/// that begin before the offset `since` are passed over.
void each_log_line(const std::string& path, const LogVisitor& visit, std::uint64_t since = 0);

/// Zero if there is no such file.
std::uint64_t size_of_file(const std::string& path);

void append_to_log(const std::string& path, const std::string& line);
/// Unless it is there already, at or after the offset `since`. It is on the disk on return.
void append_to_log_once(const std::string& path, const std::string& line, std::uint64_t since);

} // namespace andon::store
