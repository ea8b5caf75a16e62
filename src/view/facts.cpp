#include "view/facts.hpp"

namespace andon::view {

Fact::Fact(const Fact& other) = default;
Fact::Fact(Fact&& other) noexcept = default;
Fact& Fact::operator=(const Fact& other) = default;
Fact& Fact::operator=(Fact&& other) noexcept = default;
Fact::~Fact() = default;

std::string_view Fact::name() const {
    return visit([](const auto& each) { return each.tag; });
}

} // namespace andon::view
