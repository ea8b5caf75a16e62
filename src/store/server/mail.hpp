// Spectators' mail, which they or dgamelaunch append to a file as `SENDER:TEXT` lines.
#pragma once

#include "store/save/slot.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace andon::store {

inline constexpr std::size_t most_letters_at_once = 5;
inline constexpr std::size_t longest_letter = 160; ///< In characters, with its sender.

/// As messages that are safe to show. Of a flood, only the last few.
std::vector<std::string> parse_mail(std::string_view spool);

/// For letters from the lobby's watchers.
std::string mailbox_of(const Folders& folders, std::string_view name);
/// Throws Failure.
void send_mail(const std::string& mailbox, std::string_view sender, std::string_view text);

/// Empties the file. It never waits or fails: mail that cannot be had now is left for later.
std::vector<std::string> collect_mail(const std::string& path);

} // namespace andon::store
