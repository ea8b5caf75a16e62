#include "view/weathering.hpp"

#include "base/hash.hpp"
#include "base/rng.hpp"

#include <span>

namespace andon::view {

namespace {

bool is_letter(char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
}

/// Longer words keep their ends, which is what lets them be read.
void scramble(std::span<char> word, Rng& rng) {
    std::span<char> loose = word;
    if (word.size() == 4) {
        loose = word.subspan(1);
    } else if (word.size() > 4) {
        loose = word.subspan(1, word.size() - 2);
    }
    rng.shuffle(loose);
}

} // namespace

std::string weathered(std::string_view text, bool legible) {
    Rng rng{hash_text(text)};
    std::string shown;
    bool worn = false;
    std::size_t word = 0;
    for (const char each : text) {
        if (!is_letter(each) && worn && !legible) {
            scramble(std::span{shown}.subspan(word), rng);
        }
        if (each == weather_mark) {
            worn = !worn;
        } else {
            shown += each;
        }
        word = is_letter(each) ? word : shown.size();
    }
    return shown;
}

} // namespace andon::view
