// The daily contest: one night that is the same for all, with one scored try.
#pragma once

#include "store/save/slot.hpp"
#include "view/knowledge.hpp"

namespace andon::store {

/// Days are counted from 1970, in UTC. On a server the seed also depends on a secret, which is made
/// on first use. Throws Failure if that cannot be had.
std::uint64_t contest_seed(const Folders& folders, Venue venue, std::uint64_t day);
bool has_entered_contest(const Folders& folders, std::string_view name, std::uint64_t day);

/// A few lines to paste to a friend, which give nothing of the night away.
std::vector<std::string> contest_result(const view::Knowledge& last, std::int64_t started);

} // namespace andon::store
