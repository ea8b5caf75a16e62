// Which rules these are.
#pragma once

namespace andon::rules {

/// Raise it by hand whenever the same commands and content would play out otherwise, and record
/// the golden journals again (docs/developing/saves.md). Their test fails until you do.
inline constexpr unsigned rules_version = 6;

} // namespace andon::rules
