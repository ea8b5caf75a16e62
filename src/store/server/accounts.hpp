// Which name belongs to which SSH key. A key has one name, for good, and a name has one key.
#pragma once

#include "store/save/slot.hpp"

#include <optional>
#include <string>

namespace andon::store {

/// Escaped, it must fit in a file name. OpenSSH's have 50.
inline constexpr std::size_t longest_fingerprint = 80;

/// Nothing on a first visit.
std::optional<std::string> name_of_key(const Folders& folders, std::string_view fingerprint);

/// Returns why not, if the name cannot be had. A key that has a name already keeps that one.
std::optional<std::string> claim_name(const Folders& folders, std::string_view fingerprint,
                                      std::string_view name);

} // namespace andon::store
