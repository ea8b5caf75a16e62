#include "view/summary.hpp"

#include "base/text.hpp"

#include "view/names.hpp"
#include <fmt/core.h>

namespace andon::view {

std::vector<std::string> summarise_run(const Knowledge& knowledge) {
    const HeroSheet& hero = knowledge.hero;
    const content::Content& content = *knowledge.content;
    const Statistics& tally = knowledge.statistics;
    std::vector<std::string> lines{
        fmt::format("{}, a level {} {}{}.", hero.name, hero.level,
                    content[content[hero.role].body].look.name,
                    knowledge.ending ? ", " + knowledge.ending->cause : ""),
        fmt::format("{}, on day {}, with {} still burning.", knowledge.whereabouts,
                    knowledge.calendar.day, counted(knowledge.calendar.lanterns, "lantern")),
        ""};
    if (const std::string terms = name_terms(content, knowledge.terms); !terms.empty()) {
        lines.insert(lines.end() - 1, terms + ".");
    }
    if (const std::string build = name_build(knowledge); !build.empty()) {
        lines.insert(lines.end() - 1, "Bearing " + build + ".");
    }
    const auto figure = [&](std::string_view label, int value) {
        lines.push_back(fmt::format("{:<20}{:>7}", label, value));
    };
    figure("Score", knowledge.score);
    figure("Turns", knowledge.calendar.turn);
    figure("Turns in darkness", tally.turns_in_darkness);
    figure("Times seen", tally.times_seen);
    figure("Foes killed", tally.kills);
    figure("Foes spared", tally.spared);
    figure("Surprise blows", tally.surprise_blows);
    figure("Damage dealt", tally.damage_dealt);
    figure("Damage taken", tally.damage_taken);
    figure("Mon", hero.money);
    return lines;
}

std::vector<std::string> score_table(std::span<const ScoreEntry> scores) {
    if (scores.empty()) {
        return {"No game has been finished yet."};
    }
    std::vector<std::string> lines{"     Score  Turns"};
    for (const ScoreEntry& entry : scores) {
        lines.push_back(fmt::format(
            "{:>2}. {:>6} {:>6}  {}, {}{}, {}{}", lines.size(), entry.points, entry.turns,
            entry.name, entry.role, entry.terms.empty() ? "" : " (" + entry.terms + ")",
            entry.cause, entry.build.empty() ? "" : ", bearing " + entry.build));
    }
    return lines;
}

} // namespace andon::view
