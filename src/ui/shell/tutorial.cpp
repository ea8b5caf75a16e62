#include "ui/shell/tutorial.hpp"

#include "ui/map/map_screen.hpp"
#include "ui/shell/play.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::LessonGoal;

constexpr int lesson_rows = 6;

/// What the hero has done since a lesson began.
struct Progress {
    bool picked_up = false;
    bool overcame = false;

    void observe(std::span<const view::Fact> facts) {
        for (const view::Fact& fact : facts) {
            if (const auto* taken = fact.as<view::fact::ItemTaken>()) {
                picked_up = picked_up || taken->who.is_hero;
            } else if (const auto* death = fact.as<view::fact::Died>()) {
                overcame = overcame || death->for_hero;
            } else if (fact.as<view::fact::Spared>() != nullptr) {
                overcame = true;
            }
        }
    }
};

bool is_learnt(LessonGoal goal, Pos mark, const view::Knowledge& knowledge, Progress progress) {
    const view::HeroSheet& hero = knowledge.hero;
    const bool lit = std::ranges::any_of(hero.pack, &view::CarriedItem::lit);
    if (hero.pos.x > mark.x) {
        return true;
    }
    switch (goal) {
    case LessonGoal::arrived:
        return hero.pos == mark;
    case LessonGoal::picked_up:
        return progress.picked_up;
    case LessonGoal::lit:
        return lit;
    case LessonGoal::unlit:
        return !lit;
    case LessonGoal::yielded:
        return std::ranges::count(knowledge.creatures, view::Attitude::yielded,
                                  &view::SeenCreature::attitude) > 0;
    case LessonGoal::overcame:
        return progress.overcame;
    case LessonGoal::healed:
        return hero.hp >= hero.max_hp;
    }
    return false;
}

void tell(Console& console, const std::string& title, std::vector<std::string> paragraphs) {
    for (std::string& paragraph : paragraphs) {
        paragraph = console.keys().filled_in(paragraph);
    }
    show_story(console, {title, std::move(paragraphs)});
}

} // namespace

bool play_tutorial(Console& console, view::Session& session, const content::Tutorial& tutorial) {
    tell(console, "The tutorial", tutorial.plan.opening);
    MapScreen screen{console, session};
    screen.banner_rows = lesson_rows;
    int number = 0;
    for (const content::Lesson& lesson : tutorial.plan.lessons) {
        ++number;
        const Pos mark = tutorial.mark_of(lesson).value_or(Pos{});
        screen.beacon = lesson.until == LessonGoal::arrived ? std::optional{mark} : std::nullopt;
        Progress progress;
        screen.on_facts = [&](std::span<const view::Fact> facts) { progress.observe(facts); };
        screen.should_stop = [&] {
            return is_learnt(lesson.until, mark, screen.knowledge(), progress);
        };
        while (!screen.should_stop()) {
            screen.banner = {
                {fmt::format("{} of {}: {}", number, tutorial.plan.lessons.size(), lesson.title),
                 console.theme.strong(Colour::yellow)},
                {console.keys().filled_in(lesson.text), console.theme.colour(Colour::cyan)}};
            if (!take_command(screen)) {
                return false;
            }
            if (const auto& ending = screen.knowledge().ending) {
                return ending->fate == view::Fate::died &&
                       choose(console, screen.backdrop(),
                              {"You died",
                               {{"Begin again"}, {"Leave the tutorial"}},
                               "Here that costs nothing. In a real game it is the end."}) == 0U;
            }
        }
    }
    tell(console, "The tutorial is done", tutorial.plan.closing);
    return false;
}

} // namespace andon::ui
