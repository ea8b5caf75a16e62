// The pack: all content, already validated, in one file that loads in about a millisecond.
#pragma once

#include "content/content.hpp"

namespace andon::content {

inline constexpr std::size_t largest_pack = 64'000'000;

/// `maker` identifies the code that wrote it, since the layout follows the definitions' fields.
std::string compile_pack(const Content& content, std::uint64_t maker);
/// Null if the pack is damaged or came from other code.
SharedContent open_pack(std::string_view pack, std::uint64_t maker);

} // namespace andon::content
