#include "render/input_decoder.hpp"

#include "support/catch.hpp"

#include <vector>

namespace andon::render {

namespace {

/// Fed a byte at a time, as a slow line would bring them.
std::vector<Input> decoded(std::string_view bytes) {
    InputDecoder decoder;
    std::vector<Input> inputs;
    for (const char byte : bytes) {
        decoder.feed({&byte, 1});
        while (auto input = decoder.next()) {
            inputs.push_back(*input);
        }
    }
    return inputs;
}

bool is_just(std::string_view bytes, Key wanted) {
    const std::vector<Input> inputs = decoded(bytes);
    return inputs.size() == 1 && std::holds_alternative<Key>(inputs[0]) &&
           std::get<Key>(inputs[0]) == wanted;
}

} // namespace

TEST_CASE("a key is the same key in each of the forms that terminals send", "[render]") {
    CHECK(is_just("\x1b[A", key::up));
    CHECK(is_just("\x1bOA", key::up));
    CHECK(is_just("\x1b[1;2A", key::shifted(key::up)));
    CHECK(is_just("\x1b[a", key::shifted(key::up)));
    CHECK(is_just("\x1b[1~", key::home));
    CHECK(is_just("\x1bOq", U'1'));
    CHECK(is_just("\b", key::backspace));
    CHECK(is_just("\x7f", key::backspace));
}

TEST_CASE("no part of an unknown sequence is read as a key", "[render]") {
    for (const char* sequence :
         {"\x1b[15~", "\x1b[?1;2c", "\x1b[[A", "\x1bh", "\x1b]11;rgb:0/0/0\a"}) {
        CHECK(is_just(std::string{sequence} + "k", U'k'));
    }
}

TEST_CASE("a mouse press gives its button and cell, in the new form and the old", "[render]") {
    for (const char* report : {"\x1b[<2;11;5M", "\x1b[M\"+%"}) {
        const std::vector<Input> inputs = decoded(report);
        REQUIRE(inputs.size() == 1);
        CHECK(std::get<Mouse>(inputs[0]).button == key::right_click);
        CHECK(std::get<Mouse>(inputs[0]).pos == Pos{10, 4});
    }
    CHECK(std::get<Mouse>(decoded("\x1b[<65;1;1M").at(0)).button == key::wheel_down);
}

TEST_CASE("releases, drags and malformed mouse reports are swallowed", "[render]") {
    for (const char* report : {"\x1b[<0;11;5m", "\x1b[M#kk", "\x1b[<32;11;5M", "\x1b[<0;0;0M",
                               "\x1b[<0;5M", "\x1b[<M", "\x1b[<0;99999999999999999999;1M"}) {
        CHECK(is_just(std::string{report} + "k", U'k'));
    }
}

TEST_CASE("pasted text comes whole, and not as keys", "[render]") {
    const std::vector<Input> inputs = decoded("\x1b[200~hjkl\x1b[201~");
    REQUIRE(inputs.size() == 1);
    CHECK(std::get<Paste>(inputs[0]).text == "hjkl");
}

TEST_CASE("a key that could begin a sequence is still a key just after Esc", "[render]") {
    InputDecoder decoder;
    decoder.feed_after_escape("O");
    CHECK_FALSE(decoder.next());
    CHECK(std::get<Key>(decoder.give_up().value_or(Key{})) == U'O');
}

} // namespace andon::render
