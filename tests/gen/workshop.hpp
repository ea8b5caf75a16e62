// A bench for the generator: the game's terrain, monsters and items, with the test's own
// steps, vaults, prefabs and cards in place of the game's.
#pragma once

#include "content/load/reader.hpp"
#include "gen/generator.hpp"

namespace andon::test {

using Rows = std::vector<std::string>;

/// The words of a drawing, one to a row.
Rows rows(const std::string& drawing);

class Workshop {
public:
    /// The place "cave" has three levels and no budgets.
    Workshop();

    content::Content content;
    content::RecipeDef materials; ///< The common wall and floor.
    std::uint64_t seed = 1;
    int depth = 1;

    view::LevelKey key() const { return {content.find<content::PlaceDef>("cave"), depth}; }
    content::PlaceDef& place() {
        return content.table<content::PlaceDef>().defs[key().place.index];
    }

    /// Replaces every definition of one kind. Each stands under its [key], vaults too.
    template <class Def>
    void define(const std::string& text) {
        const content::TomlNode root = content::parse_toml(text, "test");
        const content::Reader reader{content, "test"};
        content::Table<Def>& table = content.table<Def>();
        table.keys.clear();
        for (const content::TomlNode& entry : reader.table_of(root)) {
            table.keys.push_back(entry.key);
        }
        std::ranges::sort(table.keys);
        table.defs.assign(table.keys.size(), {});
        for (const content::TomlNode& entry : reader.table_of(root)) {
            reader.read(entry, table.defs[table.find(entry.key).index], {});
        }
    }

    /// Gives every level of the place this recipe.
    void set_recipe(const std::string& text);

    /// Runs steps, written as in a recipe, on a level of solid wall whose edge is kept.
    gen::Draft build(int width, int height, const std::string& steps) const;
    /// Runs them on a drawing in the common glyphs, in which `<` is a way in.
    gen::Draft alter(const std::string& drawing, const std::string& steps = "") const;

    Rows picture(const gen::Draft& draft) const;
    std::vector<Pos> cells_of(const gen::Draft& draft, std::string_view terrain) const;
    int count(const gen::Draft& draft, std::string_view terrain) const;
    bool is_one_piece(const gen::Draft& draft) const;
    Grid<int> walk_from(const gen::Draft& draft, Pos from) const;

private:
    gen::Draft run(gen::Draft draft, const std::string& steps) const;
};

} // namespace andon::test
