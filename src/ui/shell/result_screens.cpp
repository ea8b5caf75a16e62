#include "ui/shell/result_screens.hpp"

#include "base/text.hpp"
#include "content/effect_profile.hpp"
#include "ui/config/key_map.hpp"
#include "view/summary.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr std::size_t most_scores_shown = 99;
constexpr std::size_t last_messages_shown = 5;

std::vector<Line> last_blows(const Theme& theme, const view::Queries& queries) {
    const std::vector<view::Message> messages = queries.recent_messages();
    std::vector<Line> lines(1);
    for (const view::Message& message :
         std::span{messages}.last(std::min(messages.size(), last_messages_shown))) {
        lines.push_back({theme.as_read(message.text), theme.tone(message.tone)});
    }
    return lines;
}

} // namespace

void show_ending(Console& console, const view::Queries& queries, const std::string& address) {
    const view::Knowledge& knowledge = queries.knowledge();
    constexpr auto titles = names("Your lantern goes out", "Victory", "You turn back");
    std::vector<Line> lines = plain_lines(view::summarise_run(knowledge));
    lines.front().style = console.theme.strong(
        knowledge.ending->fate == view::Fate::won ? Colour::green : Colour::red);
    if (!address.empty()) {
        lines.insert(std::ranges::find(lines, "", &Line::text),
                     {{},
                      {"In a minute this game will be on the web:"},
                      {address, console.theme.colour(Colour::cyan)}});
    }
    if (knowledge.ending->fate == view::Fate::died) {
        const std::vector<Line> blows = last_blows(console.theme, queries);
        // After the epitaph and before the figures, so that they are on the first page.
        const auto gap = std::ranges::find(lines, "", &Line::text);
        lines.insert(gap, blows.begin(), blows.end());
    }
    std::vector<std::string> unused;
    for (const view::CarriedItem& item : knowledge.hero.pack) {
        const content::EffectProfile use =
            content::profile(*knowledge.content, (*knowledge.content)[item.looks_like].use);
        if ((use.healing || use.escapes) && knowledge.ending->fate == view::Fate::died) {
            unused.push_back(item.name);
        }
    }
    if (!unused.empty()) {
        lines.insert(lines.end(), {{}, {"You were still carrying " + listed(unused) + "."}});
    }
    show_pages(console, std::string{titles[static_cast<std::size_t>(knowledge.ending->fate)]},
               lines);
}

AfterDeath ask_after_death(Console& console) {
    const Menu menu{"What now?",
                    {{"See the scores", U's'},
                     {"Read the morgue file", U'm'},
                     {"Watch the replay", U'r'},
                     {"Try again", U't'}}};
    return static_cast<AfterDeath>(choose(console, blank, menu).value_or(0));
}

void show_scores(Console& console, const std::string& title,
                 std::span<const view::ScoreEntry> scores, std::string_view own_run) {
    const auto own = std::ranges::find(scores, own_run, &view::ScoreEntry::run);
    const std::string placing = own_run.empty() || own == scores.end()
                                    ? ""
                                    : fmt::format(": yours is number {}", own - scores.begin() + 1);
    scores = scores.first(std::min(scores.size(), most_scores_shown));
    std::vector<Line> lines = plain_lines(view::score_table(scores));
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (!own_run.empty() && scores[index].run == own_run) {
            lines[index + 1].style = console.theme.strong(Colour::yellow);
        }
    }
    show_pages(console, title + placing, lines);
}

} // namespace andon::ui
