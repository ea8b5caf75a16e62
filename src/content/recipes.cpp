#include "content/recipes.hpp"

namespace andon::content {

namespace {
constexpr std::string_view side_letters = "NESW";
} // namespace

char side_letter(Direction side) {
    return side_letters[static_cast<std::size_t>(side) / 2];
}

std::optional<std::vector<PrefabCall>> parse_prefab_calls(std::string_view codes) {
    std::vector<PrefabCall> calls;
    EnumSet<Direction> sides;
    for (const char letter : codes) {
        if (const std::size_t side = side_letters.find(letter); side != std::string_view::npos) {
            sides.add(straight_directions[side]);
        } else if (letter >= 'a' && letter <= 'z') {
            calls.push_back({sides, letter});
            sides = {};
        } else if (letter != ' ' || !sides.empty()) {
            return std::nullopt;
        }
    }
    return sides.empty() ? std::optional{calls} : std::nullopt;
}

} // namespace andon::content
