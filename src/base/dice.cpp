#include "base/dice.hpp"

#include "base/text.hpp"

namespace andon {

namespace {

constexpr int most_dice = 100;
constexpr int largest_number = 10'000;

std::optional<int> small_number(std::string_view text) {
    const auto number = parse_number(trimmed(text));
    return number && *number <= largest_number ? std::optional{static_cast<int>(*number)}
                                               : std::nullopt;
}

} // namespace

std::optional<Dice> Dice::parse(std::string_view text) {
    text = trimmed(text);
    const std::size_t d = text.find_first_of("dD");
    if (d == std::string_view::npos) {
        const auto value = small_number(text);
        return value ? std::optional{exactly(*value)} : std::nullopt;
    }
    const std::size_t plus = std::min(text.find_first_of("+-", d), text.size());
    const auto count = d == 0 ? 1 : small_number(text.substr(0, d));
    const auto sides = small_number(text.substr(d + 1, plus - d - 1));
    const auto bonus = plus == text.size() ? 0 : small_number(text.substr(plus + 1));
    if (!count || !sides || !bonus || *count > most_dice || *sides < 1) {
        return std::nullopt;
    }
    return Dice{*count, *sides, text.substr(plus).starts_with('-') ? -*bonus : *bonus};
}

int Dice::roll(Rng& rng) const {
    int total = bonus;
    for (int die = 0; die < count; ++die) {
        total += rng.between(1, sides);
    }
    return total;
}

std::string range_text(int least, int most) {
    return std::to_string(least) + (least == most ? "" : "-" + std::to_string(most));
}

} // namespace andon
