#include "ui/shell/watch.hpp"

#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "ui/map/aiming.hpp"

#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

#include <utility>

namespace andon::ui {

namespace {

constexpr int polls_per_second = 10;
constexpr Pos morgue_screen{80, 24};

/// Only names and looks, which is all that a recording keeps of the content.
std::vector<Line> looks_at(const Theme& theme, const view::Queries& queries, Pos pos) {
    const view::Knowledge& known = queries.knowledge();
    Page page{theme};
    page.add(narration::summarise_cell(queries, pos));
    const auto describe = [&](const content::Look& look) {
        page.heading(capitalised(look.name));
        page.add(look.description);
    };
    if (const view::SeenCreature* creature = known.creature_at(pos)) {
        describe((*known.content)[creature->looks_like].look);
    }
    for (const view::RememberedItem& item : known.pile(pos)) {
        describe((*known.content)[item.looks_like].look);
    }
    if (const content::TerrainDef* terrain = known.terrain(pos)) {
        describe(terrain->look);
    }
    return page.lines;
}

std::string state_of(const LiveSource& live) {
    if (const auto& ending = live.queries().knowledge().ending) {
        return "The end: " + ending->cause;
    }
    return live.is_being_played() ? "Live" : "Away";
}

} // namespace

SpectatorView::SpectatorView(Console& console, QuerySource source)
    : source_(std::move(source)), screen_(console, *this) {
    screen_.is_spectator = true;
    recall_messages();
}

void SpectatorView::recall_messages() {
    screen_.log = {};
    for (const view::Message& message : source_().recent_messages()) {
        screen_.log.add(message);
    }
    screen_.log.age();
}

void SpectatorView::add_messages(std::span<const view::Notice> notices) {
    screen_.log.age();
    for (const view::Notice& notice : notices) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            screen_.log.add(*message);
        }
    }
}

std::vector<Line> SpectatorView::talk() const {
    constexpr int most_columns = 200;
    const std::optional<view::Conversation>& talk = screen_.knowledge().conversation;
    if (!talk) {
        return {};
    }
    const Theme& theme = screen_.console.theme;
    return {{shortened(talk->title + ": " + theme.as_read(talk->text), most_columns),
             theme.tone(view::Tone::speech)}};
}

void SpectatorView::draw(Frame& frame) {
    screen_.banner = talk();
    screen_.draw(frame);
}

void SpectatorView::examine() {
    screen_.banner.clear();
    const view::Knowledge& known = screen_.knowledge();
    std::optional<Pos> pos =
        known.nearest_foe() != nullptr ? known.nearest_foe()->pos : known.hero.pos;
    while ((pos = ask_cell(screen_, {"describes it", *pos}))) {
        show_pages(screen_.console, "Examine", looks_at(screen_.console.theme, source_(), *pos));
    }
}

void SpectatorView::draw(Frame& frame, const std::string& keys, const std::string& state) {
    const Theme& theme = screen_.console.theme;
    const view::Knowledge& known = screen_.knowledge();
    screen_.banner = talk();
    screen_.banner.push_back({keys, theme.colour(Colour::cyan)});
    screen_.draw(frame);
    const Rect line = frame.area().strip(Direction::south, 1);
    const std::string right = fmt::format("  T:{}  {}", known.calendar.turn, state);
    frame.clear(line, theme.panel());
    const int x = frame.write(line.origin(), known.whereabouts, theme.strong(Colour::plain),
                              line.width - render::width_of(right) - 1);
    frame.write({x, line.y}, right);
}

std::vector<std::string> last_screen(Console& console, const view::Queries& queries) {
    Frame frame{morgue_screen};
    SpectatorView{console, [&]() -> const view::Queries& { return queries; }}.draw(frame);
    std::vector<std::string> rows;
    rows.reserve(morgue_screen.y);
    for (int y = 0; y < morgue_screen.y; ++y) {
        rows.push_back(frame.row(y));
    }
    return rows;
}

void watch(Console& console, const LiveSource& live) {
    SpectatorView spectator{console, live.queries};
    for (int quiet_polls = 0;; ++quiet_polls) {
        if (const auto notices = live.catch_up()) {
            spectator.add_messages(*notices);
            quiet_polls = 0;
        }
        const view::Knowledge& known = live.queries().knowledge();
        const std::string state = state_of(live);
        const auto paint = [&](Frame& frame) {
            spectator.draw(frame,
                           fmt::format("Watching {}. x examines.{} Esc leaves.", known.hero.name,
                                       live.send ? " m sends a line." : ""),
                           state);
        };
        const std::optional<Key> pressed =
            known.ending ? console.ask(paint) : console.ask_briefly(paint, 1000 / polls_per_second);
        if (pressed && (is_cancel(*pressed) || *pressed == U'q')) {
            return;
        }
        if (pressed == U'x') {
            spectator.examine();
        }
        if (pressed == U'm' && live.send) {
            const TextQuestion question{"Write to " + known.hero.name,
                                        "They see it after their next move.", "", live.send};
            if (const auto line = ask_text(console, paint, question)) {
                spectator.add_messages(
                    std::array{view::Notice{view::Message{"Sent: " + *line, view::Tone::plain}}});
            }
        }
        if (pressed) {
            quiet_polls = 0;
        }
        if (console.idle_seconds && quiet_polls / polls_per_second >= *console.idle_seconds) {
            throw HungUp{};
        }
    }
}

} // namespace andon::ui
