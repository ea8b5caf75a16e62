// One line of the message log.
#pragma once

#include "base/fields.hpp"
#include "content/look.hpp"

namespace andon::view {

/// A warning is something to stop and read: it ends travel, rest and the like.
/// Danger is likely death or the first sight of a boss, and the only message that waits for a key.
enum class Tone { plain, speech, good, warning, harm, danger };
constexpr auto names_of(Tone /*tag*/) {
    return names("plain", "speech", "good", "warning", "harm", "danger");
}

/// A stretch of a message that names a creature or a thing, in bytes.
struct Subject {
    int start = 0;
    int length = 0;
    content::Colour colour = content::Colour::plain;
};

/// Its text may hold weathered words: show it through `weathered` in view/weathering.hpp.
struct Message {
    std::string text;
    Tone tone = Tone::plain;
    std::vector<Subject> subjects; ///< Not saved, since old news is shown without colour.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, text, tone); }
};

} // namespace andon::view
