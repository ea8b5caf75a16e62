// The tutorial: a drawn map, and the lessons that are taught on it.
#pragma once

#include "base/fields.hpp"
#include "content/drawn_map.hpp"

namespace andon::content {

enum class LessonGoal {
    arrived,
    picked_up,
    lit,
    unlit,
    yielded,
    overcame,
    healed,
    read,
    used,
    aimed,
    dazzled,
    doused,
    cast,
    rested,
    climbed
};
constexpr auto names_of(LessonGoal /*tag*/) {
    return names("arrived", "picked_up", "lit", "unlit", "yielded", "overcame", "healed", "read",
                 "used", "aimed", "dazzled", "doused", "cast", "rested", "climbed");
}

struct Lesson {
    std::string title;
    std::string text;
    LessonGoal until = LessonGoal::arrived;
    char mark = ' '; ///< To go east of this glyph is to skip the lesson.

    void describe(auto& schema) {
        schema.need("title", title);
        schema.need("text", text);
        schema.may("until", until);
        schema.need("mark", mark);
    }
};

/// data/tutorial.toml.
struct LessonPlan {
    ClassRef role;
    std::vector<std::string> opening;
    std::vector<std::string> closing;
    std::vector<Lesson> lessons;

    void describe(auto& schema) {
        schema.need("class", role);
        schema.need("opening", opening);
        schema.need("closing", closing);
        schema.need("lesson", lessons);
    }
};

struct Tutorial {
    LessonPlan plan;
    VaultDef map; ///< maps/tutorial.toml.

    /// The first cell that is drawn with the lesson's mark. Loaded content always has one.
    std::optional<Pos> mark_of(const Lesson& lesson) const {
        for (const Pos pos : map.map.area()) {
            if (map.map[pos] == lesson.mark) {
                return pos;
            }
        }
        return std::nullopt;
    }

    void flatten(auto& archive) { fields(archive, plan, map); }
};

} // namespace andon::content
