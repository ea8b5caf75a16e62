#include "content/load/text_file.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace andon::content {

namespace {

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
    std::u32string characters;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const char32_t high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
        const char32_t unit = high << 8U | static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
        const bool completes_pair = (unit & 0xfc00U) == 0xdc00 && !characters.empty() &&
                                    (characters.back() & ~0x3ffU) == 0xd800;
        if (completes_pair) {
            characters.back() = 0x10000 + ((characters.back() & 0x3ffU) << 10U | (unit & 0x3ffU));
        } else {
            characters += unit;
        }
    }
    return characters;
}

/// Latin-1, but with punctuation and a few letters where that has control characters.
std::u32string decode_windows_1252(std::string_view bytes) {
    constexpr char32_t first_changed = 0x80;
    constexpr std::u32string_view changed =
        U"\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd"
        U"\u017d\ufffd\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a"
        U"\u0153\ufffd\u017e\u0178";
    std::u32string characters;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        const bool differs = code >= first_changed && code < first_changed + changed.size();
        characters += differs ? changed[code - first_changed] : code;
    }
    return characters;
}

std::u32string decode(std::string_view bytes) {
    // Our files start with ASCII, so without a byte-order mark a zero byte gives UTF-16 away.
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) {
        return decode_utf16(bytes, false);
    }
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with('\0')) {
        return decode_utf16(bytes, true);
    }
    std::u32string characters = decode_utf8(bytes);
    if (encode_utf8(characters) != bytes) {
        return decode_windows_1252(bytes);
    }
    return characters;
}

} // namespace

std::string read_text_file(const std::string& path) {
    std::u32string characters = decode(read_file(path, largest_text_file));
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
