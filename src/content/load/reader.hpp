// Fills a definition from TOML by walking its `describe`. Types are strict, and every fault is a
// Failure that names the file, the line and the cause.
#pragma once

#include "base/fields.hpp"
#include "content/content.hpp"
#include "content/load/toml_node.hpp"

namespace andon::content {

class Reader {
public:
    /// The content need only have its keys yet, for references to be resolved.
    Reader(const Content& content, std::string file) : content_(content), file_(std::move(file)) {}

    void read(const TomlNode& node, int& number, Bounds bounds) const;
    void read(const TomlNode& node, bool& truth, Bounds bounds) const;
    void read(const TomlNode& node, char& glyph, Bounds bounds) const;
    void read(const TomlNode& node, std::string& text, Bounds bounds) const;
    void read(const TomlNode& node, Dice& dice, Bounds bounds) const;
    void read(const TomlNode& node, Range& range, Bounds bounds) const;
    void read(const TomlNode& node, Fraction& fraction, Bounds bounds) const;
    void read(const TomlNode& node, Drawing& drawing, Bounds bounds) const;

    template <class Def>
    void read(const TomlNode& node, Ref<Def>& ref, Bounds /*bounds*/) const {
        ref = content_.find<Def>(text_of(node));
        ref = ref ? ref : content_.successor_of<Def>(text_of(node));
        if (!ref) {
            fail_unknown(node, Def::noun, content_.table<Def>().key_views());
        }
    }

    template <class Enum>
    void read(const TomlNode& node, EnumSet<Enum>& set, Bounds bounds) const {
        std::vector<Enum> members;
        read(node, members, bounds);
        for (const Enum member : members) {
            set.add(member);
        }
    }

    template <class... Kinds>
    void read(const TomlNode& node, std::variant<Kinds...>& choice, Bounds /*bounds*/) const {
        static constexpr std::array tags{Kinds::tag...};
        const std::size_t index = choose(node, tag_of(node), tags);
        select_alternative(choice, index);
        std::visit([&](auto& kind) { read_struct(node, kind, tags[index]); }, choice);
    }

    template <class T>
    void read(const TomlNode& node, T& value, Bounds bounds) const {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(choose(node, text_of(node), enum_names<T>));
        } else if constexpr (is_instance<T, std::optional>) {
            read(node, value.emplace(), bounds);
        } else if constexpr (MapLike<T>) {
            for (const TomlNode& entry : table_of(node)) {
                typename T::key_type key{};
                read(TomlNode{entry.key, entry.key, entry.line}, key, bounds);
                read(entry, value[key], bounds);
            }
        } else if constexpr (ListLike<T>) {
            value.clear();
            for (const TomlNode& element : elements_of(node)) {
                read(element, value.emplace_back(), bounds);
            }
        } else {
            read_struct(node, value, "");
        }
    }

    const TomlNode::Table& table_of(const TomlNode& node) const;
    /// A lone value stands for a list of one.
    static std::span<const TomlNode> elements_of(const TomlNode& node);

private:
    /// The schema that one definition's `describe` is given.
    class Keys {
    public:
        Keys(const Reader& reader, const TomlNode& node, std::string_view tag)
            : reader_(reader), node_(node), tag_(tag) {}

        template <class T>
        void need(std::string_view key, T& value, Bounds bounds = {}) {
            if (const TomlNode* given = claim(key, true)) {
                reader_.read(*given, value, bounds);
            }
        }
        template <class T>
        void may(std::string_view key, T& value, Bounds bounds = {}) {
            const TomlNode* given = claim(key, false);
            // A tag cannot be left out, so `true` is how it leaves its key at the default.
            const bool is_bare_tag = given != nullptr && given->key == tag_ &&
                                     !std::is_same_v<T, bool> && given->as<bool>() != nullptr &&
                                     *given->as<bool>();
            if (given != nullptr && !is_bare_tag) {
                reader_.read(*given, value, bounds);
            }
        }
        void shorthand(std::string_view key, Reactions& reactions, const auto& spelling) {
            if (const TomlNode* given = claim(key, false)) {
                auto&& keys = spelling.keys_of(reactions.emplace_back(spelling.blank()));
                reader_.read(*given, keys, {});
            }
        }

        void check(bool holds, std::string_view key, std::string_view otherwise);
        void finish() const;

    private:
        const TomlNode* find(std::string_view key) const;
        const TomlNode* claim(std::string_view key, bool required);

        const Reader& reader_;
        const TomlNode& node_;
        std::string_view tag_;
        std::vector<std::string_view> known_;
        /// Held back, because a misspelt key is the likelier cause and the more useful message.
        std::optional<std::pair<int, std::string>> fault_;
    };

    template <class T>
    void read_struct(const TomlNode& node, T& value, std::string_view tag) const {
        Keys keys{*this, node, tag};
        value.describe(keys);
        keys.finish();
        if constexpr (requires {
                          value.item;
                          value.make;
                      }) {
            value.make += make_of_retired(node);
        }
    }

    /// Plain, unless the node names an item that is retired.
    Make make_of_retired(const TomlNode& node) const;
    const std::string& text_of(const TomlNode& node) const;
    const std::string& tag_of(const TomlNode& node) const;
    std::size_t choose(const TomlNode& node, const std::string& name,
                       std::span<const std::string_view> choices) const;
    [[noreturn]] void fail(const TomlNode& node, std::string_view cause) const;
    [[noreturn]] void fail_unknown(const TomlNode& node, std::string_view noun,
                                   std::span<const std::string_view> keys) const;

    const Content& content_;
    std::string file_;
};

} // namespace andon::content
