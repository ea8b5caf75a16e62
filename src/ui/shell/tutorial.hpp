// The tutorial: a drawn map played under the ordinary rules, with a lesson shown below it that
// moves on as the player does what it says.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/queries.hpp"

namespace andon::ui {

enum class LessonGoal { arrived, picked_up, lit, unlit, yielded, overcame, healed };
constexpr auto names_of(LessonGoal /*tag*/) {
    return names("arrived", "picked_up", "lit", "unlit", "yielded", "overcame", "healed");
}

struct Lesson {
    std::string title;
    std::string text;
    LessonGoal until = LessonGoal::arrived;
    Pos mark; ///< The lesson is over once the hero is east of this, whatever else.
};

struct Tutorial {
    content::VaultDef map;
    content::ClassRef role;
    std::vector<std::string> opening;
    std::vector<Lesson> lessons;
    std::vector<std::string> closing;
};

/// From the data/ and maps/ under a folder. Throws Failure as "file:line: cause".
Tutorial load_tutorial(const content::Content& content, const std::string& folder);

/// True if the hero died, and the player would like to begin again. Throws HungUp.
bool play_tutorial(Console& console, view::Session& session, const Tutorial& tutorial);

} // namespace andon::ui
