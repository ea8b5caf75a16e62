// Where the true world is turned into what the hero may know. view/queries.hpp describes each.
#pragma once

#include "rules/core/context.hpp"
#include "view/queries.hpp"

namespace andon::game {

using rules::ReadContext;

// knowledge.cpp
/// The view is cast afresh unless it is given.
view::Knowledge gather_knowledge(const ReadContext& context,
                                 std::optional<Grid<view::CellSight>> view);
// forecasts.cpp
std::vector<view::Offer> list_offers(const ReadContext& context);
std::optional<view::Matchup> weigh_up(const ReadContext& context, Pos pos);
view::Trajectory foresee_throw(const ReadContext& context, char letter, Pos target);
/// A shape-shifter is weighed up as what it seems to be.
world::Actor as_seen(const ReadContext& context, const world::Actor& other);

// overlays.cpp
std::vector<Pos> find_watched_cells(const ReadContext& context);
std::vector<Pos> find_watched_once_alert(const ReadContext& context, Pos foe);
std::vector<view::LitCell> preview_lantern(const ReadContext& context,
                                           std::optional<Direction> beam);
std::vector<view::LitCell> try_lantern(const ReadContext& context,
                                       const std::vector<content::ItemRef>& parts, bool beam);
std::vector<view::Marker> find_markers(const ReadContext& context);
view::Trajectory foresee_spell(const ReadContext& context, content::SpellRef spell, Pos target);

// records.cpp
std::vector<view::Art> list_arts(const ReadContext& context);
std::vector<view::SkillNote> list_skills(const ReadContext& context);
view::Notebook open_notebook(const ReadContext& context);
std::vector<view::BestiaryEntry> open_bestiary(const ReadContext& context);

std::vector<view::Landmark> list_landmarks(const ReadContext& context);

// conversation.cpp
std::optional<view::Conversation> show_conversation(const ReadContext& context);

// debug_views.cpp
std::vector<std::string> describe_queues(const ReadContext& context);
std::vector<std::string> describe_occupants(const ReadContext& context);

} // namespace andon::game
