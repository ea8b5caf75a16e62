#include "ui/shell/watch.hpp"

#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

#include <utility>

namespace andon::ui {

namespace {

constexpr int looks_per_second = 10;
constexpr Pos morgue_screen{80, 24};

} // namespace

Spectacle::Spectacle(Console& console, QuerySource source)
    : source_(std::move(source)), screen_(console, *this) {
    recall_messages();
}

void Spectacle::recall_messages() {
    screen_.log = {};
    for (const view::Message& message : source_().recent_messages()) {
        screen_.log.add(message);
    }
    screen_.log.age();
}

void Spectacle::add_news(std::span<const view::Notice> notices) {
    screen_.log.age();
    for (const view::Notice& notice : notices) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            screen_.log.add(*message);
        }
    }
}

void Spectacle::draw(Frame& frame, const std::string& keys, const std::string& state) {
    const Theme& theme = screen_.console.theme;
    const view::Knowledge& known = screen_.knowledge();
    screen_.banner = {{keys, theme.colour(Colour::cyan)}};
    screen_.draw(frame);
    const Rect line = frame.area().strip(Direction::south, 1);
    const std::string right = fmt::format("  T:{}  {}", known.calendar.turn, state);
    frame.clear(line);
    const int x = frame.write(line.origin(), known.whereabouts, theme.strong(Colour::plain),
                              line.width - render::width_of(right) - 1);
    frame.write({x, line.y}, right);
}

std::vector<std::string> last_screen(Console& console, const view::Queries& queries) {
    Frame frame{morgue_screen};
    Spectacle{console, [&]() -> const view::Queries& { return queries; }}.draw(frame);
    std::vector<std::string> rows;
    rows.reserve(morgue_screen.y);
    for (int y = 0; y < morgue_screen.y; ++y) {
        rows.push_back(frame.row(y));
    }
    return rows;
}

void watch(Console& console, const Feed& feed) {
    Spectacle spectacle{console, feed.queries};
    for (int quiet_looks = 0;; ++quiet_looks) {
        if (const auto notices = feed.catch_up()) {
            spectacle.add_news(*notices);
            quiet_looks = 0;
        }
        const view::Knowledge& known = feed.queries().knowledge();
        const std::string state = known.ending             ? "The end: " + known.ending->cause
                                  : feed.is_being_played() ? "Live"
                                                           : "Away";
        const auto paint = [&](Frame& frame) {
            spectacle.draw(frame, fmt::format("Watching {}. Esc leaves.", known.hero.name), state);
        };
        const std::optional<Key> pressed =
            known.ending ? console.ask(paint) : console.ask_briefly(paint, 1000 / looks_per_second);
        if (pressed && (is_cancel(*pressed) || *pressed == U'q')) {
            return;
        }
        quiet_looks = pressed ? 0 : quiet_looks;
        if (console.idle_seconds && quiet_looks / looks_per_second >= *console.idle_seconds) {
            throw HungUp{};
        }
    }
}

} // namespace andon::ui
