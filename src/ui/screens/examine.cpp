#include "ui/screens/examine.hpp"

#include "base/text.hpp"
#include "ui/map/aiming.hpp"
#include "ui/screens/cell_actions.hpp"
#include "ui/screens/cell_page.hpp"

namespace andon::ui {

namespace {

/// What fits above a few choices on the smallest screen.
constexpr std::size_t longest_introduction = 11;
constexpr int narrowest_text = 56;

} // namespace

bool examine_cell(MapScreen& screen, Pos pos) {
    Console& console = screen.console;
    const std::vector<Line> description = describe_cell(console.theme, screen.queries(), pos);
    ActionMenu choices = actions_at(screen, pos);
    choices.menu.title = capitalised(bearing(screen.knowledge().hero.pos, pos));
    std::vector<Line>& shown = choices.menu.introduction = description;
    while (shown.size() > 1 && (wrap(shown, narrowest_text).size() > longest_introduction ||
                                shown.back().text.empty() || shown.back().style.bold)) {
        shown.pop_back();
    }
    bool reading = false;
    if (shown.size() < description.size()) {
        choices.add({"Read on"}, [&] {
            show_pages(console, "Examine", description);
            reading = true;
        });
    }
    assign_hotkeys(choices.menu);
    return choices.run(console, screen.backdrop()) && !reading;
}

void examine(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    std::optional<Pos> pos =
        knowledge.nearest_foe() != nullptr ? knowledge.nearest_foe()->pos : knowledge.hero.pos;
    while ((pos = ask_cell(screen, {"describes it and offers what can be done", *pos})) &&
           !examine_cell(screen, *pos)) {
    }
}

} // namespace andon::ui
