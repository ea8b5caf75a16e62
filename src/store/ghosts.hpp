// The dead who may come back: one small file for each, in the shared folder.
#pragma once

#include "store/logs/log_line.hpp"
#include "store/save/slot.hpp"
#include "view/terms.hpp"

namespace andon::store {

/// From a finished game's line in the xlogfile: removes the ghosts that it laid to rest, and leaves
/// its own if it died below ground. Safe to repeat. Throws Failure.
void settle_ghosts(const Folders& folders, const LogFields& game);

/// Throws Failure.
void rename_ghosts(const Folders& folders, std::string_view old_name, std::string_view new_name);

/// Those whom a new game may meet, no two on one level. What cannot be read is passed over.
std::vector<view::DeadHero> draw_ghosts(const Folders& folders, const content::Content& content,
                                        content::CampaignRef campaign, std::uint64_t seed);

} // namespace andon::store
