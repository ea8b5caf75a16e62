// Plain text: UTF-8, splitting, numbers, English wording and near misses.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace andon {

inline constexpr char32_t replacement_character = 0xfffd;

/// Each byte that is not valid UTF-8 becomes the replacement character.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);
/// The bytes in the character that this one begins, or 1 if it begins none.
std::size_t utf8_length(char lead);
/// On a terminal: 0 for a combining mark, 2 for a wide character, and otherwise 1.
int columns_of(char32_t character);

/// False for whatever could steer a terminal or reorder a line.
bool is_printable(char32_t character);
/// The text with `?` for each unprintable character, safe to show on any terminal.
std::string printable(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);
std::string capitalised(std::string text);
std::string replaced(std::string text, std::string_view old, std::string_view with);
/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_number(std::string_view text);

std::string joined(std::span<const std::string> parts, std::string_view separator);
/// "a, b and c".
std::string listed(std::span<const std::string> parts, std::string_view last_joint = "and");
/// "a rat", "an owl".
std::string with_article(std::string_view noun);
/// Adds -s or -es, which makes both plurals and third-person verbs: "torches", "slashes".
std::string with_s(std::string_view word);
/// "1 turn", "3 turns".
std::string counted(int count, std::string_view noun);

/// ` Did you mean "x"?` for a near miss; otherwise the choices, if they are few.
std::string suggestion(std::string_view wrong, std::span<const std::string_view> choices);

} // namespace andon
