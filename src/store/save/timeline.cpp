#include "store/save/timeline.hpp"

#include "base/files.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

// NetHack's masks.
constexpr int not_news = 0;
constexpr int achievement = 2;
constexpr int unique_killed = 4;

} // namespace

Progress::Progress(const game::Game& game)
    : levels_visited(game.world().player.atlas.size()), hero_level(game.world().player.level) {}

std::vector<record::Milestone> milestones_since(const Progress& before, const game::Game& game,
                                                std::span<const view::Notice> notices) {
    const Progress now{game};
    std::vector<record::Milestone> found;
    const auto note = [&](std::string text, int type) {
        const view::Knowledge& known = game.knowledge();
        found.push_back({known.calendar.turn, known.whereabouts, std::move(text), type});
    };
    for (const view::Notice& notice : notices) {
        if (const auto* milestone = std::get_if<view::Milestone>(&notice)) {
            note(milestone->text, milestone->unique_killed ? unique_killed : achievement);
        }
    }
    // The rules tell of a new place, but not of each level in it.
    if (now.levels_visited > before.levels_visited && found.empty()) {
        note("arrived", not_news);
    }
    if (now.hero_level > before.hero_level) {
        note(fmt::format("reached level {}", now.hero_level), not_news);
    }
    if (const auto& ending = game.world().ending) {
        note(ending->cause, ending->fate == view::Fate::won ? achievement : not_news);
    }
    return found;
}

std::vector<record::Milestone> read_timeline(const std::string& journal_path) {
    const std::string bytes = read_start(journal_path, largest_journal);
    std::vector<record::Milestone> timeline;
    try {
        for (JournalReader reader{bytes}; const std::optional<Record> each = reader.next();) {
            if (const auto* milestone = std::get_if<record::Milestone>(&*each)) {
                timeline.push_back(*milestone);
            }
        }
    } catch (const Damaged&) {
        return {};
    }
    return timeline;
}

} // namespace andon::store
