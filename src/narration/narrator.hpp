// Puts perceived facts into words. It is given nothing else, so it cannot give anything away.
#pragma once

#include "content/content.hpp"
#include "view/notice.hpp"

namespace andon::narration {

/// Appends what there is to say or show of it, which for many facts is nothing.
void narrate(const content::Content& content, const view::Fact& fact,
             std::vector<view::Notice>& notices);

/// "killed by a bandit in the dark".
std::string epitaph(const content::Content& content, const view::fact::RunEnded& ending);
/// For the ledger: "Atoned with alms".
std::string reason_for(const content::Content& content, const view::fact::HonourChanged& change);
/// For the talk screen, when it opens part of the way through.
std::string_view remark_on_resuming();

} // namespace andon::narration
