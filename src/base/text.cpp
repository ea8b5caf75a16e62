#include "base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <numeric>

namespace andon {

namespace {

constexpr std::size_t most_choices_listed = 24;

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
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(
            reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        const bool valid = length > 0;
        characters += valid ? static_cast<char32_t>(character) : replacement_character;
        text.remove_prefix(valid ? length : 1);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> encoded{};
        const utf8proc_ssize_t length =
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), encoded.data());
        std::copy_n(encoded.begin(), length, std::back_inserter(bytes));
    }
    return bytes;
}

std::size_t utf8_length(char lead) {
    return std::max<std::size_t>(1, utf8proc_utf8class[static_cast<unsigned char>(lead)]);
}

int columns_of(char32_t character) {
    const auto code = static_cast<utf8proc_int32_t>(character);
    const utf8proc_property_t& property = *utf8proc_get_property(code);
    // Terminals disagree with utf8proc twice: the vowel signs of Indian scripts get a column, and
    // the later letters of a Korean syllable share those of its first.
    if (property.category == UTF8PROC_CATEGORY_MC) {
        return std::max(1, utf8proc_charwidth(code));
    }
    if (property.boundclass == UTF8PROC_BOUNDCLASS_V ||
        property.boundclass == UTF8PROC_BOUNDCLASS_T) {
        return 0;
    }
    return utf8proc_charwidth(code);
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
    // Most text is plain ASCII, and a server's log has millions of fields.
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string{text};
    }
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
