// The messages above the map, and their history. Repeats stack.
#pragma once

#include "ui/widgets/layout.hpp"

#include <deque>

namespace andon::ui {

class MessageLog {
public:
    void add(const view::Message& message);
    /// What is there now becomes old news, and is drawn quietly.
    void age() { fresh_ = 0; }
    void age_all_but(std::size_t newest) { fresh_ = std::min(fresh_, newest); }

    void draw(Frame& frame, const Console& console, Rect area) const;
    std::vector<Line> history(const Theme& theme) const;

private:
    struct Entry {
        view::Message message;
        int repeats = 1;

        std::string text(const Theme& theme) const;
    };

    std::deque<Entry> entries_;
    std::size_t fresh_ = 0; ///< How many of the last entries came since the last key.
};

} // namespace andon::ui
