#include "narration/descriptions.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/demeanour.hpp"
#include "view/names.hpp"

#include "narration/comparison.hpp"
#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Content;

constexpr std::size_t most_candidates_named = 8;

} // namespace

std::string describe_state(const Content& content, const view::SeenCreature& creature) {
    std::vector<std::string> parts{creature.servant ? "serving you"
                                                    : std::string{name_of(creature.attitude)}};
    // What the peaceful have noticed, and which way they look, is no threat to the hero.
    const bool hostile = creature.attitude == view::Attitude::hostile;
    if (hostile || creature.awareness == view::Awareness::asleep) {
        parts.emplace_back(demeanour(content, creature));
    }
    if (hostile && creature.awareness != view::Awareness::asleep) {
        parts.push_back(fmt::format("facing {}", name_of(creature.facing)));
    }
    if (creature.winds_up) {
        parts.emplace_back("about to strike");
    }
    if (creature.inert) {
        parts.emplace_back("unable to move here");
    }
    if (creature.proof) {
        parts.emplace_back("cannot be hurt here");
    }
    if (creature.witness) {
        parts.emplace_back("running to tell of you");
    }
    for (const content::ConditionRef condition : creature.conditions) {
        parts.push_back(content[condition].name);
    }
    return joined(parts, ", ");
}

std::string describe_marker(const Content& content, const view::Marker& marker) {
    const std::string who =
        marker.creature ? view::a_creature(content, *marker.creature) : "something";
    switch (marker.kind) {
    case view::MarkerKind::patrol_step:
        return fmt::format("{} will walk here in {}", who, counted(marker.turns, "step"));
    case view::MarkerKind::own_shadow:
        return fmt::format("your shadow, where {} can bite it", who);
    case view::MarkerKind::last_seen:
        return fmt::format("{} was last seen here, {} ago", who, counted(marker.turns, "turn"));
    case view::MarkerKind::shadow:
        return fmt::format("the shadow of {} shows on the paper", who);
    case view::MarkerKind::stirring:
        return fmt::format("the dead rise here in {}, unless it is lit",
                           counted(marker.turns, "turn"));
    case view::MarkerKind::fire:
        return "the fire may spread here in " + counted(marker.turns, "turn");
    case view::MarkerKind::blast:
        return "a blast will reach here in " + counted(marker.turns, "turn");
    case view::MarkerKind::strike:
        break;
    }
    return who + " is about to strike";
}

std::string odds_against(const view::Queries& queries, const view::SeenCreature& creature) {
    const auto matchup =
        creature.attitude == view::Attitude::hostile ? queries.matchup(creature.pos) : std::nullopt;
    return matchup ? describe_odds(*matchup) : "";
}

std::string describe_seen_item(const view::Queries& queries, content::ItemRef looks_like,
                               const content::Make& make, bool uncanny) {
    const Content& content = *queries.knowledge().content;
    Prose prose;
    prose.add(describe_change(queries, looks_like, make));
    prose.add(uncanny,
              "It has a quality that only use will show. The notebook lists what that may be.");
    prose.add(describe_item(content, looks_like, make));
    if (content[looks_like].is(content::ItemTrait::appearance)) {
        std::vector<std::string> kinds;
        for (const view::NotebookPage& page : queries.notebook().pages) {
            for (const view::Candidate& candidate : page.candidates) {
                if (page.appearance == looks_like && candidate.fits_marks) {
                    kinds.push_back(content[candidate.kind].look.name);
                }
            }
        }
        prose.add(kinds.empty() || kinds.size() > most_candidates_named
                      ? "The notebook shows what it may be."
                      : "It may be: " + listed(kinds, "or") + ".");
    }
    return prose.text();
}

std::string summarise_cell(const view::Queries& queries, Pos pos) {
    const view::Knowledge& knowledge = queries.knowledge();
    Prose prose;
    if (const view::SeenCreature* creature = knowledge.creature_at(pos)) {
        prose.add(fmt::format("{}: {}.", capitalised(creature->name),
                              describe_state(*knowledge.content, *creature)));
        prose.add(odds_against(queries, *creature));
        prose.add(fmt::format("It stands in {}.", name_of(knowledge.sight.at(pos).brightness)));
        return prose.text();
    }
    prose.add(pos == knowledge.hero.pos, "You.");
    if (const view::Trace* trace = find_where(
            knowledge.traces, [&](const view::Trace& each) { return each.pos == pos; })) {
        prose.add(fmt::format("You {} something here.", name_of(trace->sense)));
    }
    for (const view::Marker& marker : knowledge.markers) {
        prose.add(marker.pos == pos,
                  capitalised(describe_marker(*knowledge.content, marker)) + ".");
    }
    prose.add(knowledge.is_sneaking() && contains(queries.watched_cells(), pos),
              "You would be seen here.");
    prose.add(contains(knowledge.crossings, pos), "The bell's rings cross here.");
    for (const view::RememberedItem& item : knowledge.pile(pos)) {
        prose.add(capitalised(item.name) + ".");
    }
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    const std::string light = knowledge.sees(pos)
                                  ? fmt::format("in {}", name_of(knowledge.sight[pos].brightness))
                                  : "as you remember it";
    prose.add(terrain != nullptr ? fmt::format("{}, {}.", capitalised(terrain->look.name), light)
                                 : "Unknown ground.");
    if (const view::LevelKey* exit = find_in(knowledge.memory->exits, pos)) {
        prose.add("Leads to: " + view::level_name(*knowledge.content, *exit) + ".");
    }
    return prose.text();
}

} // namespace andon::narration
