#include "ui/map/side_panel.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/effect_profile.hpp"
#include "narration/demeanour.hpp"
#include "pilot/wayfinder.hpp"
#include "ui/config/key_map.hpp"
#include "ui/map/map_view.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;
using view::Awareness;
using view::Knowledge;

/// Writes down the panel, and drops whatever does not fit.
class Column {
public:
    Column(Frame& frame, Rect area) : frame_(frame), area_(area), y_(area.y) {}

    int width() const { return area_.width; }
    int rows_left() const { return area_.bottom() - y_ + 1; }

    /// The right-hand text keeps its room; the left is cut short if need be.
    void line(const Line& left, const Line& right = {}, int indent = 0) {
        if (rows_left() > 0) {
            const int right_width = width_of(right.text);
            frame_.write({area_.x + indent, y_},
                         shortened(left.text, width() - indent - right_width - sign(right_width)),
                         left.style);
            frame_.write({area_.right() + 1 - right_width, y_}, right.text, right.style);
        }
        ++y_;
    }

    /// As `line`, but what is too long for one runs on to a second.
    void long_line(const Line& left, const Line& right = {}) {
        const int room = width() - width_of(right.text) - sign(width_of(right.text));
        const std::vector<std::string> lines = wrap(left.text, room);
        if (lines.size() < 2) {
            line(left, right);
            return;
        }
        line({lines.front(), left.style}, right);
        line({std::string{trimmed(std::string_view{left.text}.substr(lines.front().size()))},
              left.style},
             {}, 1);
    }

    void entry(char32_t glyph, Style glyph_style, const Line& left, const Line& right = {}) {
        if (rows_left() > 0) {
            frame_.put({area_.x, y_}, glyph, glyph_style);
        }
        line(left, right, 2);
    }

    /// Lays a bar behind the last line. Anything above nothing shows, and anything short of all.
    void underlay(const Theme& theme, int value, int most, Colour colour, int indent = 0) {
        constexpr int full_strength = 48;
        constexpr int empty_strength = 14;
        const Rect row = Rect{area_.x + indent, y_ - 1, width() - indent, 1}.clipped(area_);
        const int filled = value <= 0 ? 0 : std::max(1, row.width * value / std::max(value, most));
        for (const Pos pos : row) {
            render::Cell cell = frame_[pos];
            cell.style.background =
                theme.tint(colour, pos.x - row.x < filled ? full_strength : empty_strength);
            cell.style.colour = render::legible_on(cell.style.background, cell.style.colour);
            frame_.put(pos, cell.glyph, cell.style);
        }
    }

private:
    Frame& frame_;
    Rect area_;
    int y_;
};

Colour health_colour(int percent) {
    if (percent < 30) {
        return Colour::red;
    }
    return percent < 65 ? Colour::yellow : Colour::green;
}

Colour light_colour(view::Brightness light) {
    constexpr std::array colours{Colour::blue, Colour::tan, Colour::yellow};
    return colours[static_cast<std::size_t>(light)];
}

Colour awareness_colour(Awareness awareness) {
    constexpr std::array colours{Colour::blue, Colour::grey, Colour::yellow, Colour::orange,
                                 Colour::red};
    return colours[static_cast<std::size_t>(awareness)];
}

/// The hero cannot know what is out of sight, so "unseen" is said only of foes in view, and only
/// while nothing else is heard, smelt or felt.
Line notice_line(const Theme& theme, const Knowledge& knowledge, bool ambushed) {
    Awareness worst = Awareness::calm;
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.attitude == view::Attitude::hostile &&
            (creature.after_hero || creature.awareness != Awareness::hunting)) {
            worst = std::max(worst, creature.awareness);
        }
    }
    if (ambushed && worst != Awareness::hunting) {
        return {"attacked", theme.strong(Colour::red)};
    }
    if (worst != Awareness::calm) {
        constexpr auto words = names("", "", "noticed", "sought", "seen");
        const bool hidden = knowledge.hero.hidden && worst != Awareness::hunting;
        return {std::string{hidden ? "hidden" : words[static_cast<std::size_t>(worst)]},
                theme.strong(awareness_colour(worst))};
    }
    if (knowledge.hero.hidden) {
        return {"hidden", theme.colour(Colour::green)};
    }
    if (!knowledge.traces.empty()) {
        return {knowledge.traces.front().sense == view::Sense::hearing ? "a sound" : "a smell",
                theme.colour(Colour::yellow)};
    }
    return {knowledge.nearest_foe() != nullptr ? "unseen" : "", theme.colour(Colour::green)};
}

