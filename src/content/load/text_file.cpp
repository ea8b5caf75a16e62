#include "content/load/text_file.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

namespace andon::content {

namespace {

struct Encoding {
    const char* name; ///< As iconv knows it.
    std::size_t unit_bytes;
};

constexpr Encoding utf16_little_endian{"UTF-16LE", 2};
constexpr Encoding utf16_big_endian{"UTF-16BE", 2};
constexpr Encoding windows_1252{"CP1252", 1};

/// A unit that means nothing becomes the replacement character, and a character that the end of
/// the file cuts short is dropped, so that a stray byte in a comment does no harm.
std::string to_utf8(std::string bytes, Encoding encoding, const std::string& path) {
    const std::string replacement = encode_utf8({&replacement_character, 1});
    // No byte grows into more than that.
    std::string text(bytes.size() * replacement.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Failure(fmt::format("cannot read {}: this system's iconv lacks {}. Save it as UTF-8.",
                                  path, encoding.name));
    }
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    while (iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ &&
           in_left >= encoding.unit_bytes) {
        in += encoding.unit_bytes;
        in_left -= encoding.unit_bytes;
        out = std::ranges::copy(replacement, out).out;
        out_left -= replacement.size();
    }
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return text;
}

std::u32string read_characters(const std::string& path) {
    const std::string bytes = read_file(path, largest_text_file);
    // Our files start with ASCII, so without a byte-order mark a zero byte gives UTF-16 away.
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) {
        return decode_utf8(to_utf8(bytes, utf16_little_endian, path));
    }
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with('\0')) {
        return decode_utf8(to_utf8(bytes, utf16_big_endian, path));
    }
    std::u32string characters = decode_utf8(bytes);
    if (encode_utf8(characters) != bytes) {
        return decode_utf8(to_utf8(bytes, windows_1252, path));
    }
    return characters;
}

} // namespace

std::string read_text_file(const std::string& path) {
    std::u32string characters = read_characters(path);
    std::erase(characters, U'\ufeff');
    // Pasting from a web page leaves these where spaces were meant.
    std::ranges::replace(characters, U'\u00a0', U' ');
    std::string text;
    bool after_return = false;
    for (const char byte : encode_utf8(characters)) {
        if (byte != '\n' || !after_return) {
            text += byte == '\r' ? '\n' : byte;
        }
        after_return = byte == '\r';
    }
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (line.size() > longest_text_line) {
            throw Failure(fmt::format("{}:{}: the line is over the limit of {} bytes", path, number,
                                      longest_text_line));
        }
    }
    return text;
}

} // namespace andon::content
