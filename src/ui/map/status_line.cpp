#include "ui/map/status_line.hpp"

#include <fmt/core.h>

namespace andon::ui {

using render::width_of;

void draw_status_line(Frame& frame, const Console& console, int y, const view::Knowledge& knowledge,
                      bool with_hints) {
    const Theme& theme = console.theme;
    const view::Calendar& calendar = knowledge.calendar;
    std::string turn = fmt::format("T:{}", calendar.turn);
    if (console.watchers > 0) {
        turn += fmt::format("  {} watching", console.watchers);
    }
    // The least needed comes last, and is the first to go on a narrow screen.
    const std::array parts{fmt::format("Day {} {:02}:{:02} {}", calendar.day,
                                       calendar.minute_of_day / 60, calendar.minute_of_day % 60,
                                       name_of(calendar.daylight)),
                           fmt::format("Lanterns {}", calendar.lanterns)};
    const std::string help = fmt::format("{} help", console.keys().name(KeyCommand::help));
    const int room = frame.area().width - width_of(turn) - width_of(help) - 4;
    frame.clear({0, y, frame.area().width, 1}, theme.panel());
    int x = frame.write({0, y}, knowledge.whereabouts, theme.strong(Colour::plain), room) + 2;
    for (const std::string& part : parts) {
        if (x + width_of(part) <= room) {
            x = frame.write({x, y}, part) + 2;
        }
    }
    x = frame.write({x, y}, turn);
    if (!with_hints) {
        return;
    }
    const std::string both =
        fmt::format("{} menu  {}", console.keys().name(KeyCommand::menu), help);
    const std::string& hints = x + width_of(both) + 2 < frame.area().width ? both : help;
    frame.write({frame.area().width - width_of(hints) - 1, y}, hints, theme.quiet());
}

} // namespace andon::ui
