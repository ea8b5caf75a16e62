// Where the true world is turned into what the hero may know. view/queries.hpp describes each.
#pragma once

#include "rules/turn.hpp"
#include "view/queries.hpp"

namespace andon::game {

using rules::Setting;

// knowledge.cpp
/// The view is cast afresh unless it is given.
view::Knowledge gather_knowledge(const Setting& setting, std::optional<Grid<view::CellSight>> view);
// forecasts.cpp
std::vector<view::Offer> list_offers(const Setting& setting);
std::optional<view::Matchup> weigh_up(const Setting& setting, Pos pos);
view::Trajectory foresee_throw(const Setting& setting, char letter, Pos target);
std::vector<Pos> find_watched_cells(const Setting& setting);
view::Trajectory foresee_spell(const Setting& setting, content::SpellRef spell, Pos target);

// records.cpp
std::vector<view::Art> list_arts(const Setting& setting);
std::vector<view::SkillNote> list_skills(const Setting& setting);
view::Notebook open_notebook(const Setting& setting);
std::vector<view::BestiaryEntry> open_bestiary(const Setting& setting);

std::vector<view::Landmark> list_landmarks(const Setting& setting);

// conversation.cpp
std::optional<view::Conversation> show_conversation(const Setting& setting);

// debug_views.cpp
std::vector<std::string> describe_queues(const Setting& setting);
std::vector<std::string> describe_occupants(const Setting& setting);

} // namespace andon::game
