#include "ui/shell/book_screen.hpp"

#include "base/text.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Content;
using view::Book;
using view::Chapter;

struct Section {
    std::string title;
    Page page;
    int filled = 0;
    int total = 0;

    /// Returns `is_filled`.
    bool tick(bool is_filled) {
        ++total;
        filled += is_filled ? 1 : 0;
        return is_filled;
    }
};

Section tales(const Theme& theme, const Content& content, const Book& book) {
    Section section{"Tales met", {theme}};
    for (const content::TaleRef ref : content.all<content::TaleDef>()) {
        const content::TaleDef& tale = content[ref];
        if (!tale.is_great() || !section.tick(book.has(Chapter::tales, content.key(ref)))) {
            continue;
        }
        const bool laid = book.has(Chapter::laid, content.key(ref));
        section.page.heading(tale.title + (laid ? ", laid to rest" : ""),
                             laid ? Colour::green : Colour::yellow);
        for (const std::string& paragraph : tale.story) {
            section.page.add(theme.as_read(paragraph));
        }
        section.page.add(tale.rule, theme.colour(Colour::cyan));
        section.page.add(laid ? theme.as_read(tale.rest) : "", theme.colour(Colour::tan));
    }
    return section;
}

Section woken(const Theme& theme, const Content& content, const Book& book) {
    Section section{"Things that woke", {theme}};
    for (const content::QualityRef ref : content.all<content::QualityDef>()) {
        if (content[ref].wakes && section.tick(book.has(Chapter::woken, content.key(ref)))) {
            section.page.heading(capitalised(content[ref].name));
            section.page.add(content[ref].description);
        }
    }
    return section;
}

/// Those not yet done are listed too: each is a trick worth knowing.
Section feats(const Theme& theme, const Content& content, const Book& book) {
    Section section{"Feats", {theme}};
    for (const content::FeatRef ref : content.all<content::FeatDef>()) {
        const bool done = section.tick(book.has(Chapter::feats, content.key(ref)));
        section.page.heading(content[ref].name + (done ? ", done" : ""),
                             done ? Colour::green : Colour::yellow);
        section.page.add(content[ref].description);
        for (const content::OriginDef& origin : content.table<content::OriginDef>().defs) {
            section.page.add(origin.opened_by == ref ? "It opens the " + origin.name + "." : "",
                             theme.colour(Colour::cyan));
        }
    }
    return section;
}

Section puzzles(const Theme& theme, const Content& content, const Book& book) {
    Section section{"Puzzles solved", {theme}};
    for (const content::VaultDef& map : content.puzzles) {
        if (section.tick(book.has(Chapter::puzzles, map.puzzle->title))) {
            section.page.add(map.puzzle->title);
        }
    }
    return section;
}

Section best_games(const Theme& theme, const Content& content, const Book& book) {
    Section section{"Best games", {theme}};
    for (const auto& [whose, best] : book.best) {
        const auto campaign = content.find<content::CampaignDef>(whose.first);
        const bool is_named = campaign && !content[campaign].name.empty();
        section.page.heading(
            fmt::format("{}, {}", is_named ? content[campaign].name : "Andon 1.0", whose.second));
        section.page.add(fmt::format("{}: {}, {}.", best.points, best.name, best.cause));
    }
    return section;
}

} // namespace

void show_book(Console& console, const Content& content, const Book& book) {
    const Theme& theme = console.theme;
    const std::array sections{tales(theme, content, book), woken(theme, content, book),
                              feats(theme, content, book), puzzles(theme, content, book),
                              best_games(theme, content, book)};
    Menu menu{.title = "The book of tales",
              .preamble = book.hardest_win < 0
                              ? "A win will open the first of the harder tellings."
                              : fmt::format("You have won at telling {}, of {}.", book.hardest_win,
                                            content.hardest_telling())};
    for (const Section& section : sections) {
        menu.entries.push_back(
            {.label = section.title,
             .aside =
                 section.total > 0 ? fmt::format("{} of {}", section.filled, section.total) : ""});
    }
    assign_hotkeys(menu);
    while (const auto chosen = choose(console, blank, menu)) {
        const Section& section = sections.at(menu.start = *chosen);
        show_pages(console, section.title,
                   section.page.lines.empty() ? std::vector<Line>{{"These pages are still blank."}}
                                              : section.page.lines);
    }
}

} // namespace andon::ui
