#include "ui/map/panel_lists.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/effect_profile.hpp"
#include "narration/demeanour.hpp"
#include "ui/map/map_view.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;
using view::Awareness;
using view::Knowledge;

/// The cells on which the hero's beam spoils a foe's aim. By day there are none.
std::vector<Pos> cells_in_beam(const view::Queries& queries) {
    const Knowledge& knowledge = queries.knowledge();
    const view::CarriedItem* lantern = knowledge.lantern();
    std::vector<Pos> cells;
    if (lantern == nullptr || !lantern->lit || !lantern->beam || knowledge.creatures.empty()) {
        return cells;
    }
    for (const view::LitCell& cell : queries.lantern_preview(knowledge.hero.facing)) {
        const view::CellSight sight = knowledge.sight.at(cell.pos);
        if (cell.brightness == view::Brightness::bright &&
            sight.brightness == view::Brightness::bright && sight.kind != view::LightKind::sun) {
            cells.push_back(cell.pos);
        }
    }
    return cells;
}

Line creature_tag(const Theme& theme, const Knowledge& knowledge,
                  const view::SeenCreature& creature, bool in_beam) {
    if (creature.witness) {
        return {"witness", theme.strong(Colour::orange)};
    }
    if (creature.attitude == view::Attitude::yielded) {
        return {"yields", theme.colour(Colour::green)};
    }
    if (creature.attitude == view::Attitude::hostile) {
        if (in_beam) {
            return {"in beam", theme.colour(Colour::green)};
        }
        const view::Brightness light = knowledge.sight.at(creature.pos).brightness;
        // One word, to leave room for the name.
        constexpr std::array words{"dark", "dim", "bright"};
        return {words.at(static_cast<std::size_t>(light)), theme.colour(light_colour(light))};
    }
    return {creature.servant ? "yours" : "", theme.colour(Colour::green)};
}

bool looks_about(const view::SeenCreature& creature) {
    return creature.awareness != Awareness::asleep && creature.awareness != Awareness::hunting;
}

std::string_view state_of(const view::SeenCreature& creature, Pos hero) {
    if (creature.inert) {
        return "still";
    }
    if (creature.winds_up) {
        return "winding up";
    }
    return narration::is_retreating(creature, hero) ? "retreating" : name_of(creature.awareness);
}

Line odds_line(const Theme& theme, const std::optional<view::Odds>& odds) {
    if (!odds) {
        return {};
    }
    if (odds->most_damage == 0) {
        return {"immune", theme.colour(Colour::orange)};
    }
    return {fmt::format("hit {}%", odds->hit), theme.quiet()};
}

/// A condition of its that will hurt others when it runs out.
const content::ConditionDef* fuse_of(const content::Content& content,
                                     const view::SeenCreature& creature) {
    for (const content::ConditionRef condition : creature.conditions) {
        const content::EffectProfile at_end =
            profile(content, content[condition].reactions, content::Trigger::ends);
        if (!content[condition].harmful && (at_end.damage || at_end.danger_radius)) {
            return &content[condition];
        }
    }
    return nullptr;
}

int rows_for(const view::SeenCreature& creature) {
    if (creature.attitude != view::Attitude::hostile) {
        return 1;
    }
    return 2 + (looks_about(creature) ? 1 : 0) + (creature.health < 100 ? 1 : 0);
}

std::string noun_of(const std::string& name) {
    const std::string head = name.substr(0, name.find(" of "));
    return head.substr(head.rfind(' ') + 1);
}

/// The noun mostly tells one foe from another: "soldier" for "unmourned soldier". If it does not,
/// the name is better cut short.
std::string fitted_name(const Knowledge& knowledge, const std::string& name, int room) {
    const auto shares_noun = [&](const view::SeenCreature& other) {
        return other.name != name && noun_of(other.name) == noun_of(name);
    };
    return width_of(name) <= room || std::ranges::any_of(knowledge.creatures, shares_noun)
               ? name
               : noun_of(name);
}

void draw_lamps_needed(PanelColumn& column, const Theme& theme, const content::CreatureDef& kind) {
    if (const auto* lamps = content::first_of<content::test::Lamps>(kind.vulnerable.all)) {
        column.line({"needs " + counted(lamps->value, "lit lamp"), theme.colour(Colour::orange)},
                    {}, 2);
    }
}

