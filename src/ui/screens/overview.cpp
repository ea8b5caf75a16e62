#include "ui/screens/overview.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "ui/map/destinations.hpp"
#include "ui/map/miniature.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

/// Each is the key that selects its place. The letters that run are left out.
constexpr std::u32string_view marks = U"123456789ACDEFGIMOPQRSTVWXZ";
constexpr int longest_label = 22;

class Overview {
public:
    explicit Overview(MapScreen& screen)
        : console_(screen.console), knowledge_(screen.knowledge()),
          destinations_(destinations_of(screen.queries())), cursor_(knowledge_.hero.pos),
          shown_(knowledge_.explored()) {
        // At this scale they would all stand on their town.
        std::erase_if(destinations_, [](const Destination& each) { return each.is_person; });
        destinations_.resize(std::min(destinations_.size(), marks.size()));
        for (const Destination& destination : destinations_) {
            shown_ = shown_.including(destination.pos);
        }
    }

    /// Where to travel, or nothing on Esc.
    std::optional<Pos> run() {
        for (;;) {
            const Key pressed = console_.ask([&](Frame& frame) { draw(frame); });
            const Pos pointer = console_.pointer();
            if (is_cancel(pressed) || pressed == key::right_click) {
                return std::nullopt;
            }
            if (pressed == key::enter || (pressed == key::click && pointer == to_screen(cursor_))) {
                return cursor_;
            }
            if (const std::size_t index = marks.find(pressed); index < destinations_.size()) {
                cursor_ = destinations_[index].pos;
            } else if (const auto heading = console_.keys().heading_for(pressed)) {
                point_at(to_screen(cursor_) + offset(heading->way) * (heading->running ? 5 : 1));

            } else if (pressed == key::click) {
                point_at(pointer);
            } else if ((pressed == key::tab || pressed == U' ') && !destinations_.empty()) {
                const auto here = std::ranges::find(destinations_, cursor_, &Destination::pos);
                cursor_ =
                    (destinations_.end() - here > 1 ? *(here + 1) : destinations_.front()).pos;
            }
        }
    }

private:
    Pos to_screen(Pos cell) const { return picture_.to_screen(cell); }

    /// On a destination if there is one there, else on the cell that is pictured.
    void point_at(Pos screen) {
        screen = picture_.area().nearest_to(screen);
        const Destination* destination = find_where(
            destinations_, [&](const Destination& each) { return to_screen(each.pos) == screen; });
        cursor_ = destination != nullptr ? destination->pos : picture_.to_level(screen);
    }

    Style style_of(const Destination& destination) const {
        return console_.theme.strong(destination.is_objective ? Colour::cyan : Colour::yellow);
    }

    /// Beside its mark, where that hides no other mark or name. Returns what it covers.
    Rect draw_label(Frame& frame, const Destination& destination,
                    std::span<const Rect> taken) const {
        const std::string label = " " + shortened(destination.name, longest_label) + " ";
        const int width = render::width_of(label);
        const Pos mark = to_screen(destination.pos);
        for (const Pos way : {Pos{1, 0}, Pos{-width, 0}, Pos{0, 1}, Pos{0, -1}, Pos{1 - width, 1},
                              Pos{1 - width, -1}}) {
            const Rect place{mark.x + way.x, mark.y + way.y, width, 1};
            if (place.clipped(room_) == place &&
                std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(place); })) {
                frame.write(place.origin(), label, style_of(destination));
                return place;
            }
        }
        return {};
    }

    void draw_destinations(Frame& frame) const {
        std::vector<Rect> taken{Rect::around(to_screen(knowledge_.hero.pos), 0)};
        // Last to first, so that where two share a cell the earlier is the one seen.
        for (std::size_t index = destinations_.size(); index-- > 0;) {
            const Destination& destination = destinations_[index];
            frame.put(to_screen(destination.pos), marks[index],
                      console_.theme.highlighted(style_of(destination)));
            taken.push_back(Rect::around(to_screen(destination.pos), 0));
        }
        for (const Destination& destination : destinations_) {
            taken.push_back(draw_label(frame, destination, taken));
        }
    }

    std::string describe_cursor() const {
        const std::string where = bearing(knowledge_.hero.pos, cursor_);
        if (const Destination* destination = find_where(
                destinations_, [&](const Destination& each) { return each.pos == cursor_; })) {
            return fmt::format("{}, {}.{}", destination->name, where,
                               destination->is_objective ? " Your task leads here." : "");
        }
        const content::TerrainDef* terrain = knowledge_.terrain(cursor_);
        return fmt::format("{}, {}.",
                           terrain != nullptr ? capitalised(terrain->look.name) : "Unknown ground",
                           where);
    }

    void draw(Frame& frame) {
        const Theme& theme = console_.theme;
        if (const Rect room{0, 1, frame.area().width, frame.area().height - 2}; room != room_) {
            room_ = room;
            picture_ = {knowledge_, shown_, room};
        }
        picture_.draw(frame, theme, knowledge_);
        draw_destinations(frame);
        frame.put_over(to_screen(knowledge_.hero.pos), U'@', theme.strong(Colour::white));
        frame.clear(frame.area().strip(Direction::north, 1), theme.panel());
        frame.clear(frame.area().strip(Direction::south, 1), theme.panel());
        const int x = frame.write({1, 0}, view::level_name(*knowledge_.content, knowledge_.level),
                                  theme.strong(Colour::yellow));
        frame.write({x + 2, 0}, describe_cursor());
        frame.write({1, frame.area().bottom()},
                    "Arrows, Tab and the marks move, Enter travels, Esc leaves", theme.quiet());
        frame.cursor = to_screen(cursor_);
    }

    Console& console_;
    const view::Knowledge& knowledge_;
    std::vector<Destination> destinations_;
    Pos cursor_; ///< A cell of the level.
    Rect shown_;
    Rect room_;
    Miniature picture_;
};

} // namespace

void show_overview(MapScreen& screen) {
    if (const auto goal = Overview{screen}.run()) {
        screen.run_auto_action(pilot::travel_to(*goal));
    }
}

void show_province_map(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    if (knowledge.on_overworld()) {
        show_overview(screen);
    } else {
        screen.say(screen.console.keys().filled_in(
            "The map of the province is no use in here. {overview} shows this level."));
    }
}

} // namespace andon::ui
