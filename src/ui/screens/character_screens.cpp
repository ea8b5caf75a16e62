#include "ui/screens/character_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/durations.hpp"
#include "narration/item_wording.hpp"
#include "view/summary.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Content;

void add_gear(Page& page, const view::Knowledge& knowledge) {
    const Content& content = *knowledge.content;
    std::vector<std::string> worn;
    std::vector<const view::CarriedItem*> belt;
    for (const view::CarriedItem& item : knowledge.hero.pack) {
        if (item.worn && content[item.looks_like].slot == content::Slot::belt) {
            belt.push_back(&item);
        } else if (item.worn) {
            worn.push_back(item.name);
        }
    }
    page.add(worn.empty() ? "" : "You bear " + listed(worn) + ".");
    page.heading(fmt::format("Belt: {} of {} slots", belt.size(), content.tuning.magic.belt_slots));
    page.add(belt.empty() ? "Clockwork gadgets go here." : "");
    for (const view::CarriedItem* item : belt) {
        page.add(fmt::format(
            "{}, {}. {}", capitalised(item->name),
            item->rewinding > 0 ? "rewinding for " + counted(item->rewinding, "turn") : "wound",
            narration::describe_item(content, item->looks_like, item->make)));
    }
}

void add_vows(Page& page, const view::Knowledge& knowledge) {
    const Content& content = *knowledge.content;
    std::vector<const content::DeedDef*> deeds;
    for (const content::DeedDef& deed : content.table<content::DeedDef>().defs) {
        if (deed.on && (deed.classes.empty() || contains(deed.classes, knowledge.hero.role))) {
            deeds.push_back(&deed);
        }
    }
    std::ranges::stable_sort(deeds, std::greater{}, &content::DeedDef::honour);
    page.heading("Your vows");
    page.add(content[knowledge.hero.role].vows);
    for (const content::DeedDef* deed : deeds) {
        page.add(fmt::format("{:>+4}  {}{}{}", deed->honour, deed->text,
                             deed->witnessed ? ", if a witness tells" : "",
                             deed->most ? fmt::format(" (at most {})", counted(*deed->most, "time"))
                                        : ""));
    }
}

} // namespace

void show_character(Console& console, const view::Knowledge& knowledge) {
    const Content& content = *knowledge.content;
    const view::HeroSheet& hero = knowledge.hero;
    Page page{console.theme};
    page.add(fmt::format(
        "Level {} {}. Experience {}{}.", hero.level, content[content[hero.role].body].look.name,
        hero.xp,
        hero.next_level_xp ? fmt::format(", of {} for the next level", *hero.next_level_xp) : ""));
    page.add(fmt::format("Health {} of {}. Ki {} of {}. Honour {}. {} mon.", hero.hp, hero.max_hp,
                         hero.ki, hero.stats.ki, hero.honour, hero.money));
    page.add(console.keys().filled_in("On the map, {skills} shows your skills, {ledger} your "
                                      "honour and {quests} your tasks."),
             console.theme.quiet());
    for (std::string& paragraph : view::describe_terms(content, knowledge.terms)) {
        page.add(std::move(paragraph), console.theme.colour(Colour::tan));
    }
    page.heading("In a fight");
    content::Stats stats = hero.stats;
    stats.ki = 0;
    page.add(narration::describe_stats(stats));
    add_gear(page, knowledge);
    for (const view::ActiveCondition& condition : hero.conditions) {
        const content::ConditionDef& kind = content[condition.kind];
        page.heading(capitalised(kind.name) +
                         (condition.turns_left > 0
                              ? " for " + narration::span_of_time(knowledge, condition.turns_left)
                              : ""),
                     kind.harmful ? Colour::red : Colour::green);
        page.add(narration::describe_condition(content, kind, narration::Bearer::you));
    }
    for (const content::TaleRef tale : knowledge.tales) {
        page.heading("A tale holds here: " + content[tale].title, Colour::purple);
        page.add(content[tale].rule + " " + content[tale].use);
        page.add(narration::describe_reactions(content, content[tale].reactions,
                                               narration::Bearer::you));
    }
    page.heading(
        fmt::format("This {}", content.tuning.clock.seasons[knowledge.calendar.season].name));
    for (const std::string& line : view::summarise_run(knowledge)) {
        page.add(line);
    }
    show_pages(console, hero.name, page.lines);
}

void show_ledger(Console& console, const view::Queries& queries) {
    const view::Knowledge& knowledge = queries.knowledge();
    const Theme& theme = console.theme;
    Page page{theme};
    page.add(fmt::format(
        "Your honour is {}. The shrine opens the last place at {}. It also sets prices, and "
        "a monk will always take atonement.",
        knowledge.hero.honour, knowledge.content->tuning.honour.needed));
    page.heading("The ledger, latest first");
    std::vector<view::LedgerLine> ledger = queries.ledger();
    std::ranges::reverse(ledger);
    page.add(ledger.empty() ? "Nothing yet." : "");
    for (const view::LedgerLine& line : ledger) {
        page.add(fmt::format("{:>+4}  {} (turn {})", line.change, line.reason, line.turn),
                 theme.colour(line.change < 0 ? Colour::red : Colour::green));
    }
    add_vows(page, knowledge);
    show_pages(console, "Honour", page.lines);
}

} // namespace andon::ui
