#include "ui/map/lantern_aim.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "ui/map/aiming.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using view::Brightness;

/// A beam that way, or else wide.
using Setting = std::optional<Direction>;

std::string describe_preview(const view::Knowledge& knowledge, Setting setting,
                             const std::vector<view::LitCell>& cells) {
    std::vector<std::string> lit{setting ? "you, dimly" : "you"};
    for (const view::LitCell& cell : cells) {
        if (const view::SeenCreature* creature = knowledge.creature_at(cell.pos)) {
            lit.push_back("the " + creature->name +
                          (cell.brightness == Brightness::dim ? ", dimly" : ""));
        }
    }
    return fmt::format("{} lights {}.",
                       setting ? fmt::format("A beam {}", name_of(*setting)) : "Wide, it",
                       joined(lit, "; "));
}

void draw_preview(MapScreen& screen, Frame& frame, Setting setting, const std::string& prompt) {
    constexpr int bright_tint = 60;
    constexpr int dim_tint = 28;
    const Theme& theme = screen.console.theme;
    const std::vector<view::LitCell> cells = screen.queries().lantern_preview(setting);
    screen.draw(frame, std::nullopt,
                std::array{Line{prompt, theme.colour(Colour::yellow)},
                           Line{describe_preview(screen.knowledge(), setting, cells)}});
    for (const view::LitCell& lit : cells) {
        if (!screen.camera().shows(lit.pos)) {
            continue;
        }
        const bool bright = lit.brightness == Brightness::bright;
        const Pos at = screen.camera().to_screen(lit.pos);
        render::Cell cell = frame[at];
        if (theme.is_painted()) {
            cell.style.background = theme.tint(Colour::cyan, bright ? bright_tint : dim_tint);
            cell.style.colour = render::legible_on(cell.style.background, cell.style.colour);
        } else {
            cell.style = theme.colour(Colour::cyan);
            cell.style.reverse = bright;
            cell.style.underline = !bright;
        }
        frame.put(at, cell.glyph, cell.style);
    }
}

/// A living foe whom a beam that way is presumably meant to dazzle.
const view::SeenCreature* mark_for_a_flash(const view::Queries& queries, Direction way) {
    const view::Knowledge& known = queries.knowledge();
    return find_where(known.creatures, [&](const view::SeenCreature& foe) {
        return foe.attitude == view::Attitude::hostile &&
               !(*known.content)[foe.looks_like].is(content::CreatureTrait::spirit) &&
               within(known.hero.pos, foe.pos, known.content->tuning.light.dazzle_within) &&
               direction_towards(known.hero.pos, foe.pos) == way;
    });
}

void aim_beam(MapScreen& screen, Direction way) {
    const view::SeenCreature* mark = mark_for_a_flash(screen.queries(), way);
    const std::string name =
        mark != nullptr ? (*screen.knowledge().content)[mark->looks_like].look.name : "";
    const std::optional<view::Accepted> outcome = screen.act(view::action::AimBeam{{way}});
    const auto dazzles = [](const view::Fact& each) {
        return each.as<view::fact::Dazzled>() != nullptr;
    };
    if (outcome && !name.empty() && std::ranges::none_of(outcome->facts, dazzles)) {
        screen.say(fmt::format(
            "The {} is not dazzled. A beam must meet open eyes, and dazzles them once in {} turns.",
            name, screen.knowledge().content->tuning.light.dazzle_rests));
    }
}

void set_lantern(MapScreen& screen, Setting setting) {
    if (setting) {
        aim_beam(screen, *setting);
    } else {
        screen.act(view::action::Widen{});
    }
}

/// Nothing is done until Enter, so each setting can be looked at first.
void try_settings(MapScreen& screen, Setting setting) {
    const view::HeroSheet& hero = screen.knowledge().hero;
    for (;;) {
        const Key pressed = screen.console.ask([&](Frame& frame) {
            draw_preview(screen, frame, setting,
                         "Left and Right turn the beam, Up is wide. Enter does it, Esc leaves.");
        });
        const std::optional<Pos> clicked = clicked_cell(screen, pressed);
        if (is_cancel(pressed)) {
            return;
        }
        if (pressed == key::enter ||
            (clicked && setting == direction_towards(hero.pos, *clicked))) {
            set_lantern(screen, setting);
            return;
        }
        if (pressed == key::left || pressed == key::right) {
            setting = setting ? turned(*setting, pressed == key::left ? -1 : 1) : hero.facing;
        } else if (pressed == key::up ||
                   screen.console.keys().command_for(pressed) == KeyCommand::aim) {
            setting.reset();
        } else if (const auto heading = screen.console.keys().heading_for(pressed)) {
            setting = heading->way;
        } else if (clicked) {
            setting = direction_towards(hero.pos, *clicked);
        }
    }
}

} // namespace

void aim_lantern(MapScreen& screen) {
    const view::Knowledge& known = screen.knowledge();
    const KeyMap& keys = screen.console.keys();
    const view::SeenCreature* foe = known.nearest_foe();
    const Direction likeliest =
        foe != nullptr ? direction_towards(known.hero.pos, foe->pos) : known.hero.facing;
    if (screen.queries().objection(view::action::AimBeam{{likeliest}})) {
        // So that the rules say why not.
        set_lantern(screen, likeliest);
        return;
    }
    const std::string prompt =
        fmt::format("A direction aims a beam, {}{} is wide. Enter previews, Esc leaves.",
                    foe != nullptr ? "Tab at the foe, " : "", keys.name(KeyCommand::aim));
    for (;;) {
        const Key pressed = screen.console.ask(
            [&](Frame& frame) { draw_preview(screen, frame, likeliest, prompt); });
        const std::optional<Heading> heading = keys.heading_for(pressed);
        if (pressed == key::enter) {
            try_settings(screen, likeliest);
        } else if (const std::optional<Pos> clicked = clicked_cell(screen, pressed)) {
            try_settings(screen, direction_towards(known.hero.pos, *clicked));
        } else if (heading) {
            set_lantern(screen, heading->way);
        } else if (pressed == key::tab && foe != nullptr) {
            set_lantern(screen, likeliest);
        } else if (keys.command_for(pressed) == KeyCommand::aim) {
            set_lantern(screen, std::nullopt);
        } else if (!is_cancel(pressed)) {
            continue;
        }
        return;
    }
}

} // namespace andon::ui
