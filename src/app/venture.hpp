// What kind of game is asked for, and so where it is saved and how it begins.
#pragma once

#include "app/stage.hpp"
#include "view/book.hpp"

namespace andon::app {

struct Venture {
    content::CampaignRef campaign;
    store::Mode mode = store::Mode::normal;
};

struct SavedGame {
    std::string name;
    std::string label;
    Venture venture;
};

/// The games that the title and the lobby offer.
struct Ventures {
    explicit Ventures(const Launch& launch);

    Venture usual;
    Venture night;
    Venture contest;
};

store::Venue venue_of(const Launch& launch);
bool is_contest(const content::Content& content, const Venture& venture);
/// The road, the short campaign and the contest each have a shelf of saves.
store::Folders folders_for(const Launch& launch, const Venture& venture);
/// With a name, only that player's.
std::vector<SavedGame> saved_games(const Launch& launch, std::string_view name = "");
/// As the flags have it. Without --campaign, a name's only game under way is the one meant.
Venture venture_asked_for(const Launch& launch, std::string_view name);

view::Book open_book(const Launch& launch, std::string_view name);
/// Nothing is lost but a tick in the book if it cannot be written.
void note_in_book(const Launch& launch, std::string_view name, view::Chapter chapter,
                  const std::string& key);

struct NewGame {
    game::Setup setup;
    store::Mode mode = store::Mode::normal;
};

/// Asks whatever the flags leave open, unless there is a last game to go by. Nothing on Esc.
std::optional<NewGame> plan_new_game(Stage& stage, const std::string& name, const Venture& venture,
                                     const std::optional<game::Setup>& last);

} // namespace andon::app
