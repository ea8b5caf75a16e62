// What journals, saves and recordings are wrapped in: checksums and compression.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace andon::store {

/// A length, the payload and a checksum.
std::string framed(const std::string& payload);
/// Takes one frame off the front. Nothing, and no change, if it is torn or damaged.
std::optional<std::string_view> take_frame(std::string_view& bytes);

std::string compress(std::string_view bytes, int level);
/// Nothing if it is damaged, or would be over the limit.
std::optional<std::string> decompress(std::string_view packed, std::size_t limit);

} // namespace andon::store
