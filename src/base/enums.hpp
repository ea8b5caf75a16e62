// Enums that know their names. An enum opts in with a `names_of(E)` beside it; the names serve
// data files and the screen, and their count bounds what a save may hold.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace andon {

template <class... Names>
constexpr auto names(Names... each) {
    return std::array<std::string_view, sizeof...(Names)>{each...};
}

template <class Enum>
inline constexpr auto enum_names = names_of(Enum{});

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    for (std::size_t index = 0; index < enum_names<Enum>.size(); ++index) {
        if (enum_names<Enum>[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

template <class Enum>
struct EnumSet {
    std::uint64_t bits = 0;

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            add(value);
        }
    }

    constexpr bool has(Enum value) const { return (bits & bit(value)) != 0; }
    constexpr bool has_any(EnumSet others) const { return (bits & others.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void add(Enum value) { bits |= bit(value); }
    constexpr void add_all(EnumSet others) { bits |= others.bits; }
    constexpr void remove(Enum value) { bits &= ~bit(value); }
    bool operator==(const EnumSet&) const = default;

    void flatten(auto& archive) { archive& bits; }

private:
    static constexpr std::uint64_t bit(Enum value) {
        static_assert(enum_names<Enum>.size() <= 64, "this enum has outgrown EnumSet");
        return std::uint64_t{1} << static_cast<unsigned>(value);
    }
};

} // namespace andon
