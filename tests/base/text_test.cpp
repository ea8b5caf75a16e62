#include "base/text.hpp"

#include "support/catch.hpp"

#include <array>

namespace andon::test {

TEST_CASE("UTF-8 of every length is decoded and encoded", "[base]") {
    const std::string bytes = "a\xc5\x8d\xe7\x81\xaf\xf0\x9f\x8f\xae";
    const std::u32string characters{U'a', 0x14d, 0x706f, 0x1f3ee};
    CHECK(decode_utf8(bytes) == characters);
    CHECK(encode_utf8(characters) == bytes);
}

TEST_CASE("each byte of broken UTF-8 is replaced, and what follows is kept", "[base]") {
    for (const std::string broken :
         {"\x80", "\xe7\x81", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
        const std::u32string replacements(broken.size(), replacement_character);
        CHECK(decode_utf8(broken) == replacements);
        CHECK(decode_utf8(broken + "z") == replacements + U'z');
    }
}

TEST_CASE("a character takes the columns that a terminal gives it", "[base]") {
    CHECK(columns_of(U'\u014d') == 1); // o with a macron
    CHECK(columns_of(U'\u0304') == 0); // The macron alone
    CHECK(columns_of(U'\u706f') == 2); // A kanji
    CHECK(columns_of(U'\u093e') == 1); // A Devanagari vowel sign
    CHECK(columns_of(U'\u1161') == 0); // The vowel of a Korean syllable
}

TEST_CASE("printable text cannot steer a terminal or reorder a line", "[base]") {
    CHECK(printable("\x1b[2J\r\n\x7f") == "?[2J???");
    CHECK(printable(encode_utf8(std::u32string{0x9b, 0x202e, U'x'})) == "??x");
    CHECK(printable("Jir\xc5\x8d") == "Jir\xc5\x8d");
}

TEST_CASE("a number is decimal digits that fit, and nothing else", "[base]") {
    CHECK(parse_number("007") == 7U);
    CHECK(parse_number("18446744073709551615") == ~std::uint64_t{0});
    for (const char* bad : {"", "-1", "+1", " 1", "1x", "0x10", "18446744073709551616"}) {
        INFO(bad);
        CHECK_FALSE(parse_number(bad));
    }
}

TEST_CASE("splitting keeps empty parts, and replacing does not look at its own work", "[base]") {
    CHECK(split(",a,", ',') == std::vector<std::string_view>{"", "a", ""});
    CHECK(replaced("aba", "a", "aa") == "aabaa");
    CHECK(trimmed("\t a b\r\n") == "a b");
    CHECK(trimmed("  ").empty());
}

TEST_CASE("English is put together properly", "[base]") {
    CHECK(with_article("owl") == "an owl");
    CHECK(with_article("one-eyed boy") == "a one-eyed boy");
    CHECK(with_s("torch") == "torches");
    CHECK(with_s("parry") == "parries");
    CHECK(with_s("monkey") == "monkeys");
    CHECK(counted(1, "turn") == "1 turn");
    CHECK(counted(0, "turn") == "0 turns");
    CHECK(listed(std::vector<std::string>{"a", "b", "c"}, "or") == "a, b or c");
    CHECK(listed({}).empty());
}

TEST_CASE("a near miss gets a suggestion, and a wild one gets the choices", "[base]") {
    constexpr std::array<std::string_view, 2> choices{"ninja", "samurai"};
    CHECK(suggestion("Samuria", choices) == " Did you mean \"samurai\"?");
    CHECK(suggestion("wizard", choices) == " Choose from ninja and samurai.");
    CHECK(suggestion("wizard", std::vector<std::string_view>(100, "ninja")).empty());
}

} // namespace andon::test
