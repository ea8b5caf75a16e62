// The little statistics that reports of duels and bot games need.
#pragma once

#include <string>
#include <vector>

namespace andon::sim {

/// A share, in percent, with Wilson's 95% interval.
struct Rate {
    double percent = 0;
    double least = 0;
    double most = 100;

    /// "42.0% (35.4-48.9)"
    std::string text() const;
};

Rate rate_of(long long count, long long total);
/// Zero for no values.
int median(std::vector<int> values);

} // namespace andon::sim
