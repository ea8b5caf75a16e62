#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace andon {

namespace {

constexpr std::size_t most_choices_listed = 24;

/// Decodes the first character and steps past it.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t tail = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < tail) {
        return replacement_character;
    }
    char32_t character = lead & (0x3fU >> tail);
    for (const char byte : text.substr(0, tail)) {
        if ((byte & 0xc0) != 0x80) {
            return replacement_character;
        }
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    const bool overlong = character < (tail == 3 ? 0x10000U : tail == 2 ? 0x800U : 0x80U);
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (overlong || surrogate || character > 0x10ffff) {
        return replacement_character;
    }
    text.remove_prefix(tail);
    return character;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t swap = diagonal + (letter == b[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({swap, diagonal + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

bool is_vowel(char letter) {
    return std::string_view{"aeiou"}.find(letter) != std::string_view::npos;
}

} // namespace

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        if (character < 0x80) {
            bytes += static_cast<char>(character);
            continue;
        }
        unsigned tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        bytes += static_cast<char>(0xff80U >> tail | character >> (6 * tail));
        while (tail-- > 0) {
            bytes += static_cast<char>(0x80U | (character >> (6 * tail) & 0x3fU));
        }
    }
    return bytes;
}

bool is_printable(char32_t character) {
    const auto among = [&](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    const bool control = character < 0x20 || among(0x7f, 0x9f);
    const bool invisible = among(0x200b, 0x200f) || among(0x2028, 0x202e) ||
                           among(0x2060, 0x206f) || character == 0xfeff;
    return !control && !invisible && character != replacement_character;
}

std::string printable(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(
        characters, [](char32_t each) { return !is_printable(each); }, U'?');
    return encode_utf8(characters);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
        text.replace(at, old.size(), with);
    }
    return text;
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    return result.ec == std::errc{} && result.ptr == end ? std::optional{number} : std::nullopt;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

std::string listed(std::span<const std::string> parts, std::string_view last_joint) {
    if (parts.size() < 2) {
        return joined(parts, "");
    }
    return joined(parts.first(parts.size() - 1), ", ") + " " + std::string{last_joint} + " " +
           parts.back();
}

std::string with_article(std::string_view noun) {
    const bool vowel = !noun.empty() && is_vowel(noun.front()) && !noun.starts_with("one-");
    return std::string{vowel ? "an " : "a "}.append(noun);
}

std::string with_s(std::string_view word) {
    if (word.size() > 1 && word.ends_with('y') && !is_vowel(word[word.size() - 2])) {
        return std::string{word.substr(0, word.size() - 1)} + "ies";
    }
    const bool hisses =
        word.ends_with('s') || word.ends_with('x') || word.ends_with("sh") || word.ends_with("ch");
    return std::string{word} + (hisses ? "es" : "s");
}

std::string counted(int count, std::string_view noun) {
    return std::to_string(count) + " " + (count == 1 ? std::string{noun} : with_s(noun));
}

std::string suggestion(std::string_view wrong, std::span<const std::string_view> choices) {
    constexpr std::size_t longest_compared = 80;
    const std::string typed = lower_case(wrong.substr(0, longest_compared));
    std::size_t least = 2 + typed.size() / 4;
    std::string_view nearest;
    for (const std::string_view choice : choices) {
        if (const std::size_t edits = edit_distance(typed, choice); edits < least) {
            least = edits;
            nearest = choice;
        }
    }
    if (!nearest.empty()) {
        return std::string{" Did you mean \""}.append(nearest) + "\"?";
    }
    if (choices.empty() || choices.size() > most_choices_listed) {
        return "";
    }
    return " Choose from " + listed(std::vector<std::string>{choices.begin(), choices.end()}) + ".";
}

} // namespace andon
