#include "ui/screens/arts_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/wording.hpp"
#include "ui/map/aiming.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

void aim_and_cast(MapScreen& screen, content::SpellRef spell) {
    const content::SpellDef& kind = (*screen.knowledge().content)[spell];
    std::optional<Pos> target = screen.knowledge().hero.pos;
    if (kind.aim != content::Aim::self) {
        target = ask_target(
            screen, "uses " + kind.look.name,
            [&](Pos pos) { return screen.queries().trajectory(spell, pos); }, kind.burst);
    }
    if (target) {
        screen.act(view::action::Cast{spell, *target});
        // The foe will have moved, so the aim is taken afresh.
        screen.repeat_last = [&screen, spell] { aim_and_cast(screen, spell); };
    }
}

void show_skill(MapScreen& screen, const view::SkillNote& note) {
    const content::Content& content = *screen.knowledge().content;
    const content::SkillDef& skill = content[note.skill];
    const Theme& theme = screen.console.theme;
    ActionMenu choices{{capitalised(skill.name)}};
    Page page{theme};
    for (int index = 0; index < std::ssize(skill.ranks); ++index) {
        const content::Rank& rank = skill.ranks[index];
        page.add(fmt::format("Rank {} ({}). {}", index + 1,
                             index < note.rank ? "yours" : fmt::format("level {}", rank.level),
                             narration::describe_rank(content, rank)),
                 index < note.rank ? theme.colour(Colour::green) : Style{});
    }
    page.add(note.obstacle.value_or(""), theme.colour(Colour::orange));
    choices.menu.introduction = page.lines;
    if (!note.obstacle) {
        choices.add({fmt::format("Spend a point on rank {}", note.rank + 1), U's'},
                    [&] { screen.act(view::action::Learn{note.skill}); });
    }
    for (const content::Rank& rank : skill.ranks) {
        for (const content::SpellRef art : rank.arts) {
            const content::SpellDef& spell = content[art];
            choices.add(
                {.label = "Read about " + spell.look.name, .aside = fmt::format("{} ki", spell.ki)},
                [&, art] {
                    show_pages(screen.console, capitalised(content[art].look.name),
                               std::array{Line{narration::describe_spell(content, content[art])}});
                });
        }
    }
    choices.add({"Back"}, [] {});
    choices.run(screen.console, screen.backdrop());
}

/// Each one that branches from another comes straight after it.
std::vector<view::SkillNote> as_a_tree(const content::Content& content,
                                       std::vector<view::SkillNote> notes) {
    std::ranges::stable_sort(notes, {}, [&](const view::SkillNote& note) {
        const content::SkillRef parent = content[note.skill].after;
        return std::pair{parent ? parent : note.skill, static_cast<bool>(parent)};
    });
    return notes;
}

} // namespace

void cast(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    const content::Content& content = *knowledge.content;
    const Theme& theme = screen.console.theme;
    const std::vector<view::Art> arts = screen.queries().arts();
    if (arts.empty()) {
        screen.say(screen.console.keys().filled_in(
            "You know no art yet. {skills} shows the skills that open them."));
        return;
    }
    ActionMenu choices{
        {fmt::format("Arts: you have {} of {} ki", knowledge.hero.ki, knowledge.hero.stats.ki)}};
    for (const view::Art& art : arts) {
        const content::SpellDef& spell = content[art.spell];
        MenuEntry entry{.label = capitalised(spell.look.name),
                        .detail = narration::describe_spell(content, spell),
                        .style = theme.colour(spell.look.colour),
                        .aside = fmt::format("{} ki", art.cost)};
        if (art.obstacle) {
            entry.detail.insert(0, *art.obstacle + " ");
            entry.style = theme.quiet();
            entry.aside.insert(0, art.cost > knowledge.hero.ki ? "needs " : "not now  ");
            choices.add(std::move(entry), [&] { screen.say(*art.obstacle); });
        } else {
            choices.add(std::move(entry), [&] { aim_and_cast(screen, art.spell); });
        }
    }
    assign_hotkeys(choices.menu);
    choices.run(screen.console, screen.backdrop());
}

void show_skills(MapScreen& screen) {
    const content::Content& content = *screen.knowledge().content;
    for (Menu menu;;) {
        const std::vector<view::SkillNote> notes = as_a_tree(content, screen.queries().skills());
        menu.title = fmt::format("Skills: {} to spend",
                                 counted(screen.knowledge().hero.skill_points, "point"));
        const auto can_rise = [](const view::SkillNote& note) { return !note.obstacle; };
        if (const view::SkillNote* first = find_where(notes, can_rise);
            first != nullptr && menu.entries.empty()) {
            menu.start = static_cast<std::size_t>(first - notes.data());
        }
        menu.entries.clear();
        for (const view::SkillNote& note : notes) {
            const content::SkillDef& skill = content[note.skill];
            narration::Prose prose{{skill.description}};
            if (note.rank < std::ssize(skill.ranks)) {
                prose.add("Next rank: " +
                          narration::describe_rank(content, skill.ranks[note.rank]));
                prose.add(note.obstacle.value_or(""));
            }
            menu.entries.push_back(
                {.label = (skill.after ? "  " : "") + capitalised(skill.name),
                 .detail = prose.text(),
                 .style = note.obstacle ? Style{} : screen.console.theme.strong(Colour::green),
                 .aside = fmt::format("{}{} of {}", note.obstacle ? "" : "can rise  ", note.rank,
                                      skill.ranks.size())});
        }
        screen.hotkeys.assign(menu, "Skills");
        const auto chosen = choose(screen.console, screen.backdrop(), menu);
        if (!chosen) {
            return;
        }
        menu.start = *chosen;
        show_skill(screen, notes[*chosen]);
    }
}

} // namespace andon::ui
