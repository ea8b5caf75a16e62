// The book of tales: what a player has met and done, over all their games. It holds keys, so that
// it outlasts any change of content.
#pragma once

#include "content/content.hpp"

#include <set>

namespace andon::view {

enum class Chapter { tales, laid, woken, puzzles, feats, lessons };
constexpr auto names_of(Chapter /*tag*/) {
    return names("tales", "laid", "woken", "puzzles", "feats", "lessons");
}

struct BestGame {
    int points = 0;
    std::string name;
    std::string cause;
};

struct Book {
    std::set<std::pair<Chapter, std::string>> entries;
    std::map<std::pair<std::string, std::string>, BestGame> best; ///< By campaign and class.
    int hardest_win = -1;                                         ///< Its telling.

    bool has(Chapter chapter, const std::string& key) const {
        return entries.contains({chapter, key});
    }
    bool has_a_game() const { return !best.empty(); }
    bool opens(const content::Content& content, content::OriginRef origin) const {
        const content::FeatRef feat = content[origin].opened_by;
        return feat ? has(Chapter::feats, content.key(feat)) : has_a_game();
    }
    int hardest_open(const content::Content& content) const {
        return std::min(hardest_win + 1, content.hardest_telling());
    }
};

} // namespace andon::view
