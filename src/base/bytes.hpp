// A compact encoding that is the same on every machine, for the content pack and the journal.
#pragma once

#include "base/fields.hpp"

#include <string>
#include <string_view>

namespace andon {

class ByteWriter : public FieldWalker<ByteWriter> {
public:
    void leaf(const std::string& text);
    template <class Number>
    void leaf(Number number) {
        put_number(static_cast<std::int64_t>(number));
    }

    const std::string& bytes() const { return bytes_; }

private:
    void put_number(std::int64_t number);

    std::string bytes_;
};

/// Throws Failure when the bytes run out.
class ByteReader : public FieldWalker<ByteReader, true> {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    void leaf(std::string& text);
    template <class Number>
    void leaf(Number& number) {
        number = static_cast<Number>(take_number());
    }

    std::string_view take(std::size_t count);
    std::string_view rest() const { return rest_; }

private:
    std::int64_t take_number();

    std::string_view rest_;
};

template <class... Values>
std::string to_bytes(Values... values) {
    ByteWriter writer;
    fields(writer, values...);
    return writer.bytes();
}

} // namespace andon
