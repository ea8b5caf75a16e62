#include "gen/workshop.hpp"

#include "gen/steps/steps.hpp"
#include "support/surroundings.hpp"

#include <sstream>

namespace andon::test {

Rows rows(const std::string& drawing) {
    std::istringstream in{drawing};
    Rows found;
    for (std::string row; in >> row;) {
        found.push_back(row);
    }
    return found;
}

Workshop::Workshop() : content(*game_content()) {
    define<content::CardDef>("");
    define<content::VaultDef>("");
    define<content::PrefabDef>("");
    content.table<content::QuestDef>() = {};
    place().levels.resize(3, place().levels.front());
    place().budgets.clear();
    place().flights = 1;
    materials.wall = content.tuning.legend.at('#').terrain;
    materials.floor = content.tuning.legend.at('.').terrain;
}

void Workshop::set_recipe(const std::string& text) {
    define<content::RecipeDef>("[test]\nwall = 'wall'\nfloor = 'floor'\n" + text);
    place().levels.assign(3, content.find<content::RecipeDef>("test"));
}

gen::Draft Workshop::build(int width, int height, const std::string& steps) const {
    gen::Draft draft{{0, 0, width, height}, materials.wall};
    for (const Pos pos : draft.area()) {
        draft.kept[pos] = draft.area().on_edge(pos) ? marked : unmarked;
    }
    return run(std::move(draft), steps);
}

gen::Draft Workshop::alter(const std::string& drawing, const std::string& steps) const {
    const content::Drawing drawn{rows(drawing)};
    gen::Draft draft{drawn.area(), materials.wall};
    for (const Pos pos : draft.area()) {
        draft.terrain[pos] = content.tuning.legend.at(drawn[pos]).terrain;
        if (drawn[pos] == '<') {
            draft.stairs.push_back({pos, key()});
        }
    }
    return run(std::move(draft), steps);
}

gen::Draft Workshop::run(gen::Draft draft, const std::string& steps) const {
    const content::Reader reader{content, "test"};
    std::vector<content::Step> list;
    reader.read(reader.table_of(content::parse_toml("steps = [" + steps + "]", "test")).front(),
                list, {});
    Rng rng{seed};
    const world::RunPlan whole;
    for (const content::Step& step : list) {
        gen::run_step({content, materials, key(), seed, rng, draft, draft.area(), whole}, step);
    }
    return draft;
}

Rows Workshop::picture(const gen::Draft& draft) const {
    Rows drawn(draft.area().height);
    for (const Pos pos : draft.area()) {
        drawn[pos.y] += content[draft.terrain[pos]].look.glyph;
    }
    return drawn;
}

std::vector<Pos> Workshop::cells_of(const gen::Draft& draft, std::string_view terrain) const {
    const auto wanted = content.find<content::TerrainDef>(terrain);
    std::vector<Pos> cells;
    for (const Pos pos : draft.area()) {
        if (draft.terrain[pos] == wanted) {
            cells.push_back(pos);
        }
    }
    return cells;
}

int Workshop::count(const gen::Draft& draft, std::string_view terrain) const {
    return static_cast<int>(cells_of(draft, terrain).size());
}

bool Workshop::is_one_piece(const gen::Draft& draft) const {
    return gen::open_areas(content, draft.terrain).size() == 1;
}

Grid<int> Workshop::walk_from(const gen::Draft& draft, Pos from) const {
    return distance_map(gen::hero_walking(content, draft.terrain), {&from, 1});
}

} // namespace andon::test
