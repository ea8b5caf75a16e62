#include "base/bytes.hpp"

namespace andon {

namespace {
constexpr unsigned bits_per_byte = 7;
constexpr std::uint64_t more_follows = 0x80;
} // namespace

void ByteWriter::put_number(std::int64_t number) {
    // Zigzag order keeps small negative numbers short.
    const auto doubled = static_cast<std::uint64_t>(number) << 1U;
    std::uint64_t rest = number < 0 ? ~doubled : doubled;
    for (; rest >= more_follows; rest >>= bits_per_byte) {
        bytes_ += static_cast<char>(rest | more_follows);
    }
    bytes_ += static_cast<char>(rest);
}

void ByteWriter::leaf(const std::string& text) {
    leaf(text.size());
    bytes_ += text;
}

std::string_view ByteReader::take(std::size_t count) {
    if (count > rest_.size()) {
        throw Failure("it is cut short");
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::int64_t ByteReader::take_number() {
    std::uint64_t zigzag = 0;
    for (unsigned shift = 0; shift < 64; shift += bits_per_byte) {
        const std::uint64_t byte = static_cast<unsigned char>(take(1).front());
        zigzag |= (byte & ~more_follows) << shift;
        if (byte < more_follows) {
            return static_cast<std::int64_t>((zigzag & 1U) != 0 ? ~(zigzag >> 1U) : zigzag >> 1U);
        }
    }
    throw Failure("a stored number is too long");
}

void ByteReader::leaf(std::string& text) {
    text = take(static_cast<std::size_t>(take_number()));
}

} // namespace andon
