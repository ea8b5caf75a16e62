// The screens before a game: the title, and choosing a name and a class.
#pragma once

#include "ui/widgets/dialogs.hpp"
#include "view/book.hpp"

namespace andon::ui {

namespace title {

struct Continue {
    std::size_t index = 0; ///< Among the saved games.
};
struct NewGame {};
struct Night {};
struct Contest {};
struct Tutorial {};
struct Puzzles {};
struct Scores {};
struct Replays {};
struct Quit {};

} // namespace title

using TitleChoice =
    std::variant<title::Continue, title::NewGame, title::Night, title::Contest, title::Tutorial,
                 title::Puzzles, title::Scores, title::Replays, title::Quit>;

TitleChoice show_title(Console& console, const content::Content& content, const view::Book& book,
                       std::span<const std::string> saved_games);

using NameCheck = std::function<std::optional<std::string>(std::string_view)>;
std::optional<std::string> ask_name(Console& console, const std::string& suggested,
                                    const NameCheck& find_fault);
std::optional<content::ClassRef> ask_class(Console& console, const content::Content& content);

} // namespace andon::ui
