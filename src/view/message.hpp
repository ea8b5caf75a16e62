// One line of the message log.
#pragma once

#include "base/fields.hpp"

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

} // namespace andon::view
