#include "ui/widgets/message_log.hpp"

#include "base/text.hpp"
#include "ui/config/key_map.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr std::size_t entries_kept = 500;

struct Word {
    std::string text;
    Style style;
    Pos pos;
};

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
    // Old news has a line each. What is new runs on, so that a busy turn fits.
    const std::size_t first_fresh = entries_.size() - fresh_;
    std::vector<Word> words;
    Pos pen{0, -1};
    int first_fresh_row = 0;
    for (std::size_t index = first_fresh - std::min<std::size_t>(first_fresh, area.height);
         index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        if (index <= first_fresh || std::cmp_less_equal(fresh_, area.height - 1)) {
            pen = {0, pen.y + 1};
        }
        if (index == first_fresh) {
            first_fresh_row = pen.y;
        }
        const std::string text = entry.text(theme);
        for (const std::string_view word : split(text, ' ')) {
            if (pen.x > 0 && pen.x + render::width_of(word) > area.width) {
                pen = {0, pen.y + 1};
            }
            words.push_back({std::string{word},
                             index < first_fresh ? theme.quiet() : theme.tone(entry.message.tone),
                             pen});
            pen.x += render::width_of(word) + 1;
        }
    }
    const int hidden_rows = std::max(0, pen.y + 1 - area.height);
    for (const Word& word : words) {
        if (word.pos.y >= hidden_rows) {
            frame.write(area.origin() + word.pos - Pos{0, hidden_rows}, word.text, word.style,
                        area.width - word.pos.x);
        }
    }
    if (fresh_ > 0 && first_fresh_row < hidden_rows) {
        frame.write({area.x, area.bottom() + 1},
                    fmt::format("[{} shows more]", console.keys().name(KeyCommand::history)),
                    theme.quiet());
    }
}

std::vector<Line> MessageLog::history(const Theme& theme) const {
    std::vector<Line> lines;
    for (const Entry& entry : entries_) {
        lines.push_back({entry.text(theme), theme.tone(entry.message.tone)});
    }
    return lines;
}

} // namespace andon::ui
