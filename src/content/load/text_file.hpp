// Reads a text file however an editor saved it, within limits that keep parsers safe.
#pragma once

#include <string>

namespace andon::content {

inline constexpr std::size_t largest_text_file = 2'000'000;
inline constexpr std::size_t longest_text_line = 4000;

/// UTF-8 with plain newlines, from UTF-8, UTF-16 or Windows-1252 with any line ending.
/// Throws Failure.
std::string read_text_file(const std::string& path);

} // namespace andon::content
