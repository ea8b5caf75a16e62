#include "ui/map/side_panel.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "pilot/wayfinder.hpp"
#include "ui/config/key_map.hpp"
#include "ui/map/panel_lists.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using render::width_of;
using view::Awareness;
using view::Knowledge;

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

void draw_light(PanelColumn& column, const Theme& theme, const Knowledge& knowledge,
                bool ambushed) {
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

void draw_hero(PanelColumn& column, const Theme& theme, const Knowledge& knowledge, bool ambushed) {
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

void draw_countdowns(PanelColumn& column, const Theme& theme, const Knowledge& knowledge) {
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
void draw_statuses(PanelColumn& column, const Theme& theme, const Knowledge& knowledge) {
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
                {capitalised(content[item.looks_like].look.name) + " ready", theme.quiet()},
                {fmt::format("in {}", item.rewinding), theme.quiet()});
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

void draw_objective(PanelColumn& column, const Console& console, const Knowledge& knowledge) {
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

} // namespace

void draw_side_panel(Frame& frame, const Console& console, Rect area, const view::Queries& queries,
                     const view::CarriedItem* missile, bool ambushed, bool is_spectator) {
    const Theme& theme = console.theme;
    const Knowledge& knowledge = queries.knowledge();
    PanelColumn column{frame, area};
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
    if (draw_creature_list(column, theme, queries, is_spectator)) {
        draw_thing_list(column, theme, knowledge);
    }
}

} // namespace andon::ui
