#include "ui/shell/tutorial.hpp"

#include "ui/map/map_screen.hpp"
#include "ui/shell/play.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace fact = view::fact;
using content::LessonGoal;

constexpr int lesson_rows = 6;

/// Whether a fact is the deed that a lesson asks for.
bool fulfils(LessonGoal goal, const view::Fact& each, const content::Content& content) {
    const auto by_hero = [](const auto* deed) { return deed != nullptr && deed->who.is_hero; };
    const auto* death = each.as<fact::Died>();
    const bool overcame =
        (death != nullptr && death->for_hero) || each.as<fact::Spared>() != nullptr;
    switch (goal) {
    case LessonGoal::picked_up:
        return by_hero(each.as<fact::ItemTaken>());
    case LessonGoal::used:
        return by_hero(each.as<fact::ItemUsed>()) &&
               each.as<fact::ItemUsed>()->handling == fact::Handling::apply;
    case LessonGoal::doused:
        return by_hero(each.as<fact::Operated>()) &&
               content[each.as<fact::Operated>()->terrain].light.has_value();
    case LessonGoal::cast:
        return by_hero(each.as<fact::SpellCast>());
    case LessonGoal::dazzled:
        // It cannot be asked for once the fight is over.
        return each.as<fact::Dazzled>() != nullptr || each.as<fact::Yielded>() != nullptr ||
               overcame;
    case LessonGoal::yielded:
    case LessonGoal::overcame:
        return overcame;
    default:
        return false;
    }
}

/// Whether things stand as a lesson asks.
bool is_so(LessonGoal goal, Pos mark, const view::Knowledge& knowledge) {
    const view::HeroSheet& hero = knowledge.hero;
    const bool lit = std::ranges::any_of(hero.pack, &view::CarriedItem::lit);
    switch (goal) {
    case LessonGoal::read:
        return true;
    case LessonGoal::arrived:
        return hero.pos == mark;
    case LessonGoal::lit:
        return lit;
    case LessonGoal::unlit:
        return !lit;
    case LessonGoal::aimed:
        return knowledge.lantern() != nullptr && knowledge.lantern()->lit &&
               knowledge.lantern()->beam;
    case LessonGoal::yielded:
        return std::ranges::count(knowledge.creatures, view::Attitude::yielded,
                                  &view::SeenCreature::attitude) > 0;
    case LessonGoal::healed:
        return hero.hp >= hero.max_hp;
    case LessonGoal::rested:
        return hero.hp >= hero.max_hp && hero.ki >= hero.stats.ki;
    default:
        return false;
    }
}

/// One lesson, from when it is put up until it is learnt or skipped.
class Teacher {
public:
    Teacher(MapScreen& screen, const content::Lesson& lesson, Pos mark)
        : screen_(screen), lesson_(lesson), mark_(mark) {}

    /// False if the player has left, or the hero has met an end.
    bool teach(const std::string& heading) {
        const Console& console = screen_.console;
        screen_.beacon = lesson_.until == LessonGoal::arrived ? std::optional{mark_} : std::nullopt;
        screen_.on_facts = [&](std::span<const view::Fact> facts) { observe(facts); };
        screen_.should_stop = [&] { return is_learnt(); };
        screen_.allows = [&](const view::Action& action) { return allows(action); };
        const auto put_up = [&](const std::string& tail) {
            screen_.banner = {
                {heading + tail, console.theme.strong(Colour::yellow)},
                {console.keys().filled_in(lesson_.text), console.theme.colour(Colour::cyan)}};
        };
        // One that asks for nothing more must still be read.
        if (is_learnt()) {
            put_up("   --more-- (Enter)");
            while (!is_dismissal(screen_.await_key())) {
            }
        }
        while (!is_learnt()) {
            put_up("");
            if (!take_command(screen_) || screen_.knowledge().ending) {
                return false;
            }
        }
        return true;
    }

private:
    void observe(std::span<const view::Fact> facts) {
        done_ = done_ || std::ranges::any_of(facts, [&](const view::Fact& each) {
                    return fulfils(lesson_.until, each, *screen_.knowledge().content);
                });
    }

    bool is_learnt() const {
        return done_ || screen_.knowledge().hero.pos.x > mark_.x ||
               is_so(lesson_.until, mark_, screen_.knowledge());
    }

    bool allows(const view::Action& action) {
        const view::Knowledge& knowledge = screen_.knowledge();
        if (lesson_.until == LessonGoal::climbed &&
            std::holds_alternative<view::action::Climb>(action) &&
            knowledge.terrain(knowledge.hero.pos)->is(content::TerrainTrait::stairs)) {
            done_ = true;
            return false;
        }
        const auto* step = std::get_if<view::action::Step>(&action);
        const Pos to = step != nullptr ? knowledge.hero.pos + step->way : knowledge.hero.pos;
        if (to.x <= mark_.x || !knowledge.terrain(to)->is_walkable() ||
            knowledge.creature_at(to) != nullptr) {
            return true;
        }
        done_ = confirm(screen_.console, screen_.backdrop(),
                        "The lesson under the map is not finished. Skip it?");
        return false;
    }

    MapScreen& screen_;
    const content::Lesson& lesson_;
    Pos mark_;
    bool done_ = false;
};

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
        Teacher teacher{screen, lesson, tutorial.mark_of(lesson).value_or(Pos{})};
        if (!teacher.teach(fmt::format("{} of {}: {}", ++number, tutorial.plan.lessons.size(),
                                       lesson.title))) {
            const auto& ending = screen.knowledge().ending;
            return ending && ending->fate == view::Fate::died &&
                   choose(console, screen.backdrop(),
                          {"You died",
                           {{"Begin again"}, {"Leave the tutorial"}},
                           "Here that costs nothing. In a real game it is the end."}) == 0U;
        }
    }
    tell(console, "The tutorial is done", tutorial.plan.closing);
    return false;
}

} // namespace andon::ui
