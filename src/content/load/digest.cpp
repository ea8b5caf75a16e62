#include "content/load/digest.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"

namespace andon::content {

namespace {

class Digester {
public:
    explicit Digester(const Content& content) : content_(content) {}

    template <class Def>
    std::uint64_t of(Ref<Def> ref, Bearing /*bearing*/) const {
        return ref ? hash_text(content_.key(ref)) : 0;
    }

    static std::uint64_t of(std::string& text, Bearing bearing) {
        return bearing == Bearing::all ? hash_text(text) : std::uint64_t{text.empty()};
    }

    std::uint64_t of(Drawing& drawing, Bearing bearing) const { return of(drawing.rows, bearing); }

    template <class T>
    std::uint64_t of(T& value, Bearing bearing) const {
        std::uint64_t hash = 0;
        if constexpr (std::is_enum_v<T>) {
            hash = hash_text(name_of(value));
        } else if constexpr (is_instance<T, std::optional>) {
            hash = value ? mix(1, of(*value, bearing)) : 0;
        } else if constexpr (is_instance<T, std::variant>) {
            hash = std::visit(
                [&](auto& each) { return mix(hash_text(each.tag), of(each, bearing)); }, value);
        } else if constexpr (MapLike<T>) {
            for (auto& entry : value) {
                auto key = entry.first;
                hash += mix(of(key, Bearing::all), of(entry.second, bearing));
            }
        } else if constexpr (ListLike<T>) {
            for (auto& element : value) {
                hash = mix(hash, of(element, bearing));
            }
        } else if constexpr (requires(Keys keys) { value.describe(keys); }) {
            hash = of_keys(value);
        } else {
            hash = hash_text(to_bytes(value));
        }
        return hash;
    }

private:
    /// The schema. A sum, so that the order in which keys are described means nothing.
    struct Keys {
        const Digester& digester;
        std::uint64_t sum = 0;

        template <class T>
        void need(std::string_view key, T& value, Bounds bounds = {}) {
            if (bounds.bearing != Bearing::none) {
                sum += mix(hash_text(key), digester.of(value, bounds.bearing));
            }
        }
        template <class T>
        void may(std::string_view key, T& value, Bounds bounds = {}) {
            need(key, value, bounds);
        }
        void check(bool /*holds*/, std::string_view /*key*/, std::string_view /*otherwise*/) {}
    };

    template <class T>
    std::uint64_t of_keys(T& value) const {
        Keys given{*this};
        value.describe(given);
        Keys defaults{*this};
        T{}.describe(defaults);
        return given.sum - defaults.sum;
    }

    const Content& content_;
};

/// The words of a sign are prose, but the notebook turns on which items share one.
std::uint64_t digest_of_signs(const std::vector<ItemDef>& items) {
    std::uint64_t hash = 0;
    for (const ItemDef& item : items) {
        const auto first = std::ranges::find(items, item.sign, &ItemDef::sign) - items.begin();
        hash = mix(hash, item.sign.empty() ? 0 : static_cast<std::uint64_t>(first) + 1);
    }
    return hash;
}

} // namespace

std::uint64_t digest_of(Content content) {
    const Digester digester{content};
    std::uint64_t hash = mix(digester.of(content.tuning, Bearing::all),
                             digest_of_signs(content.table<ItemDef>().defs));
    content.each_table([&]<class Def>(Table<Def>& table) {
        if constexpr (!requires { Def::bearing; }) {
            for (const Ref<Def> ref : table.refs()) {
                const std::uint64_t name = mix(hash_text(Def::noun), hash_text(content.key(ref)));
                hash += mix(name, digester.of(table.defs[ref.index], Bearing::all));
            }
        }
    });
    return hash;
}

} // namespace andon::content
