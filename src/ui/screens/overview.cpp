#include "ui/screens/overview.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "ui/map/destinations.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::TerrainTrait;

constexpr int legend_width = 28;
constexpr std::size_t most_destinations = 26;

/// Which of the cells shrunk into one is shown: ways through matter most, then what bars them.
int prominence(const content::TerrainDef& terrain, bool open_air) {
    if (terrain.traits.has_any({TerrainTrait::stairs, TerrainTrait::road})) {
        return terrain.is(TerrainTrait::stairs) ? 5 : 4;
    }
    if (terrain.traits.has_any({TerrainTrait::water, TerrainTrait::door})) {
        return 3;
    }
    return terrain.is(TerrainTrait::solid) == open_air ? 2 : 1;
}

class Overview {
public:
    explicit Overview(MapScreen& screen)
        : console_(screen.console), knowledge_(screen.knowledge()),
          destinations_(destinations_of(screen.queries())), cursor_(knowledge_.hero.pos),
          known_(Rect::around(cursor_, 0)) {
        // At this scale they would all stand on their town.
        std::erase_if(destinations_, [](const Destination& each) { return each.is_person; });
        destinations_.resize(std::min(destinations_.size(), most_destinations));
        const auto& terrain = knowledge_.memory->terrain;
        for (const Pos chunk : chunks_over(terrain.area())) {
            if (!terrain.is_made(chunk_area(chunk).origin())) {
                continue;
            }
            for (const Pos pos : chunk_area(chunk)) {
                if (terrain[pos]) {
                    extend_to(pos);
                }
            }
        }
        for (const Destination& destination : destinations_) {
            extend_to(destination.pos);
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
            if (const std::size_t index = pressed - U'1';
                index < std::min<std::size_t>(9, destinations_.size())) {
                cursor_ = destinations_[index].pos;
            } else if (const auto heading = console_.keys().heading_for(pressed)) {
                point_at(to_screen(cursor_) + offset(heading->way) * (heading->running ? 5 : 1));
            } else if (pressed == key::click && legend_.contains(pointer)) {
                cursor_ = destinations_[pointer.y - legend_.y].pos;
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
    void extend_to(Pos pos) {
        known_ =
            Rect::spanning({std::min(known_.x, pos.x), std::min(known_.y, pos.y)},
                           {std::max(known_.right(), pos.x), std::max(known_.bottom(), pos.y)});
    }

    Pos to_screen(Pos cell) const {
        return picture_.area().origin() +
               Pos{(cell.x - known_.x) / scale_.x, (cell.y - known_.y) / scale_.y};
    }

    /// On a destination if there is one there, else on the cell that is pictured.
    void point_at(Pos screen) {
        screen = picture_.area().nearest_to(screen);
        const Destination* destination = find_where(
            destinations_, [&](const Destination& each) { return to_screen(each.pos) == screen; });
        cursor_ = destination != nullptr ? destination->pos : picture_[screen];
    }

    void shrink_into(Rect room) {
        const auto divided = [](int length, int parts) { return (length + parts - 1) / parts; };
        room_ = room;
        scale_ = {divided(known_.width, room.width), divided(known_.height, room.height)};
        // Squashed any further, the land would lose its shape.
        scale_.x = std::max(scale_.x, divided(scale_.y, 3));
        const Pos size{divided(known_.width, scale_.x), divided(known_.height, scale_.y)};
        picture_ = Grid<Pos>{{room.x + (room.width - size.x) / 2,
                              room.y + (room.height - size.y) / 2, size.x, size.y}};
        for (const Pos screen : picture_.area()) {
            const Pos block = screen - picture_.area().origin();
            const Rect cells = Rect{known_.x + block.x * scale_.x, known_.y + block.y * scale_.y,
                                    scale_.x, scale_.y}
                                   .clipped(known_);
            picture_[screen] = cells.centre();
            int best = 0;
            for (const Pos pos : cells) {
                const content::TerrainDef* terrain = knowledge_.terrain(pos);
                if (terrain != nullptr && prominence(*terrain, knowledge_.open_air) > best) {
                    best = prominence(*terrain, knowledge_.open_air);
                    picture_[screen] = pos;
                }
            }
        }
    }

    void draw_destinations(Frame& frame) {
        const Theme& theme = console_.theme;
        legend_ = {frame.area().width - legend_width, 2, legend_width,
                   std::min(static_cast<int>(destinations_.size()), room_.height - 1)};
        // Last to first, so that where two share a cell the nearer is the one seen.
        for (std::size_t index = destinations_.size(); index-- > 0;) {
            const Destination& destination = destinations_[index];
            const char32_t glyph = (index < 9 ? U'1' : U'A' - 9) + static_cast<char32_t>(index);
            Style style = theme.strong(destination.is_objective ? Colour::cyan : Colour::yellow);
            frame.put(to_screen(destination.pos), glyph, style);
            if (const int y = legend_.y + static_cast<int>(index); y <= legend_.bottom()) {
                frame.put({legend_.x, y}, glyph, style);
                if (!destination.is_objective) {
                    style = {};
                }
                style.reverse = destination.pos == cursor_;
                frame.write({legend_.x + 2, y}, shortened(destination.name, legend_width - 2),
                            style);
            }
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
        const Rect room{1, 1, frame.area().width - 2 - (destinations_.empty() ? 0 : legend_width),
                        frame.area().height - 3};
        if (room != room_) {
            shrink_into(room);
        }
        for (const Pos screen : picture_.area()) {
            if (const content::TerrainDef* terrain = knowledge_.terrain(picture_[screen])) {
                frame.put(screen, theme.ground_glyph(terrain->look.glyph),
                          theme.colour(terrain->look.colour));
            } else if (knowledge_.open_air && (screen.x + screen.y) % 2 == 0) {
                // So that the land has an outline before any of it is known.
                frame.put(screen, U'.', theme.shade(content::Shade::remembered));
            }
        }
        draw_destinations(frame);
        frame.put(to_screen(knowledge_.hero.pos), U'@', theme.strong(Colour::white));
        frame.write({1, 0}, view::level_name(*knowledge_.content, knowledge_.level),
                    theme.strong(Colour::yellow));
        frame.write({1, frame.area().bottom() - 1}, describe_cursor());
        frame.write({1, frame.area().bottom()}, "Arrows and Tab move, Enter travels, Esc leaves",
                    theme.quiet());
        frame.cursor = to_screen(cursor_);
    }

    Console& console_;
    const view::Knowledge& knowledge_;
    std::vector<Destination> destinations_;
    Pos cursor_; ///< A cell of the level.
    Rect known_;
    Rect room_;
    Rect legend_;
    Pos scale_{1, 1};
    Grid<Pos> picture_; ///< For each cell of the screen, the cell of the level that it shows.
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
