#include "ui/screens/quest_screen.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/durations.hpp"
#include "narration/wording.hpp"
#include "ui/screens/travel_screens.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

std::string state_of(const view::Knowledge& knowledge, const view::QuestNote& note, bool pursued) {
    if (note.result && note.tale) {
        return note.result == content::Result::done ? "laid to rest" : "left alone";
    }
    if (note.result || note.on_offer) {
        return note.result ? std::string{name_of(*note.result)} : "on offer";
    }
    std::vector<std::string> parts;
    if (pursued) {
        parts.emplace_back("pursued");
    }
    if (note.turns_left) {
        parts.push_back(narration::span_of_time(knowledge, *note.turns_left) + " left");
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

MenuEntry entry_for(const Theme& theme, const view::Knowledge& knowledge,
                    const view::QuestNote& note, bool pursued) {
    const content::Content& content = *knowledge.content;
    MenuEntry entry{.label = note.title,
                    .detail = next_step(note),
                    .style = theme.colour(pursued ? Colour::cyan : Colour::plain),
                    .aside = state_of(knowledge, note, pursued)};
    if (note.tale) {
        entry.label.insert(0, "Tale: ");
        entry.style = theme.colour(Colour::purple);
    } else if (note.side) {
        entry.label.insert(0, "Errand: ");
    }
    if (note.result) {
        entry.style = theme.quiet();
    } else if (note.tale) {
        entry.detail.insert(0, content[note.tale].rule + " ");
    }
    return entry;
}

/// True if the hero set out, or chose a tale.
bool show_quest(MapScreen& screen, const view::QuestNote& note, int index) {
    const Theme& theme = screen.console.theme;
    Page page{theme};
    for (const std::string& step : note.past) {
        page.add(theme.as_read(step));
        page.lines.emplace_back();
    }
    page.add(next_step(note), theme.colour(note.result ? Colour::tan : Colour::cyan));
    if (note.on_offer) {
        show_pages(screen.console, note.title, page.lines);
        const Menu menu{note.title, {{"Have this one told", U't'}, {"Not yet", U'n'}}};
        return choose(screen.console, screen.backdrop(), menu) == 0U &&
               screen.act(view::action::Pursue{{index}});
    }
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
                note.objective && knowledge.aim && note.objective->task == knowledge.aim->task;
            menu.entries.push_back(entry_for(theme, knowledge, note, pursued));
        }
        assign_hotkeys(menu);
        const auto chosen = choose(screen.console, screen.backdrop(), menu);
        if (!chosen || show_quest(screen, log[*chosen], static_cast<int>(*chosen))) {
            return;
        }
        menu.start = *chosen;
    }
}

} // namespace andon::ui
