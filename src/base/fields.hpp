// How saved types list their fields, once, for every kind of archive: Boost's, the state hash, the
// journal and the pass that renumbers content. It needs no Boost header.
//
// A saved struct has `serialize(archive, version)`, which calls `fields`. Small values that will
// never change shape have `flatten(archive)` instead and carry no class version.
#pragma once

#include "base/enums.hpp"
#include "base/failure.hpp"

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace andon {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class T>
concept MapLike = requires {
    typename T::mapped_type;
};

template <class T>
concept ListLike = !std::is_same_v<T, std::string> && requires(T list) {
    list.emplace_back();
};

template <class Archive>
inline constexpr bool is_loading = Archive::is_loading::value;

/// A struct that has gained fields says so with `static constexpr unsigned class_version`.
template <class T>
constexpr unsigned class_version_of() {
    if constexpr (requires { T::class_version; }) {
        return T::class_version;
    } else {
        return 0;
    }
}

template <class Archive, class T>
void field(Archive& archive, T& value);

template <class Archive, class... Values>
void fields(Archive& archive, Values&... values) {
    (field(archive, values), ...);
}

/// Passes a number that must be below `limit`, and returns it.
template <class Archive>
std::size_t bounded_field(Archive& archive, std::size_t value, std::size_t limit) {
    auto number = static_cast<std::uint32_t>(value);
    archive& number;
    if (number >= limit) {
        throw Failure("a stored value is out of range");
    }
    return number;
}

template <class... Alternatives>
void select_alternative(std::variant<Alternatives...>& choice, std::size_t index) {
    std::size_t each = 0;
    ((each++ == index ? static_cast<void>(choice.template emplace<Alternatives>()) : void()), ...);
}

inline constexpr std::size_t most_stored_elements = 1U << 20U;

template <class Archive, class List>
void list_field(Archive& archive, List& list) {
    const std::size_t size = bounded_field(archive, list.size(), most_stored_elements);
    if constexpr (is_loading<Archive>) {
        // Grown as it is read, so a false length runs out of input before it runs out of memory.
        list.clear();
        while (list.size() < size) {
            field(archive, list.emplace_back());
        }
    } else {
        for (auto& element : list) {
            field(archive, element);
        }
    }
}

template <class Archive, class Map>
void map_field(Archive& archive, Map& map) {
    const std::size_t size = bounded_field(archive, map.size(), most_stored_elements);
    if constexpr (is_loading<Archive>) {
        map.clear();
        for (std::size_t index = 0; index < size; ++index) {
            typename Map::key_type key{};
            field(archive, key);
            field(archive, map[key]);
        }
    } else {
        for (auto& entry : map) {
            auto key = entry.first;
            fields(archive, key, entry.second);
        }
    }
}

template <class Archive, class T>
void field(Archive& archive, T& value) {
    if constexpr (requires { archive.intercept(value); }) {
        archive.intercept(value);
    } else if constexpr (requires { value.flatten(archive); }) {
        value.flatten(archive);
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(
            bounded_field(archive, static_cast<std::size_t>(value), enum_names<T>.size()));
    } else if constexpr (is_instance<T, std::optional>) {
        if (bounded_field(archive, value ? 1 : 0, 2) == 1) {
            field(archive, value ? *value : value.emplace());
        }
    } else if constexpr (is_instance<T, std::variant>) {
        const std::size_t index = bounded_field(archive, value.index(), std::variant_size_v<T>);
        if constexpr (is_loading<Archive>) {
            select_alternative(value, index);
        }
        std::visit([&](auto& alternative) { field(archive, alternative); }, value);
    } else if constexpr (MapLike<T>) {
        map_field(archive, value);
    } else if constexpr (ListLike<T>) {
        list_field(archive, value);
    } else if constexpr (!std::is_empty_v<T>) {
        archive& value;
    }
}

/// The base of our own archives. `Self::leaf` receives each number and string.
template <class Self, bool Loading = false>
struct FieldWalker {
    using is_loading = std::bool_constant<Loading>;

    template <class T>
    Self& operator&(T& value) {
        auto& self = static_cast<Self&>(*this);
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            self.leaf(value);
        } else {
            value.serialize(self, class_version_of<T>());
        }
        return self;
    }
};

} // namespace andon
