#include "content/load/checks/mentions.hpp"

#include "base/search.hpp"

namespace andon::content {

namespace {

/// Keys that name a definition without putting one into the game.
constexpr auto asking_keys =
    names("if", "unless", "after", "with", "far_from", "passes_for", "as", "launcher", "offering",
          "site", "takes", "teller", "side_quests", "opened_by");

/// Gathers mentions while it follows a value and its TOML side by side. It is also the schema.
class Walker {
public:
    Walker(Mentions& found, const Spot& spot, bool brings = true)
        : found_(found), spot_(spot), brings_(brings) {}

    template <class T>
    void walk(T& value) const {
        note(value);
        if constexpr (is_instance<T, std::optional>) {
            if (value) {
                walk(*value);
            }
        } else if constexpr (is_instance<T, std::variant>) {
            std::visit([this](auto& each) { this->walk(each); }, value);
        } else if constexpr (MapLike<T>) {
            for (auto& entry : value) {
                Walker{found_, entry_spot(entry.first), brings_}.walk(entry.second);
            }
        } else if constexpr (ListLike<T>) {
            std::size_t index = 0;
            for (auto& element : value) {
                Walker{found_, element_spot(index++), brings_}.walk(element);
            }
        } else if constexpr (std::is_same_v<T, Stage>) {
            // Its target and item are what the hero must find.
            may("then", value.then);
            may("ways", value.ways);
        } else if constexpr (requires { value.describe(*this); } && !std::is_same_v<T, act::Take>) {
            value.describe(*this);
        }
    }

    template <class T>
    void may(std::string_view key, T& value, Bounds /*bounds*/ = {}) const {
        Walker{found_, spot_.at(key), brings_ && !contains(asking_keys, key)}.walk(value);
    }
    template <class T>
    void need(std::string_view key, T& value, Bounds /*bounds*/ = {}) const {
        may(key, value);
    }
    void check(bool /*holds*/, std::string_view /*key*/, std::string_view /*otherwise*/) const {}

private:
    template <class Key>
    Spot entry_spot(const Key& key) const {
        Spot spot = spot_;
        if constexpr (std::is_same_v<Key, char> || std::is_same_v<Key, std::string>) {
            spot.node = spot_.at(std::string{key}).node;
        }
        return spot;
    }

    Spot element_spot(std::size_t index) const {
        Spot spot = spot_;
        const auto* list = spot.node->as<TomlNode::List>();
        if (list != nullptr && index < list->size()) {
            spot.node = &(*list)[index];
        }
        return spot;
    }

    void note(const Band& band) const { found_.bands.push_back({band, spot_}); }
    void note(const Stock& stock) const { found_.stocks.push_back({stock, spot_}); }
    void note(const act::Give& give) const { note(Stock{.item = give.item, .make = give.make}); }
    void note(const Dice& dice) const { found_.dice.push_back({dice, spot_}); }
    void note(const Act& act) const { found_.acts.push_back({act, spot_}); }
    void note(const LegendEntry& entry) const {
        if (entry.item) {
            note(Stock{.item = entry.item, .count = entry.count, .make = entry.make});
        }
    }
    template <class Def>
    void note(const Ref<Def>& ref) const {
        if (ref && brings_) {
            found_.brings[spot_.owner].push_back(id_of(ref));
        }
    }
    template <class T>
    void note(const T& /*other*/) const {}

    Mentions& found_;
    Spot spot_;
    bool brings_;
};

/// Takes a copy, because `describe` is not const.
template <class Def>
void gather(Mentions& found, Def def, const Source& source, DefId owner) {
    Walker{found, {&source, &source.node, owner}}.walk(def);
}

} // namespace

Spot Spot::at(std::string_view inner) const {
    const auto* table = node->as<TomlNode::Table>();
    const auto is_it = [&](const TomlNode& entry) { return entry.key == inner; };
    const TomlNode* written = table != nullptr ? find_where(*table, is_it) : nullptr;
    return {source, written != nullptr ? written : node, owner, inner};
}

void Spot::fail(std::string_view cause) const {
    fail_at(source->file, node->line, cause);
}

Spot stage_spot(const Source& quest, std::string_view stage) {
    return Spot{&quest, &quest.node}.at("stages").at(stage);
}

Mentions mentions_in(const Content& content, const Sources& sources, const Source& rules) {
    Mentions found;
    gather(found, content.tuning, rules, {});
    content.each_table([&]<class Def>(const Table<Def>& table) {
        for (const Ref<Def> ref : table.refs()) {
            gather(found, content[ref], source_of(content, sources, ref), id_of(ref));
        }
    });
    return found;
}

Mentions mentions_in(const VaultDef& map, const Source& source) {
    Mentions found;
    gather(found, map, source, {VaultDef::noun});
    return found;
}

} // namespace andon::content
