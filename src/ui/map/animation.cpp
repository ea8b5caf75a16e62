#include "ui/map/animation.hpp"

#include "ui/map/painting.hpp"

namespace andon::ui {

namespace {

constexpr int flight_milliseconds = 18;
constexpr int burst_milliseconds = 90;
constexpr int wound_milliseconds = 60;

constexpr int flash_strength = 70;
constexpr int trace_strength = 30;

/// In a painted theme, the cell is lit by it too.
Style glowing(const Theme& theme, Colour colour, int strength) {
    Style style = theme.strong(colour);
    if (theme.is_painted()) {
        style.background = theme.tint(colour, strength);
        style.colour = render::legible_on(style.background, style.colour);
    }
    return style;
}

class Animation {
public:
    Animation(MapScreen& screen, std::span<const view::Fact> facts) : screen_(screen) {
        for (const view::Fact& fact : facts) {
            if (const auto* wound = fact.as<view::fact::Wounded>()) {
                add_wound(wound->who);
            } else if (const auto* death = fact.as<view::fact::Died>()) {
                add_death(death->who);
            }
        }
    }

    void play(std::span<const view::Notice> notices) {
        for (const view::Notice& notice : notices) {
            if (!show(notice)) {
                return;
            }
        }
        if (!wounds_.empty()) {
            show(wounds_, U'*', Colour::red, wound_milliseconds);
        }
    }

private:
    /// Where the creature stands now, or failing that, where it was when it was hurt.
    void add_wound(const view::Who& who) {
        const view::Knowledge& knowledge = screen_.knowledge();
        if (who.is_hero) {
            wounds_.push_back(knowledge.hero.pos);
        } else if (const view::SeenCreature* creature = knowledge.creature(who.handle)) {
            wounds_.push_back(creature->pos);
        } else if (who.kind) {
            wounds_.push_back(who.pos);
        }
    }

    void add_death(const view::Who& who) {
        if (who.kind && !who.is_hero) {
            dead_.push_back(who);
            add_wound(who);
        }
    }

    /// False if a key cut it short.
    bool show(const view::Notice& notice) {
        if (const auto* burst = std::get_if<view::Burst>(&notice)) {
            return show(burst->cells, burst->glyph, burst->colour, burst_milliseconds);
        }
        if (const auto* flight = std::get_if<view::Flight>(&notice)) {
            const std::span<const Pos> path = flight->cells;
            for (std::size_t flown = 0; flown < path.size(); ++flown) {
                if (!show(path.subspan(flown, 1), flight->glyph, flight->colour,
                          flight_milliseconds, path.first(flown))) {
                    return false;
                }
            }
        }
        return true;
    }

    /// One frame. False if a key cut it short.
    bool show(std::span<const Pos> cells, char32_t glyph, Colour colour, int milliseconds,
              std::span<const Pos> trace = {}) {
        ++frames_;
        const Theme& theme = screen_.console.theme;
        screen_.console.show([&](Frame& frame) {
            screen_.draw(frame);
            if (theme.is_painted()) {
                flicker(frame);
            }
            // The dead stand until the blow that kills them has been shown.
            for (const view::Who& who : dead_) {
                const content::Look& look = (*screen_.knowledge().content)[who.kind].look;
                screen_.mark(frame, who.pos, look.glyph, theme.strong(look.colour));
            }
            for (const Pos pos : trace) {
                if (theme.is_painted() && screen_.camera().shows(pos)) {
                    const render::Cell under = frame[screen_.camera().to_screen(pos)];
                    screen_.mark(frame, pos, under.glyph, glowing(theme, colour, trace_strength));
                }
            }
            for (const Pos pos : cells) {
                screen_.mark(frame, pos, glyph, glowing(theme, colour, flash_strength));
            }
        });
        return !screen_.console.pause(milliseconds);
    }

    void flicker(Frame& frame) const {
        const view::Knowledge& knowledge = screen_.knowledge();
        for (const Pos pos : knowledge.sight.area()) {
            if (screen_.camera().shows(pos)) {
                const Pos at = screen_.camera().to_screen(pos);
                frame.put(at, frame[at].glyph,
                          flickering(knowledge, pos, frames_, frame[at].style));
            }
        }
    }

    MapScreen& screen_;
    int frames_ = 0;
    std::vector<Pos> wounds_;
    std::vector<view::Who> dead_;
};

} // namespace

void animate(MapScreen& screen, const view::Accepted& outcome) {
    const Options& options = screen.console.options;
    // What happened before a change of level would be drawn on the wrong map.
    const bool changed_level = std::ranges::any_of(outcome.facts, [](const view::Fact& fact) {
        return fact.as<view::fact::LevelEntered>() != nullptr;
    });
    if (options.animations && !options.screen_reader && !changed_level) {
        Animation{screen, outcome.facts}.play(outcome.notices);
    }
}

} // namespace andon::ui
