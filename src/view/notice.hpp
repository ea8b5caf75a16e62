// What comes back from a command: whether it was taken, and what the hero perceived meanwhile.
#pragma once

#include "content/look.hpp"
#include "view/facts.hpp"
#include "view/message.hpp"
#include "view/refusal.hpp"

namespace andon::view {

struct Passage {
    std::string title;
    std::vector<std::string> paragraphs;
};

/// The part of a missile's path that the hero saw.
struct Flight {
    std::vector<Pos> cells;
    char glyph = '*';
    content::Colour colour = content::Colour::plain;
};

/// The cells that the hero saw a blast or a spell cover.
struct Burst {
    std::vector<Pos> cells;
    char glyph = '*';
    content::Colour colour = content::Colour::plain;
};

/// Something worth a line in the story of the run. It is not for the screen: that has been told.
struct Milestone {
    std::string text; ///< "killed the bandit chief"
    bool unique_killed = false;
};

using Notice = std::variant<Message, Passage, Flight, Burst, Milestone>;

struct Accepted {
    std::vector<Notice> notices; ///< The narration of the facts.
    std::vector<Fact> facts;     ///< As the hero perceived them.
};

/// Rests on known facts alone, and changed nothing.
struct Refused {
    Refusal why;
    std::string reason; ///< The same, in words.
};

/// Changed nothing; the same command will be taken if it is sent again, confirmed.
struct NeedsConfirming {
    Question why;
    std::string question; ///< The same, in words.
};

using Reply = std::variant<Accepted, Refused, NeedsConfirming>;

} // namespace andon::view
