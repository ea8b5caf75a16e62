#include "app/tool/fact_json.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

/// Whatever is absent is null.
struct Writer {
    const content::Content& content;

    Json operator()(Pos pos) const { return {{"x", pos.x}, {"y", pos.y}}; }
    Json operator()(view::LevelKey level) const {
        return {{"place", (*this)(level.place)}, {"depth", level.depth}};
    }
    Json operator()(const view::Quality& quality) const { return (*this)(quality.kind); }
    Json operator()(char letter) const { return letter != 0 ? Json(std::string{letter}) : Json(); }

    Json operator()(const view::Who& who) const {
        if (!who.id) {
            return nullptr;
        }
        return {{"id", who.id.number},
                {"kind", (*this)(who.kind)},
                {"hero", who.is_hero},
                {"pos", who.kind ? (*this)(who.pos) : Json()}};
    }

    Json operator()(const view::Thing& thing) const {
        return {{"kind", (*this)(thing.kind)},
                {"count", thing.count},
                {"lit", thing.lit},
                {"qualities", (*this)(thing.qualities)},
                {"rank", thing.rank},
                {"parts", (*this)(thing.parts)}};
    }

    Json operator()(const view::Cause& cause) const {
        return {{"by", (*this)(cause.by)},
                {"means", (*this)(cause.means)},
                {"source", (*this)(cause.source)}};
    }

    /// "item.arrow".
    Json operator()(const view::Source& source) const {
        const auto name = [&]<class Def>(content::Ref<Def> ref) -> Json {
            return std::string{Def::noun} + "." + content.key(ref);
        };
        return std::visit(Overloaded{name, [](std::monostate /*none*/) { return Json(); }}, source);
    }

    template <class Def>
    Json operator()(content::Ref<Def> ref) const {
        return ref ? Json(content.key(ref)) : Json();
    }

    template <class T>
    Json operator()(const T& value) const {
        if constexpr (std::is_enum_v<T>) {
            return name_of(value);
        } else if constexpr (is_instance<T, std::optional>) {
            return value ? (*this)(*value) : Json();
        } else if constexpr (ListLike<T>) {
            Json list = Json::array();
            for (const auto& element : value) {
                list.push_back((*this)(element));
            }
            return list;
        } else {
            return value;
        }
    }
};

} // namespace

Json json_of(const content::Content& content, int turn, const view::Fact& fact) {
    Json line{{"turn", turn}, {"fact", fact.name()}};
    std::string_view names;
    std::vector<Json> values;
    fact.visit([&](auto each) {
        names = each.field_names;
        std::apply([&](const auto&... parts) { (values.push_back(Writer{content}(parts)), ...); },
                   each.parts());
    });
    for (std::size_t index = 0; const std::string_view name : split(names, ',')) {
        line[std::string{trimmed(name)}] = std::move(values[index++]);
    }
    return line;
}

} // namespace andon::app::tool
