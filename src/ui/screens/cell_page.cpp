#include "ui/screens/cell_page.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "view/glossary.hpp"

#include <fmt/core.h>

namespace andon::ui {

std::vector<Line> describe_cell(const Theme& theme, const view::Queries& queries, Pos pos) {
    const view::Knowledge& knowledge = queries.knowledge();
    const content::Content& content = *knowledge.content;
    Page page{theme};
    if (const view::SeenCreature* creature = knowledge.creature_at(pos)) {
        const content::CreatureDef& kind = content[creature->looks_like];
        page.heading(capitalised(creature->name), kind.look.colour);
        page.add(kind.look.description);
        page.add(fmt::format(
            "{}. Health {}% of {}. {}", capitalised(narration::describe_state(content, *creature)),
            creature->health, kind.hp, narration::odds_against(queries, *creature)));
        page.add(narration::describe_nature(content, kind));
        for (const content::ConditionRef condition : creature->conditions) {
            page.add(
                capitalised(content[condition].name) + ": " +
                narration::describe_condition(content, content[condition], narration::Bearer::it));
        }
        page.add_terms(content, view::terms_in(content, kind.look));
    }
    for (const view::RememberedItem& item : knowledge.pile(pos)) {
        const content::ItemDef& kind = content[item.looks_like];
        page.heading(capitalised(item.name), kind.look.colour);
        page.add(narration::describe_seen_item(queries, item));
        page.add_terms(content, view::terms_in(content, kind.look));
    }
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    const std::string* written = find_in(knowledge.memory->inscriptions, pos);
    if (terrain == nullptr) {
        page.heading("Unknown ground", Colour::plain);
        page.add("You have not seen this place.");
    } else if (page.lines.empty() || written != nullptr || !terrain->traits.empty() ||
               !terrain->reactions.empty()) {
        page.heading(capitalised(terrain->look.name), terrain->look.colour);
        page.add(narration::describe_terrain(content, *terrain));
        page.add(written != nullptr ? "Written here: \"" + theme.as_read(*written) + "\"" : "");
        page.add_terms(content, view::terms_in(content, terrain->look));
    }
    return page.lines;
}

} // namespace andon::ui
