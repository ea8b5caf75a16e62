#include "ui/map/animation.hpp"

#include "base/search.hpp"

namespace andon::ui {

namespace {

constexpr int flight_milliseconds = 18;
constexpr int burst_milliseconds = 90;
constexpr int wound_milliseconds = 60;

} // namespace

Animation::Animation(MapScreen& screen)
    : screen_(screen),
      enabled_(screen.console.options.animations && !screen.console.options.screen_reader),
      level_(screen.knowledge().level), hp_(screen.knowledge().hero.hp),
      kills_(screen.knowledge().statistics.kills) {
    for (const view::SeenCreature& creature : screen.knowledge().creatures) {
        figures_.push_back({creature.pos, creature.looks_like, creature.health});
    }
}

std::vector<Animation::Figure> Animation::fallen() const {
    const view::Knowledge& knowledge = screen_.knowledge();
    std::vector<Figure> gone = figures_;
    std::erase_if(gone, [&](const Figure& figure) {
        return knowledge.statistics.kills == kills_ || !knowledge.sees(figure.pos) ||
               std::ranges::any_of(knowledge.creatures, [&](const view::SeenCreature& now) {
                   return now.looks_like == figure.kind && steps_between(now.pos, figure.pos) <= 1;
               });
    });
    return gone;
}

std::vector<Pos> Animation::wounded() const {
    const view::Knowledge& knowledge = screen_.knowledge();
    std::vector<Pos> cells(knowledge.hero.hp < hp_ ? 1 : 0, knowledge.hero.pos);
    for (const view::SeenCreature& now : knowledge.creatures) {
        const auto could_be = [&](const Figure& figure) {
            return figure.kind == now.looks_like && steps_between(figure.pos, now.pos) <= 1;
        };
        const bool as_it_was = std::ranges::any_of(figures_, [&](const Figure& figure) {
            return could_be(figure) && figure.health <= now.health;
        });
        if (!as_it_was && std::ranges::any_of(figures_, could_be)) {
            cells.push_back(now.pos);
        }
    }
    for (const Figure& figure : fallen()) {
        cells.push_back(figure.pos);
    }
    return cells;
}

bool Animation::show(std::span<const Pos> cells, char32_t glyph, Style style,
                     int milliseconds) const {
    screen_.console.show([&](Frame& frame) {
        screen_.draw(frame);
        // The dead stand until the blow that kills them has been shown.
        for (const Figure& figure : fallen()) {
            const content::Look& look = (*screen_.knowledge().content)[figure.kind].look;
            screen_.mark(frame, figure.pos, look.glyph, screen_.console.theme.strong(look.colour));
        }
        for (const Pos pos : cells) {
            screen_.mark(frame, pos, glyph, style);
        }
    });
    return !screen_.console.pause(milliseconds);
}

void Animation::play(std::span<const view::Notice> notices) const {
    if (!enabled_ || screen_.knowledge().level != level_) {
        return;
    }
    const Theme& theme = screen_.console.theme;
    for (const view::Notice& notice : notices) {
        if (const auto* burst = std::get_if<view::Burst>(&notice);
            burst != nullptr &&
            !show(burst->cells, burst->glyph, theme.strong(burst->colour), burst_milliseconds)) {
            return;
        }
        if (const auto* flight = std::get_if<view::Flight>(&notice)) {
            for (const Pos& pos : flight->cells) {
                if (!show({&pos, 1}, flight->glyph, theme.strong(flight->colour),
                          flight_milliseconds)) {
                    return;
                }
            }
        }
    }
    if (const std::vector<Pos> cells = wounded(); !cells.empty()) {
        show(cells, U'*', theme.strong(Colour::red), wound_milliseconds);
    }
}

} // namespace andon::ui