void draw_creature(PanelColumn& column, const Theme& theme, const view::Queries& queries,
                   const view::SeenCreature& creature, bool in_beam, bool is_spectator) {
    const Knowledge& knowledge = queries.knowledge();
    const content::CreatureDef& kind = (*knowledge.content)[creature.looks_like];
    const Line tag = creature_tag(theme, knowledge, creature, in_beam);
    column.entry(kind.look.glyph, style_of(theme, knowledge, creature),
                 {fitted_name(knowledge, creature.name, column.width() - width_of(tag.text) - 3)},
                 tag);
    if (creature.attitude != view::Attitude::hostile) {
        return;
    }
    const Style style = theme.colour(awareness_colour(creature.awareness));
    const std::string state{state_of(creature, knowledge.hero.pos)};
    const std::optional<view::Odds> odds =
        queries.matchup(creature.pos).value_or(view::Matchup{}).yours;
    column.line({state, theme.is_painted() ? theme.colour(Colour::white) : style},
                odds_line(theme, odds), 2);
    if (theme.is_painted()) {
        column.underlay(theme, creature.health, 100, awareness_colour(creature.awareness), 2);
    }
    if (const content::ConditionDef* fuse = fuse_of(*knowledge.content, creature);
        fuse != nullptr && !is_spectator) {
        column.long_line({capitalised(fuse->name) + "!", theme.strong(Colour::red)});
    }
    if (looks_about(creature)) {
        column.line({fmt::format("facing {}", name_of(creature.facing)), style}, {}, 2);
    }
    if (creature.health < 100 && !theme.is_painted()) {
        column.line({theme.lettering() == Lettering::spoken
                         ? fmt::format("health {}%", creature.health)
                         : bar(theme, creature.health, 100, 8),
                     theme.colour(health_colour(creature.health))},
                    {}, 2);
    }
}

} // namespace

bool draw_creature_list(PanelColumn& column, const Theme& theme, const view::Queries& queries,
                        bool is_spectator) {
    std::vector<view::SeenCreature> creatures = queries.knowledge().creatures;
    std::stable_partition(creatures.begin(), creatures.end(), [](const view::SeenCreature& each) {
        return each.attitude != view::Attitude::peaceful || each.witness;
    });
    const std::vector<Pos> beam = is_spectator ? std::vector<Pos>{} : cells_in_beam(queries);
    for (std::size_t index = 0; index < creatures.size(); ++index) {
        if (column.rows_left() <= rows_for(creatures[index]) && index + 1 < creatures.size()) {
            column.line({fmt::format("and {} more", creatures.size() - index), theme.quiet()});
            return false;
        }
        draw_creature(column, theme, queries, creatures[index],
                      contains(beam, creatures[index].pos), is_spectator);
        if (creatures[index].proof && !is_spectator) {
            draw_lamps_needed(column, theme,
                              (*queries.knowledge().content)[creatures[index].looks_like]);
        }
    }
    return true;
}

void draw_thing_list(PanelColumn& column, const Theme& theme, const Knowledge& knowledge) {
    struct Thing {
        int remoteness;
        const content::Look* look;
        char32_t glyph;
    };
    std::vector<Thing> things;
    for (const Pos pos : knowledge.sight.area()) {
        const content::TerrainDef* terrain = knowledge.sees(pos) ? knowledge.terrain(pos) : nullptr;
        if (terrain != nullptr && terrain->is(content::TerrainTrait::feature)) {
            things.push_back({squared_distance(pos, knowledge.hero.pos), &terrain->look,
                              theme.ground_glyph(terrain->look.glyph)});
        }
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        if (!knowledge.sees(pos)) {
            continue;
        }
        for (const view::RememberedItem& item : pile) {
            const content::Look& look = (*knowledge.content)[item.looks_like].look;
            things.push_back({squared_distance(pos, knowledge.hero.pos), &look,
                              static_cast<char32_t>(look.glyph)});
        }
    }
    std::ranges::stable_sort(things, {}, &Thing::remoteness);
    std::vector<Thing> nearest;
    for (const Thing& thing : things) {
        if (std::ssize(nearest) < column.rows_left() &&
            std::ranges::count(nearest, thing.look, &Thing::look) == 0) {
            nearest.push_back(thing);
        }
    }
    // By name, so that the list holds still while the hero walks among them.
    std::ranges::stable_sort(
        nearest, {}, [](const Thing& thing) -> std::string_view { return thing.look->name; });
    for (const Thing& thing : nearest) {
        column.entry(thing.glyph, theme.colour(thing.look->colour),
                     {thing.look->name, theme.quiet()});
    }
}

} // namespace andon::ui
