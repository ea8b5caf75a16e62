#include "store/save/framing.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"

#include <fmt/core.h>
#include <zstd.h>

namespace andon::store {

namespace {

std::uint32_t checksum(std::string_view payload) {
    return static_cast<std::uint32_t>(mix(hash_text(payload), payload.size()));
}

} // namespace

std::string framed(const std::string& payload) {
    return to_bytes(payload, checksum(payload));
}

std::optional<std::string_view> take_frame(std::string_view& bytes) {
    ByteReader reader{bytes};
    try {
        std::size_t size = 0;
        fields(reader, size);
        const std::string_view payload = reader.take(size);
        std::uint32_t stored = 0;
        fields(reader, stored);
        if (stored != checksum(payload)) {
            return std::nullopt;
        }
        bytes = reader.rest();
        return payload;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

std::string compress(std::string_view bytes, int level) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw Failure(fmt::format("cannot compress: {}", ZSTD_getErrorName(size)));
    }
    packed.resize(size);
    return packed;
}

std::optional<std::string> decompress(std::string_view packed, std::size_t limit) {
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > limit) {
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace andon::store
