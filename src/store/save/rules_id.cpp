#include "store/save/rules_id.hpp"

#include "base/hash.hpp"
#include "rules/core/version.hpp"

namespace andon::store {

namespace {

/// Andon 1.0.0 made its id from a checksum of its sources, which cannot be worked out again.
constexpr std::uint64_t first_release_id = 0xda53204b38e21359;
constexpr std::uint64_t first_release_digest = 0xc3cd1cf7df87bc47;

} // namespace

std::uint64_t rules_id(const content::Content& content) {
    const std::uint64_t id = mix(rules::rules_version, content.digest);
    return id == mix(1, first_release_digest) ? first_release_id : id;
}

bool is_played_by(const Rules& rules, std::uint64_t id, unsigned format) {
    // Any other id in format 1 is 1.0.0 with some mod. There is no telling which, but every move
    // is checked as it is played.
    const bool unknown_mod = format == 1 && id != first_release_id && rules.id != first_release_id;
    return id == rules.id || (unknown_mod && rules::rules_version == 1);
}

} // namespace andon::store
