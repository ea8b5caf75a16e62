#include "ui/tutorial.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "content/load/toml_node.hpp"
#include "ui/map_screen.hpp"
#include "ui/play.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::TomlNode;

constexpr int lesson_rows = 6;

/// One table of the lessons' file.
struct Fields {
    const TomlNode& node;
    const std::string& file;

    [[noreturn]] void fail(std::string_view key, const std::string& cause) const {
        content::fail_at(file, (find(key) != nullptr ? *find(key) : node).line,
                         fmt::format("\"{}\" {}", key, cause));
    }
    const TomlNode* find(std::string_view key) const {
        const auto* table = node.as<TomlNode::Table>();
        return table != nullptr
                   ? find_where(*table, [&](const TomlNode& each) { return each.key == key; })
                   : nullptr;
    }
    template <class Kind>
    const Kind& need(const TomlNode* value, std::string_view key, std::string_view kind) const {
        if (value == nullptr || value->as<Kind>() == nullptr) {
            fail(key, fmt::format("must be given, as {}", kind));
        }
        return *value->as<Kind>();
    }
    const std::string& text(std::string_view key) const {
        return need<std::string>(find(key), key, "text");
    }
    const TomlNode::List& list(std::string_view key) const {
        return need<TomlNode::List>(find(key), key, "a list");
    }
    std::vector<std::string> texts(std::string_view key) const {
        std::vector<std::string> all;
        for (const TomlNode& each : list(key)) {
            all.push_back(need<std::string>(&each, key, "a list of texts"));
        }
        return all;
    }
    void allow_only(std::span<const std::string_view> keys) const {
        for (const TomlNode& each : need<TomlNode::Table>(&node, node.key, "a table")) {
            if (!contains(keys, each.key)) {
                fail(each.key, "is not known here." + suggestion(each.key, keys));
            }
        }
    }
};

Lesson read_lesson(const Fields& fields, const content::Drawing& drawing) {
    fields.allow_only(names("title", "text", "until", "mark"));
    const std::string until = fields.find("until") != nullptr ? fields.text("until") : "arrived";
    const auto goal = enum_named<LessonGoal>(until);
    if (!goal) {
        fields.fail("until", "names no goal." + suggestion(until, enum_names<LessonGoal>));
    }
    for (const Pos pos : drawing.area()) {
        if (fields.text("mark") == std::string{drawing[pos]}) {
            return {fields.text("title"), fields.text("text"), *goal, pos};
        }
    }
    fields.fail("mark", "must be a glyph that is drawn on the tutorial's map");
}

/// What a lesson's goal is measured against.
struct Tally {
    int overcome = 0;
    int carried = 0;

    explicit Tally(const view::Knowledge& knowledge)
        : overcome(knowledge.statistics.kills + knowledge.statistics.spared) {
        for (const view::CarriedItem& item : knowledge.hero.pack) {
            carried += item.count;
        }
    }
};

bool is_learnt(const Lesson& lesson, const view::Knowledge& knowledge, Tally at_start) {
    const view::HeroSheet& hero = knowledge.hero;
    const bool lit = std::ranges::any_of(hero.pack, &view::CarriedItem::lit);
    if (hero.pos.x > lesson.mark.x) {
        return true;
    }
    switch (lesson.until) {
    case LessonGoal::arrived:
        return hero.pos == lesson.mark;
    case LessonGoal::picked_up:
        return Tally{knowledge}.carried > at_start.carried;
    case LessonGoal::lit:
        return lit;
    case LessonGoal::unlit:
        return !lit;
    case LessonGoal::yielded:
        return std::ranges::count(knowledge.creatures, view::Attitude::yielded,
                                  &view::SeenCreature::attitude) > 0;
    case LessonGoal::overcame:
        return Tally{knowledge}.overcome > at_start.overcome;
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

Tutorial load_tutorial(const content::Content& content, const std::string& folder) {
    const std::string file = folder + "/data/tutorial.toml";
    const TomlNode root = content::parse_toml_file(file);
    const Fields fields{root, file};
    fields.allow_only(names("class", "opening", "closing", "lesson"));
    Tutorial tutorial{content::load_drawn_map(content, folder + "/maps/tutorial.toml"),
                      content.find<content::ClassDef>(fields.text("class")),
                      fields.texts("opening"),
                      {},
                      fields.texts("closing")};
    if (!tutorial.role) {
        fields.fail("class",
                    "names no class." + suggestion(fields.text("class"),
                                                   content.table<content::ClassDef>().key_views()));
    }
    for (const TomlNode& node : fields.list("lesson")) {
        tutorial.lessons.push_back(read_lesson({node, file}, tutorial.map.map));
    }
    return tutorial;
}

bool play_tutorial(Console& console, view::Session& session, const Tutorial& tutorial) {
    tell(console, "The tutorial", tutorial.opening);
    MapScreen screen{console, session};
    screen.banner_rows = lesson_rows;
    int number = 0;
    for (const Lesson& lesson : tutorial.lessons) {
        ++number;
        screen.beacon =
            lesson.until == LessonGoal::arrived ? std::optional{lesson.mark} : std::nullopt;
        screen.cuts_in = [&, at_start = Tally{screen.knowledge()}] {
            return is_learnt(lesson, screen.knowledge(), at_start);
        };
        while (!screen.cuts_in()) {
            screen.banner = {
                {fmt::format("{} of {}: {}", number, tutorial.lessons.size(), lesson.title),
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
    tell(console, "The tutorial is done", tutorial.closing);
    return false;
}

} // namespace andon::ui
