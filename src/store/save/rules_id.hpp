// Commands replay only under the rules and the content that they were played with.
#pragma once

#include "content/content.hpp"

namespace andon::store {

struct Rules {
    content::SharedContent content;
    std::uint64_t id = 0;
    std::string version; ///< For logs and morgues.
    bool modded = false; ///< The content plays otherwise than what was installed.
};

/// Of the rules' version, and the content that bears on play.
std::uint64_t rules_id(const content::Content& content);
/// Whether a journal or a save that carries this id may be played on under these rules.
bool is_played_by(const Rules& rules, std::uint64_t id, unsigned format);

} // namespace andon::store
