#include "ui/screens/lore_screens.hpp"

#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "view/glossary.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

void show_creature(Console& console, const content::Content& content,
                   const view::BestiaryEntry& entry) {
    const content::CreatureDef& kind = content[entry.kind];
    Page page{console.theme};
    page.add(kind.look.description);
    page.heading("Its nature");
    page.add(fmt::format("Health {}. {}", kind.hp, narration::describe_nature(content, kind)));
    page.heading("The odds");
    page.add("In light:     " + narration::describe_odds(entry.in_light));
    page.add("In darkness:  " + narration::describe_odds(entry.in_darkness));
    page.add(fmt::format("You have overcome {}.",
                         entry.overcome > 0 ? std::to_string(entry.overcome) : "none"));
    if (const auto terms = view::terms_in(content, kind.look); !terms.empty()) {
        page.heading("Words");
        page.add_terms(content, terms);
    }
    show_pages(console, capitalised(kind.look.name), page.lines);
}

} // namespace

void show_bestiary(MapScreen& screen) {
    const content::Content& content = *screen.knowledge().content;
    std::vector<view::BestiaryEntry> entries = screen.queries().bestiary();
    std::ranges::stable_sort(entries, {}, [&](const view::BestiaryEntry& entry) {
        return lower_case(content[entry.kind].look.name);
    });
    ActionMenu choices{
        {.title = "Bestiary: " + counted(static_cast<int>(entries.size()), "kind") + " met",
         .searchable = true}};
    for (const view::BestiaryEntry& entry : entries) {
        const content::Look& look = content[entry.kind].look;
        choices.add({.label = fmt::format("{} {}", look.glyph, look.name),
                     .detail = look.description,
                     .style = screen.console.theme.colour(look.colour),
                     .aside = entry.overcome > 0 ? fmt::format("{} overcome", entry.overcome) : ""},
                    [&] { show_creature(screen.console, content, entry); });
    }
    while (choices.run(screen.console, screen.backdrop())) {
    }
}

void show_glossary(MapScreen& screen) {
    const content::Content& content = *screen.knowledge().content;
    Menu menu{.title = "Glossary", .searchable = true};
    for (const content::TermDef& term : content.table<content::TermDef>().defs) {
        menu.entries.push_back({capitalised(term.word) + ": " + term.meaning});
    }
    choose(screen.console, screen.backdrop(), menu);
}

} // namespace andon::ui
