#include "content/load/text_file.hpp"

#include "base/failure.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

std::string read_back(const std::string& bytes) {
    const ScratchFolder folder;
    return content::read_text_file(folder.write("text", bytes));
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

} // namespace

TEST_CASE("any line ending, byte-order mark or pasted space reads as plain text", "[content]") {
    for (const char* saved : {"a b\n\nc\n", "a b\r\n\r\nc\r\n", "a b\r\rc\r", "a b\r\n\nc\n",
                              "\xef\xbb\xbf\x61 b\n\nc\n", "a\xc2\xa0\x62\n\nc\n"}) {
        CHECK(read_back(saved) == "a b\n\nc\n");
    }
    CHECK(read_back("").empty());
}

TEST_CASE("UTF-16 is read in either order, with its mark or without", "[content]") {
    const bool big_endian = GENERATE(false, true);
    CHECK(read_back(utf16(u"\ufeffJir\u014d \U0001f3ee\r\n", big_endian)) ==
          "Jir\u014d \U0001f3ee\n");
    CHECK(read_back(utf16(u"Jir\u014d", big_endian)) == "Jir\u014d");
}

TEST_CASE("text that is not UTF-8 is read as Windows-1252", "[content]") {
    CHECK(read_back("Jir\xf4\x92s \x93hat\x94\x85") == "Jir\u00f4\u2019s \u201chat\u201d\u2026");
}

TEST_CASE("a unit that means nothing is replaced, and the rest is read", "[content]") {
    const bool big_endian = GENERATE(false, true);
    const std::u16string lone_halves{u'a', 0xd800, u'b', 0xdc00, u'c'};
    CHECK(read_back(utf16(lone_halves, big_endian)) == "a\ufffdb\ufffdc");
    CHECK(read_back(utf16(u"ab", big_endian) + "c") == "ab");
    // Some iconvs give this byte a meaning, so only what is around it is certain.
    const std::string text = read_back("\x80\x81\x80");
    CHECK((text.starts_with("\u20ac") && text.ends_with("\u20ac") && text.size() > 6));
}

TEST_CASE("a replacement character does not make UTF-8 look like something else", "[content]") {
    CHECK(read_back("Jir\u014d \ufffd") == "Jir\u014d \ufffd");
}

TEST_CASE("a file saved on Windows is blamed at the same line", "[content]") {
    const ScratchFolder folder;
    const std::string path =
        folder.write("map.toml", utf16(u"\ufeffmap = '''\r\n###\r\n#Z#\r\n'''\r\n", false));
    CHECK_THROWS_WITH(content::load_drawn_map(*game_content(), path),
                      says("map.toml:3: the glyph"));
}

TEST_CASE("a file or a line that is too long is refused with its limit", "[content]") {
    const std::string longest(content::longest_text_line, 'x');
    CHECK(read_back(longest) == longest);
    CHECK_THROWS_WITH(read_back("\n" + longest + "x"), says("text:2: the line is over the limit"));
    CHECK_THROWS_WITH(read_back(std::string(content::largest_text_file + 1, '\n')),
                      says("over the limit of 2000000 bytes"));
}

} // namespace andon::test
