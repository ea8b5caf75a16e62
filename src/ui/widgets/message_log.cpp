#include "ui/widgets/message_log.hpp"

#include "base/text.hpp"
#include "ui/config/key_map.hpp"
#include "ui/widgets/columns.hpp"

#include <fmt/core.h>

#include <limits>

namespace andon::ui {

namespace {

constexpr std::size_t entries_kept = 500;

/// A line, with the stretches of it that have colours of their own.
struct News {
    Line line;
    std::vector<view::Subject> subjects;
};

struct Word {
    std::string text;
    Style style;
    Pos pos;
};

/// Messages laid out word by word. Rows from `first_narrow_row` on leave room for the side panel.
struct Flow {
    int width = 0;
    int first_narrow_row = std::numeric_limits<int>::max();
    std::vector<Word> words;
    Pos pen;

    int width_at(int row) const { return row < first_narrow_row ? width : map_columns(width); }
    int rows() const { return words.empty() ? 0 : words.back().pos.y + 1; }

    void new_line() { pen = {0, rows()}; }
    void add(const Theme& theme, const News& news) {
        const Line& line = news.line;
        for (const std::string_view word : split(line.text, ' ')) {
            if (pen.x > 0 && pen.x + render::width_of(word) > width_at(pen.y)) {
                new_line();
            }
            words.push_back({std::string{word}, line.style, pen});
            for (const view::Subject& subject : news.subjects) {
                const auto start = static_cast<int>(word.data() - line.text.data());
                const int from = std::max(subject.start - start, 0);
                const int to =
                    std::min(subject.start + subject.length - start, static_cast<int>(word.size()));
                if (from < to && theme.has_colour()) {
                    words.push_back({std::string{word.substr(from, to - from)},
                                     theme.strong(subject.colour),
                                     pen + Pos{render::width_of(word.substr(0, from)), 0}});
                }
            }
            pen.x += render::width_of(word) + 1;
        }
    }

    /// As many of the last rows as fit.
    void draw(Frame& frame, Pos origin, int height) const {
        const int hidden_rows = std::max(0, rows() - height);
        for (const Word& word : words) {
            if (word.pos.y >= hidden_rows) {
                frame.write(origin + word.pos - Pos{0, hidden_rows}, word.text, word.style,
                            width_at(word.pos.y) - word.pos.x);
            }
        }
    }
};

Flow run_together(const Theme& theme, std::span<const News> lines, int width,
                  int first_narrow_row) {
    Flow flow{.width = width, .first_narrow_row = first_narrow_row};
    for (const News& line : lines) {
        flow.add(theme, line);
    }
    return flow;
}

/// News that is too long for its area runs on over the top of the map, until the next key.
void draw_long_news(Frame& frame, const Console& console, Rect area, std::span<const News> news) {
    // Any more might cover the hero.
    const int most_rows = area.height + (frame.area().height - area.height) / 5;
    Flow flow = run_together(console.theme, news, area.width, area.height);
    const int rows = std::min(flow.rows(), most_rows);
    const bool cut = flow.rows() > most_rows;
    frame.clear({area.x, area.bottom() + 1, map_columns(area.width), rows - area.height});
    if (cut) {
        flow = run_together(console.theme, news, area.width, 0);
        frame.write({area.x, area.y + rows - 1},
                    fmt::format("[{} shows more]", console.keys().name(KeyCommand::history)),
                    console.theme.quiet());
    }
    flow.draw(frame, area.origin(), cut ? rows - 1 : rows);
}

} // namespace

std::string MessageLog::Entry::text(const Theme& theme) const {
    return theme.as_read(message.text) + (repeats > 1 ? fmt::format(" (x{})", repeats) : "");
}

void MessageLog::add(const view::Message& message) {
    if (!entries_.empty() && entries_.back().message.text == message.text) {
        ++entries_.back().repeats;
        fresh_ = std::max<std::size_t>(fresh_, 1);
        return;
    }
    entries_.push_back({message});
    if (entries_.size() > entries_kept) {
        entries_.pop_front();
    }
    fresh_ = std::min(fresh_ + 1, entries_.size());
}

void MessageLog::draw(Frame& frame, const Console& console, Rect area) const {
    const Theme& theme = console.theme;
    const std::size_t first_fresh = entries_.size() - fresh_;
    std::vector<News> news;
    int rows_apart = 0;
    news.reserve(fresh_);
    for (std::size_t index = first_fresh; index < entries_.size(); ++index) {
        const view::Message& message = entries_[index].message;
        news.push_back({{entries_[index].text(theme), theme.tone(message.tone)}, message.subjects});
        rows_apart += static_cast<int>(wrap(news.back().line.text, area.width).size());
    }
    if (run_together(theme, news, area.width, area.height).rows() > area.height) {
        return draw_long_news(frame, console, area, news);
    }
    // Old news has a line each. What is new runs on, if a busy turn would not fit otherwise.
    Flow flow{.width = area.width};
    for (std::size_t index = first_fresh - std::min<std::size_t>(first_fresh, area.height);
         index < first_fresh; ++index) {
        flow.new_line();
        flow.add(theme, {{entries_[index].text(theme), theme.quiet()}});
    }
    flow.new_line();
    const bool line_each = std::cmp_less(fresh_, area.height) && rows_apart <= area.height;
    for (const News& line : news) {
        if (line_each) {
            flow.new_line();
        }
        flow.add(theme, line);
    }
    flow.draw(frame, area.origin(), area.height);
}

std::vector<Line> MessageLog::history(const Theme& theme) const {
    std::vector<Line> lines;
    for (const Entry& entry : entries_) {
        lines.push_back({entry.text(theme), theme.tone(entry.message.tone)});
    }
    return lines;
}

} // namespace andon::ui
