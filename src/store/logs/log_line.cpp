#include "store/logs/log_line.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fcntl.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>

namespace andon::store {

namespace {

using LineBuffer = std::array<char, longest_log_line + 1>;

std::optional<std::string_view> next_line(std::istream& log, LineBuffer& line) {
    while (!log.getline(line.data(), line.size())) {
        if (log.eof() || log.bad() || log.gcount() == 0) {
            return std::nullopt;
        }
        log.clear();
        log.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return line.data();
}

/// A writer that ran out of room may have left half a line.
bool ends_in_mid_line(std::istream& log) {
    log.clear();
    return log.seekg(-1, std::ios::end) && log.get() != '\n';
}

/// Closing any descriptor of a file drops the lock on it, so the two are kept together.
struct LockedLog {
    explicit LockedLog(const std::string& path)
        : writer(path, O_RDWR | O_CREAT | O_APPEND), reader(path, std::ios::binary) {
        writer.wait_for_lock();
    }

    void append(const std::string& line) {
        writer.write((ends_in_mid_line(reader) ? "\n" : "") + line);
    }

    File writer;
    std::ifstream reader;
};

} // namespace

LogLine& LogLine::add(std::string_view key, std::string_view value) {
    text_.append(text_.empty() ? "" : "\t").append(key).append("=");
    text_ += replaced(printable(replaced(std::string{value}, "\t", " ")), "=", "_");
    return *this;
}

LogLine& LogLine::add(std::string_view key, std::int64_t number) {
    return add(key, std::to_string(number));
}

void add_nethack_traits(LogLine& line) {
    line.add("race", "-").add("gender", "-").add("align", "-");
}

std::string LogFields::operator[](std::string_view key) const {
    return printable(raw(key));
}

std::string_view LogFields::raw(std::string_view key) const {
    for (std::size_t at = line_.find(key); at != std::string_view::npos;
         at = line_.find(key, at + 1)) {
        const std::string_view rest = line_.substr(at + key.size());
        if ((at == 0 || line_[at - 1] == '\t') && rest.starts_with('=')) {
            return rest.substr(1, rest.find('\t') - 1);
        }
    }
    return {};
}

std::optional<int> LogFields::count(std::string_view key) const {
    const auto number = parse_number(raw(key));
    return number && *number <= std::numeric_limits<int>::max()
               ? std::optional{static_cast<int>(*number)}
               : std::nullopt;
}

std::vector<std::string> LogFields::list(std::string_view key) const {
    std::vector<std::string> values;
    for (const std::string_view value : split(raw(key), ',')) {
        if (!value.empty()) {
            values.push_back(printable(value));
        }
    }
    return values;
}

void each_log_line(const std::string& path, const LogVisitor& visit, std::uint64_t since) {
    if (size_of_file(path) == 0) {
        return;
    }
    // A stream cannot say why it failed to open.
    const File readable{path, O_RDONLY};
    std::ifstream log{path, std::ios::binary};
    if (since > 0) {
        log.seekg(static_cast<std::streamoff>(since - 1));
        log.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    LineBuffer buffer{};
    while (const auto line = next_line(log, buffer)) {
        visit(LogFields{trimmed(*line)});
    }
}

std::uint64_t size_of_file(const std::string& path) {
    std::error_code absent;
    const std::uintmax_t size = std::filesystem::file_size(path, absent);
    return absent ? 0 : size;
}

void append_to_log(const std::string& path, const std::string& line) {
    LockedLog{path}.append(line);
}

void append_to_log_once(const std::string& path, const std::string& line, std::uint64_t since) {
    LockedLog log{path};
    // A log that has shrunk has been rotated.
    log.reader.seekg(static_cast<std::streamoff>(since <= size_of_file(path) ? since : 0));
    LineBuffer buffer{};
    while (const auto each = next_line(log.reader, buffer)) {
        if (std::string{*each} + "\n" == line) {
            return;
        }
    }
    const std::uint64_t before = size_of_file(path);
    try {
        log.append(line);
    } catch (const Failure&) {
        // Half a line could still be read as a score, and the whole one is yet to come.
        log.writer.truncate(before);
        throw;
    }
    log.writer.sync();
}

} // namespace andon::store
