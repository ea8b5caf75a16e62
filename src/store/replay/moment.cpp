#include "store/replay/moment.hpp"

namespace andon::store {

namespace {

constexpr char whole = 'w';
constexpr char difference = 'd';

} // namespace

std::string change_between(const std::string& before, const std::string& after) {
    if (before == after) {
        return "";
    }
    if (before.size() != after.size()) {
        return whole + after;
    }
    std::string change = difference + after;
    for (std::size_t index = 0; index < before.size(); ++index) {
        change[index + 1] = static_cast<char>(after[index] - before[index]);
    }
    return change;
}

void apply_change(std::string& part, std::string_view change) {
    if (change.starts_with(whole)) {
        part = change.substr(1);
        return;
    }
    if (!change.starts_with(difference) || change.size() != part.size() + 1) {
        throw Failure("a change does not fit what went before");
    }
    for (std::size_t index = 0; index < part.size(); ++index) {
        part[index] = static_cast<char>(part[index] + change[index + 1]);
    }
}

} // namespace andon::store