std::string light_state(const view::CarriedItem& light, bool is_lantern) {
    if (!is_lantern) {
        return " lit";
    }
    if (light.lit) {
        return " open";
    }
    return light.turns_left > 0 ? " shut" : " empty";
}

/// "Beam north-west", or where that would not fit, "Beam NW".
std::string beam_label(Direction way, int room) {
    constexpr auto initials = names("N", "NE", "E", "SE", "S", "SW", "W", "NW");
    const std::string full = fmt::format("Beam {}", name_of(way));
    return width_of(full) < room ? full
                                 : fmt::format("Beam {}", initials[static_cast<std::size_t>(way)]);
}

void draw_light(Column& column, const Theme& theme, const Knowledge& knowledge, bool ambushed) {
    constexpr auto places = names("In darkness", "In dim light", "In the light");

    const auto brightness = static_cast<std::size_t>(knowledge.hero.light);
    column.line({std::string{places[brightness]}, theme.colour(light_colour(knowledge.hero.light))},
                notice_line(theme, knowledge, ambushed));

    const view::CarriedItem* lantern = knowledge.lantern();
    const view::CarriedItem* lit =
        find_where(knowledge.hero.pack, [](const view::CarriedItem& item) { return item.lit; });
    const view::CarriedItem* shown =
        lit != nullptr && (lantern == nullptr || !lantern->lit) ? lit : lantern;
    if (shown == nullptr) {
        column.line({"No lantern in hand", theme.colour(Colour::orange)});
        return;
    }
    const std::string fuel = (shown == lantern ? "oil " : "") + std::to_string(shown->turns_left);
    const std::string state = light_state(*shown, shown == lantern);
    std::string name = (*knowledge.content)[shown->looks_like].look.name;
    // Its state matters more than its whole name: "Lamp shut" for a shell lamp.
    if (width_of(name + state) + width_of(fuel) >= column.width()) {
        name.erase(0, name.rfind(' ') + 1);
    }
    const std::string label =
        shown->lit && shown->beam
            ? beam_label(knowledge.hero.facing, column.width() - width_of(fuel))
            : capitalised(name) + state;
    column.line(
        {label, shown->lit ? Style{} : theme.quiet()},
        {fuel, shown->turns_left <= view::low_oil ? theme.colour(Colour::orange) : theme.quiet()});
}

void draw_hero(Column& column, const Theme& theme, const Knowledge& knowledge, bool ambushed) {
    const view::HeroSheet& hero = knowledge.hero;
    const content::Content& content = *knowledge.content;
    const std::string level = fmt::format("Lv {}", hero.level);
    const std::string full_title = hero.name + ", " + content[content[hero.role].body].look.name;
    column.line({width_of(full_title) + width_of(level) < column.width() ? full_title : hero.name,
                 theme.strong(Colour::plain)},
                {level});
    const std::string health = fmt::format("HP {}/{}", hero.hp, hero.max_hp);
    const std::string ki =
        fmt::format("Ki {:>{}}/{}", hero.ki, std::to_string(hero.hp).size(), hero.stats.ki);
    const auto gauge = [&](const std::string& label, int value, int most, Colour colour) {
        if (theme.is_painted()) {
            column.line({label, theme.colour(Colour::white)});
            column.underlay(theme, value, most, colour);
            return;
        }
        const int room = column.width() - std::max(width_of(health), width_of(label)) - 1;
        column.line({label}, {bar(theme, value, most, room), theme.colour(colour)});
    };
    gauge(health, hero.hp, hero.max_hp, health_colour(hero.hp * 100 / hero.max_hp));
    if (hero.stats.ki > 0) {
        gauge(ki, hero.ki, hero.stats.ki, Colour::blue);
    }
    column.line({fmt::format("Honour {}", hero.honour)}, {fmt::format("Mon {}", hero.money)});
    draw_light(column, theme, knowledge, ambushed);
}

