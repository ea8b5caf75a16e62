// What comes back from a command: whether it was taken, and what the hero perceived meanwhile.
#pragma once

#include "base/fields.hpp"
#include "content/look.hpp"

namespace andon::view {

/// A warning is something to stop and read: it ends travel, rest and the like.
/// Danger is likely death, and the only message that waits for a key.
enum class Tone { plain, speech, good, warning, harm, danger };
constexpr auto names_of(Tone /*tag*/) {
    return names("plain", "speech", "good", "warning", "harm", "danger");
}

/// Its text may hold weathered words: show it through `weathered` in view/weathering.hpp.
struct Message {
    std::string text;
    Tone tone = Tone::plain;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, text, tone); }
};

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
    std::vector<Notice> notices;
};

/// Rests on known facts alone, and changed nothing.
struct Refused {
    std::string reason;
};

/// Changed nothing; the same command will be taken if it is sent again, confirmed.
struct NeedsConfirming {
    std::string question;
};

using Reply = std::variant<Accepted, Refused, NeedsConfirming>;

} // namespace andon::view
