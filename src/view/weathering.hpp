// Old inscriptions have lost the order of their letters. Text keeps the true words between two
// marks, so that a screen reader can be given them whole.
#pragma once

#include <string>
#include <string_view>

namespace andon::view {

inline constexpr char weather_mark = '`';

/// Without the marks, and unless it is to be `legible`, with the words between them scrambled.
/// The same text always comes out the same way.
std::string weathered(std::string_view text, bool legible = false);

} // namespace andon::view