void draw_countdowns(Column& column, const Theme& theme, const Knowledge& knowledge) {
    const view::HeroSheet& hero = knowledge.hero;
    if (knowledge.marker_at(hero.pos, view::MarkerKind::strike) != nullptr) {
        column.line({"A blow is coming here", theme.strong(Colour::red)});
    }
    if (const view::Marker* blast = knowledge.marker_at(hero.pos, view::MarkerKind::blast)) {
        column.line({"A blast here in", theme.strong(Colour::red)}, {std::to_string(blast->turns)});
    }
    if (knowledge.marker_at(hero.pos, view::MarkerKind::fire) != nullptr) {
        column.line({"Fire is coming here", theme.strong(Colour::red)});
    }
    for (const view::Marker& marker : knowledge.markers) {
        if (marker.kind == view::MarkerKind::stirring) {
            column.line({"The dead rise in", theme.strong(Colour::purple)},
                        {std::to_string(marker.turns)});
        }
    }
    if (hero.alarm_turns > 0) {
        column.line({"Alarm", theme.colour(Colour::orange)}, {std::to_string(hero.alarm_turns)});
    }
    if (hero.unmasked_turns > 0 && hero.disguise_holds) {
        column.line({"Disguise spoilt", theme.colour(Colour::orange)},
                    {std::to_string(hero.unmasked_turns)});
    }
    if (hero.rests_quickly) {
        column.line({"Rest is quick here", theme.colour(Colour::green)});
    }
}

/// What comes and goes.
void draw_statuses(Column& column, const Theme& theme, const Knowledge& knowledge) {
    const view::HeroSheet& hero = knowledge.hero;
    const content::Content& content = *knowledge.content;
    for (const content::TaleRef tale : knowledge.tales) {
        column.long_line({content[tale].title, theme.colour(Colour::purple)});
    }
    for (const view::CarriedItem& item : hero.pack) {
        if (item.sulking > 0) {
            column.line({item.make.called + " sulks", theme.colour(Colour::orange)},
                        {std::to_string(item.sulking), theme.quiet()});
        } else if (item.worn && item.stored > 0) {
            column.line(
                {capitalised(content[item.looks_like].look.name), theme.colour(Colour::yellow)},
                {fmt::format("*{}", item.stored), theme.colour(Colour::yellow)});
        } else if (item.worn && item.rewinding > 1) {
            column.long_line(
                {capitalised(content[item.looks_like].look.name) + " ready in", theme.quiet()},
                {std::to_string(item.rewinding), theme.quiet()});
        }
    }
    if (hero.zone || hero.disguise_holds) {
        const bool holds = hero.disguise_holds.value_or(false);
        std::string disguise = "undisguised";
        if (hero.disguise_holds) {
            disguise = holds ? "disguised" : "out of place";
        }
        column.line(
            {hero.zone ? capitalised(std::string{name_of(*hero.zone)}) : "Disguise", theme.quiet()},
            {disguise, theme.colour(holds ? Colour::green : Colour::orange)});
    }
    if (hero.breath) {
        column.line({"Breath", theme.colour(Colour::cyan)}, {std::to_string(*hero.breath)});
    }
    if (hero.winded_turns > 0) {
        column.line({"Winded", theme.quiet()}, {std::to_string(hero.winded_turns)});
    }
    for (const view::ActiveCondition& condition : hero.conditions) {
        const content::ConditionDef& kind = content[condition.kind];
        column.long_line(
            {capitalised(kind.name), theme.colour(kind.harmful ? Colour::red : Colour::green)},
            {condition.turns_left > 0 ? std::to_string(condition.turns_left) : ""});
    }
}

void draw_objective(Column& column, const Console& console, const Knowledge& knowledge) {
    const Theme& theme = console.theme;
    const view::Objective* objective = knowledge.objective();
    if (objective == nullptr) {
        return;
    }
    std::vector<std::string> lines = wrap(objective->text, column.width());
    if (const auto room = static_cast<std::size_t>(std::max(2, column.rows_left() / 2));
        lines.size() > room) {
        lines.resize(room);
        lines.back() = fmt::format("... ({} for more)", console.keys().name(KeyCommand::quests));
    }
    for (const std::string& text : lines) {
        column.line({text, theme.colour(Colour::cyan)});
    }
    const view::LevelKey goal{objective->place, objective->depth};
    const bool here = goal == knowledge.level;
    const auto spot = here ? objective->goal : pilot::exit_towards(knowledge, goal);
    const Pos hero = knowledge.hero.pos;
    if (spot && spot != hero) {
        column.line({fmt::format("{} {}", counted(steps_between(hero, *spot), "step"),
                                 name_of(direction_towards(hero, *spot))),
                     theme.quiet()});
        column.line({fmt::format("{} travels there", console.keys().name(KeyCommand::travel)),
                     theme.quiet()});
    } else if (here) {
        column.line({"On this level", theme.quiet()});
    } else {
        column.line({spot ? "By these stairs" : "Find the way on", theme.quiet()});
    }
}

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

