#include "ui/screens/character_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/wording.hpp"
#include "ui/screens/travel_screens.hpp"
#include "view/summary.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Content;

std::string span_of_time(int turns) {
    constexpr int hour = 60;
    return turns < 2 * hour ? counted(turns, "turn") : counted(turns / hour, "hour");
}

void add_gear(Page& page, const view::Knowledge& knowledge) {
    const Content& content = *knowledge.content;
    std::vector<std::string> worn;
    std::vector<const view::CarriedItem*> belt;
    for (const view::CarriedItem& item : knowledge.hero.pack) {
        if (item.worn) {
            content[item.looks_like].gadget ? belt.push_back(&item) : worn.push_back(item.name);
        }
    }
    page.add(worn.empty() ? "" : "You bear " + listed(worn) + ".");
    page.heading(fmt::format("Belt: {} of {} slots", belt.size(), content.tuning.magic.belt_slots));
    page.add(belt.empty() ? "Clockwork gadgets go here." : "");
    for (const view::CarriedItem* item : belt) {
        page.add(fmt::format(
            "{}, {}. {}", capitalised(item->name),
            item->rewinding > 0 ? "rewinding for " + counted(item->rewinding, "turn") : "wound",
            narration::describe_item(content, content[item->looks_like])));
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

std::string state_of(const view::QuestNote& note, bool pursued) {
    if (note.result) {
        return note.tale ? "laid to rest" : std::string{name_of(*note.result)};
    }
    std::vector<std::string> parts;
    if (pursued) {
        parts.emplace_back("pursued");
    }
    if (note.turns_left) {
        parts.push_back(span_of_time(*note.turns_left) + " left");
    }
    return joined(parts, ", ");
}

std::string next_step(const view::QuestNote& note) {
    const bool has_stop =
        !note.text.empty() && contains(std::string_view{".!?\""}, note.text.back());
    narration::Prose prose{{note.text + (has_stop ? "" : ".")}};
    prose.add(note.objective && !note.objective->where.empty()
                  ? "Where: " + note.objective->where + "."
                  : "");
    return prose.text();
}

/// True if the hero set out.
bool show_quest(MapScreen& screen, const view::QuestNote& note, int index) {
    const Theme& theme = screen.console.theme;
    Page page{theme};
    for (const std::string& step : note.past) {
        page.add(step);
        page.lines.emplace_back();
    }
    page.add(next_step(note), theme.colour(note.result ? Colour::tan : Colour::cyan));
    if (!note.objective) {
        show_pages(screen.console, note.title, page.lines);
        return false;
    }
    const Menu menu{note.title,
                    {{"Pursue it, and set out", U's'},
                     {"Pursue it", U'p'},
                     {note.tale ? "Read the tale" : "Read what has happened", U'r'}},
                    next_step(note)};
    const auto chosen = choose(screen.console, screen.backdrop(), menu);
    if (chosen == 2U) {
        show_pages(screen.console, note.title, page.lines);
    } else if (chosen && screen.act(view::action::Pursue{{index}}) && chosen == 0U) {
        pursue_objective(screen);
        return true;
    }
    return false;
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
    page.heading("In a fight");
    content::Stats stats = hero.stats;
    stats.ki = 0;
    page.add(narration::describe_prowess(stats));
    add_gear(page, knowledge);
    for (const view::ActiveCondition& condition : hero.conditions) {
        const content::ConditionDef& kind = content[condition.kind];
        page.heading(capitalised(kind.name) + (condition.turns_left > 0
                                                   ? " for " + span_of_time(condition.turns_left)
                                                   : ""),
                     kind.harmful ? Colour::red : Colour::green);
        page.add(narration::describe_condition(content, kind));
    }
    for (const content::TaleRef tale : knowledge.tales) {
        page.heading("A tale holds here: " + content[tale].title, Colour::purple);
        page.add(content[tale].rule);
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

void show_quests(MapScreen& screen) {
    const Theme& theme = screen.console.theme;
    for (Menu menu;;) {
        const view::Knowledge& knowledge = screen.knowledge();
        const std::vector<view::QuestNote> log = screen.queries().quest_log();
        menu.title = fmt::format("Quests and tales: {} lit",
                                 counted(knowledge.calendar.lanterns, "lantern"));
        menu.entries.clear();
        for (const view::QuestNote& note : log) {
            const bool pursued =
                note.objective && knowledge.aim && note.objective->text == knowledge.aim->text;
            menu.entries.push_back(
                {(note.tale   ? "Tale: "
                  : note.side ? "Errand: "
                              : "") +
                     note.title,
                 0,
                 (note.tale && !note.result ? (*knowledge.content)[note.tale].rule + " " : "") +
                     next_step(note),
                 note.result ? theme.quiet()
                 : note.tale ? theme.colour(Colour::purple)
                             : theme.colour(pursued ? Colour::cyan : Colour::plain),
                 state_of(note, pursued)});
        }
        letter(menu);
        const auto chosen = choose(screen.console, screen.backdrop(), menu);
        if (!chosen || show_quest(screen, log[*chosen], static_cast<int>(*chosen))) {
            return;
        }
        menu.start = *chosen;
    }
}

} // namespace andon::ui
