#include "content/load/pack.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"
#include "content/load/derive.hpp"

namespace andon::content {

namespace {

constexpr std::string_view magic = "ANDONPAK";

/// Lets a byte archive walk definitions by their `describe`.
template <class Bytes>
struct Packer : Bytes {
    using Bytes::Bytes;

    template <class T>
    void need(std::string_view /*key*/, T& value, Bounds /*bounds*/ = {}) {
        field(*this, value);
    }
    template <class T>
    void may(std::string_view /*key*/, T& value, Bounds /*bounds*/ = {}) {
        field(*this, value);
    }
    void check(bool /*holds*/, std::string_view /*key*/, std::string_view /*otherwise*/) {}

    template <class T>
    requires requires(T value, Packer packer) { value.describe(packer); }
    void intercept(T& value) { value.describe(*this); }
    void intercept(Drawing& drawing) { field(*this, drawing.rows); }
    /// Content is most of a process's memory, so its lists get the room that they need and no more.
    template <class T>
    requires is_loading<Bytes>
    void intercept(std::vector<T>& list) {
        constexpr std::size_t most_taken_on_trust = 1000;
        const std::size_t size = bounded_field(*this, 0, most_stored_elements);
        list.clear();
        list.reserve(std::min(size, most_taken_on_trust));
        while (list.size() < size) {
            field(*this, list.emplace_back());
        }
    }

    void walk(Content& content) {
        content.each_table([&](auto& table) { fields(*this, table.keys, table.defs); });
        fields(*this, content.tuning, content.retired, content.remade, content.tutorial,
               content.puzzles, content.digest);
    }
};

std::string body_of(Content content) {
    Packer<ByteWriter> writer;
    writer.walk(content);
    return writer.bytes();
}

} // namespace

std::string compile_pack(const Content& content, std::uint64_t maker) {
    const std::string body = body_of(content);
    return std::string{magic} + to_bytes(maker, hash_text(body)) + body;
}

SharedContent open_pack(std::string_view pack, std::uint64_t maker) {
    if (!pack.starts_with(magic)) {
        return nullptr;
    }
    try {
        auto content = std::make_shared<Content>();
        Packer<ByteReader> reader{pack.substr(magic.size())};
        std::uint64_t made_by = 0;
        std::uint64_t checksum = 0;
        fields(reader, made_by, checksum);
        if (made_by != maker || checksum != hash_text(reader.rest())) {
            return nullptr;
        }
        reader.walk(*content);
        derive(*content);
        return content;
    } catch (const Failure&) {
        return nullptr;
    }
}

} // namespace andon::content
