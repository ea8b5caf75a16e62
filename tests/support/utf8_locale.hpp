// The widths of characters, and their bytes, depend on the locale.
#pragma once

#include <clocale>
#include <string>

namespace andon::test {

struct Utf8Locale {
    std::string before = std::setlocale(LC_CTYPE, nullptr);
    bool is_set = std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr;

    ~Utf8Locale() { std::setlocale(LC_CTYPE, before.c_str()); }
};

} // namespace andon::test
