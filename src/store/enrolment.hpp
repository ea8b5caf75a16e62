// How a key that is new to a server gets a name: by choosing one, or by a code from a player who
// has one. Each function throws Failure.
#pragma once

#include "store/server/accounts.hpp"

namespace andon::store {

inline constexpr int minutes_to_use_a_code = 10;

/// Takes a name or a code. Returns why not, if it cannot be had. A key that has a name keeps it.
std::optional<std::string> claim_name(const Folders& folders, std::string_view fingerprint,
                                      std::string_view typed, const ServerSettings& settings = {});

/// Lets one more key have this name, in place of any earlier code.
std::string make_key_code(const Folders& folders, std::string_view name);

} // namespace andon::store
