// What people say and sell, and the words that need explaining.
#pragma once

#include "content/script.hpp"

namespace andon::content {

struct Choice {
    std::string text;
    Requirement requirement;
    Acts then;
    std::string to;        ///< Without one, the talk ends.
    std::string once;      ///< A flag that choosing it sets, and that hides it from then on.
    std::string otherwise; ///< Why it cannot be said, if it is to be shown though its tests fail.

    void describe(auto& schema) {
        schema.need("say", text, cosmetic);
        requirement.describe(schema);
        schema.may("then", then);
        schema.may("to", to);
        schema.may("once", once);
        schema.may("otherwise", otherwise, any_words);
    }
};

struct Node {
    std::string text;
    QuestRef about; ///< Whose cast fills {name}, {target} and {place}.
    std::vector<Choice> choices;

    void describe(auto& schema) {
        schema.need("text", text, cosmetic);
        schema.may("about", about);
        schema.may("choices", choices);
    }
};

struct DialogueDef {
    static constexpr std::string_view noun = "dialogue";
    static constexpr std::string_view source = "data/dialogue";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string title;            ///< For when there is no speaker.
    std::vector<Branch> openings; ///< The first that holds. With none, there is nothing to say.
    std::map<std::string, Node> nodes;

    void describe(auto& schema) {
        schema.may("title", title, cosmetic);
        schema.need("openings", openings);
        schema.need("nodes", nodes);
    }
};

struct ShopDef {
    static constexpr std::string_view noun = "shop";
    static constexpr std::string_view source = "data/shops";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name;
    std::vector<Stock> stock; ///< Drawn afresh at each restocking.
    int restock_turns = 1440;

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("stock", stock);
        schema.may("restock_turns", restock_turns, positive);
    }
};

struct TermDef {
    static constexpr std::string_view noun = "term";
    static constexpr std::string_view source = "data/glossary";
    static constexpr Bearing bearing = Bearing::none;
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string word;
    std::string meaning;

    void describe(auto& schema) {
        schema.need("word", word);
        schema.need("meaning", meaning);
    }
};

} // namespace andon::content