Line odds_line(const Theme& theme, const view::Queries& queries, Pos foe) {
    const auto matchup = queries.matchup(foe);
    if (!matchup || !matchup->yours) {
        return {};
    }
    if (matchup->yours->most_damage == 0) {
        return {"immune", theme.colour(Colour::orange)};
    }
    return {fmt::format("hit {}%", matchup->yours->hit), theme.quiet()};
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

/// The noun is what tells one foe from another: "soldier" for "unmourned soldier".
std::string fitted_name(const std::string& name, int room) {
    const std::string head = name.substr(0, name.find(" of "));
    return width_of(name) <= room ? name : head.substr(head.rfind(' ') + 1);
}

void draw_creature(Column& column, const Theme& theme, const view::Queries& queries,
                   const view::SeenCreature& creature, bool in_beam) {
    const Knowledge& knowledge = queries.knowledge();
    const char glyph = (*knowledge.content)[creature.looks_like].look.glyph;
    const Line tag = creature_tag(theme, knowledge, creature, in_beam);
    column.entry(glyph, style_of(theme, knowledge, creature),
                 {fitted_name(creature.name, column.width() - width_of(tag.text) - 3)}, tag);
    if (creature.attitude != view::Attitude::hostile) {
        return;
    }
    const Style style = theme.colour(awareness_colour(creature.awareness));
    const std::string state{state_of(creature, knowledge.hero.pos)};
    const Line odds = odds_line(theme, queries, creature.pos);
    column.line({state, theme.is_painted() ? theme.colour(Colour::white) : style}, odds, 2);
    if (theme.is_painted()) {
        column.underlay(theme, creature.health, 100, awareness_colour(creature.awareness), 2);
    }
    if (const content::ConditionDef* fuse = fuse_of(*knowledge.content, creature)) {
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

void draw_things(Column& column, const Theme& theme, const Knowledge& knowledge) {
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

} // namespace

void draw_side_panel(Frame& frame, const Console& console, Rect area, const view::Queries& queries,
                     const view::CarriedItem* missile, bool ambushed, bool is_spectator) {
    const Theme& theme = console.theme;
    const Knowledge& knowledge = queries.knowledge();
    Column column{frame, area};
    draw_hero(column, theme, knowledge, ambushed);
    if (missile != nullptr) {
        column.line({fmt::format("{}: {}", console.keys().name(KeyCommand::fire),
                                 (*knowledge.content)[missile->looks_like].look.name),
                     theme.quiet()},
                    {fmt::format("x{}", missile->count), theme.quiet()});
    }
    draw_countdowns(column, theme, knowledge);
    draw_statuses(column, theme, knowledge);
    if (knowledge.hero.skill_points > 0) {
        column.line({fmt::format("{}: {}", console.keys().name(KeyCommand::skills),
                                 counted(knowledge.hero.skill_points, "skill point")),
                     theme.colour(Colour::green)});
    }
    column.line({});
    // With foes about, the room is better spent on them.
    if (knowledge.nearest_foe() == nullptr && knowledge.objective() != nullptr) {
        draw_objective(column, console, knowledge);
        column.line({});
    }
    std::vector<view::SeenCreature> creatures = knowledge.creatures;
    std::stable_partition(creatures.begin(), creatures.end(), [](const view::SeenCreature& each) {
        return each.attitude != view::Attitude::peaceful || each.witness;
    });
    const std::vector<Pos> beam = is_spectator ? std::vector<Pos>{} : cells_in_beam(queries);
    for (std::size_t index = 0; index < creatures.size(); ++index) {
        if (column.rows_left() <= rows_for(creatures[index]) && index + 1 < creatures.size()) {
            column.line({fmt::format("and {} more", creatures.size() - index), theme.quiet()});
            return;
        }
        draw_creature(column, theme, queries, creatures[index],
                      contains(beam, creatures[index].pos));
    }
    draw_things(column, theme, knowledge);
}

} // namespace andon::ui
