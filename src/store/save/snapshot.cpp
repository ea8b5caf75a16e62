#include "store/save/snapshot.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"
#include "store/save/adaptation.hpp"
#include "store/save/consistency.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/framing.hpp"
#include "store/save/migration.hpp"
#include "store/save/versioning.hpp"

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <boost/serialization/string.hpp>
#include <fmt/core.h>

#include <sstream>
#include <utility>

namespace andon::store {

namespace {

/// Boost makes room for a string before reading it, so a false length could take any amount of
/// memory. This reads strings itself, and checks each length against what is left.
class WaryArchive : public boost::archive::text_iarchive {
public:
    explicit WaryArchive(std::istream& text) : text_iarchive(text, boost::archive::no_codecvt) {}

    void read_string(std::string& text) {
        std::size_t size = 0;
        *this >> size;
        is.get();
        if (std::cmp_greater(size, std::max<std::streamsize>(is.rdbuf()->in_avail(), 0))) {
            throw Failure("a stored text runs past the end");
        }
        text.resize(size);
        is.read(text.data(), static_cast<std::streamsize>(size));
    }

    /// A grid takes memory by its area, however little of it is stored.
    void count_grid(Rect area) {
        constexpr int most_chunks = 8'000'000;
        chunks_ += chunks_over(area).cells();
        if (chunks_ > most_chunks) {
            throw Failure("its levels are too many and too large");
        }
    }

private:
    int chunks_ = 0;
};

} // namespace

} // namespace andon::store

template <>
void andon::field(boost::archive::text_iarchive& archive, std::string& value) {
    static_cast<store::WaryArchive&>(archive).read_string(value);
}

template <>
void andon::field(boost::archive::text_iarchive& archive, ChunkGrid<content::TerrainRef>& value) {
    archive >> value;
    static_cast<store::WaryArchive&>(archive).count_grid(value.area());
}

namespace andon::store {

namespace {

constexpr std::string_view magic = "ANDONSAV";
constexpr std::string_view boost_magic = "22 serialization::archive ";
constexpr int compression_level = 1;
constexpr std::size_t largest_archive = 16'000'000;

/// Boost refuses an archive numbered by a later Boost, though nothing that a save uses of the text
/// format has changed since 1.74.
std::string with_our_boost_number(std::string archive) {
    const std::size_t digits = archive.find(' ', boost_magic.size()) - boost_magic.size();
    const auto ours = boost::archive::BOOST_ARCHIVE_VERSION();
    return archive.replace(boost_magic.size(), digits, std::to_string(ours));
}

/// Boost reads a damaged archive wrongly, or slowly, so nothing reaches it unverified.
std::string_view verified_body(std::string_view bytes) {
    if (!bytes.starts_with(magic)) {
        throw Damaged(magic.starts_with(bytes) ? "it is cut short"
                                               : "it is not a saved game of Andon");
    }
    ByteReader header{bytes.substr(magic.size())};
    unsigned format = 0;
    std::uint64_t length = 0;
    std::uint64_t checksum = 0;
    try {
        fields(header, format, length, checksum);
    } catch (const Failure& failure) {
        throw Damaged(failure.what());
    }
    if (format > save_format) {
        throw Failure(
            fmt::format("it is from a newer version of Andon (format {}; this one reads up to {})",
                        format, save_format));
    }
    if (header.rest().size() < length) {
        throw Damaged("it is cut short");
    }
    if (header.rest().size() > length || mix(hash_text(header.rest()), format) != checksum) {
        throw Damaged("it has been altered: its checksum is wrong");
    }
    return header.rest();
}

} // namespace

std::string seal_archive(std::string_view archive, unsigned format) {
    const std::string body = compress(archive, compression_level);
    return std::string{magic} + to_bytes(format, body.size(), mix(hash_text(body), format)) + body;
}

std::string unseal_archive(std::string_view bytes) {
    std::string archive = decompress(verified_body(bytes), largest_archive).value_or("");
    if (archive.empty()) {
        throw Damaged("it cannot be decompressed");
    }
    if (!archive.starts_with(boost_magic)) {
        throw Damaged("it holds no archive");
    }
    return archive;
}

unsigned format_of_save(std::string_view bytes) {
    ByteReader header{bytes.substr(magic.size())};
    unsigned format = 0;
    fields(header, format);
    return format;
}

std::string encode_snapshot(const content::Content& content, const Bookmark& bookmark,
                            const world::World& world) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    {
        boost::archive::text_oarchive archive{text, boost::archive::no_codecvt};
        Bookmark mark = bookmark;
        KeyTables keys = key_tables(content);
        fields(archive, mark, keys);
        archive << world;
    }
    return seal_archive(std::move(text).str());
}

Snapshot decode_snapshot(const content::Content& content, std::string_view bytes) {
    std::istringstream text{with_our_boost_number(unseal_archive(bytes))};
    text.imbue(std::locale::classic());
    Snapshot snapshot;
    KeyTables keys;
    try {
        WaryArchive wary{text};
        boost::archive::text_iarchive& archive = wary;
        fields(archive, snapshot.bookmark, keys);
        archive >> snapshot.world;
    } catch (const std::exception& error) {
        throw Damaged(fmt::format("it cannot be read: {}", error.what()));
    }
    renumber(snapshot.world, keys, content);
    adapt(snapshot.world, content);
    check_consistency(content, snapshot.world);
    migrate(snapshot.world, format_of_save(bytes), content);
    return snapshot;
}

} // namespace andon::store
