#include "ui/shell/replay_viewer.hpp"

#include "base/text.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace andon::ui {

namespace {

/// In commands a second. Past `most_frames`, several go to a frame.
constexpr std::array speeds{1, 2, 5, 10, 20, 60, 200, 1000};
constexpr int usual_speed = 3;
constexpr int most_frames = 20;
constexpr int jump = 100;

void show_keys(Console& console) {
    const std::vector<Line> lines{{"Space         Pause, or go on"},
                                  {"Left, Right   Step back or on"},
                                  {"Up, Down      Change the speed"},
                                  {fmt::format("PgUp, PgDn    Jump {} moves", jump)},
                                  {"Home, End     Jump to either end"},
                                  {"Enter         Go to a move by number"},
                                  {"[ and ]       The last milestone, or the next"},
                                  {"m             Choose a milestone"},
                                  {"x             Examine what the hero knew"}};
    show_pages(console, "Keys in a replay", lines);
}

class Viewer {
public:
    Viewer(Console& console, ReplaySource& replay)
        : console_(console), replay_(replay),
          spectator_(console, [&replay]() -> const view::Queries& { return replay.queries(); }) {}

    void run() {
        const Painter paint = [this](Frame& frame) { draw(frame); };
        for (;;) {
            const int frames = std::min(speeds[speed_], most_frames);
            const std::optional<Key> pressed =
                is_playing() ? console_.ask_briefly(paint, 1000 / frames) : console_.ask(paint);
            if (!pressed) {
                advance(speeds[speed_] / frames);
            } else if (is_cancel(*pressed) || *pressed == U'q') {
                return;
            } else {
                handle_key(*pressed, paint);
            }
        }
    }

private:
    bool is_playing() const { return !paused_ && replay_.position() < replay_.length(); }

    void draw(Frame& frame) {
        std::string motion = replay_.position() < replay_.length() ? "paused" : "the end";
        if (is_playing()) {
            motion = fmt::format("{} a second", speeds[speed_]);
        }
        spectator_.draw(
            frame, "Space pauses, ? lists the keys, Esc leaves.",
            fmt::format("Move {} of {}, {}", replay_.position(), replay_.length(), motion));
    }

    void advance(int commands) {
        for (int done = 0; done < commands && replay_.position() < replay_.length(); ++done) {
            spectator_.add_messages(replay_.step());
        }
    }

    /// A journal has to be played before it can be shown. False if a key cut that short.
    bool await(int position) {
        while (replay_.ready() < std::min(position, replay_.length())) {
            console_.show([&](Frame& frame) {
                spectator_.draw(
                    frame, "Reading the journal. Any key, such as Esc, stops.",
                    fmt::format("Move {} of {} read", replay_.ready(), replay_.length()));
            });
            replay_.prepare();
            if (console_.pause(0)) {
                console_.forget_key();
                return false;
            }
        }
        return true;
    }

    void go_to_next_milestone() {
        const auto next = [&] { return replay_.milestones().upper_bound(replay_.position()); };
        while (next() == replay_.milestones().end() && replay_.ready() < replay_.length()) {
            if (!await(replay_.ready() + 1)) {
                return;
            }
        }
        seek(next() != replay_.milestones().end() ? next()->first : replay_.length());
    }

    void go_to_last_milestone() {
        const auto later = replay_.milestones().lower_bound(replay_.position());
        seek(later != replay_.milestones().begin() ? std::prev(later)->first : 0);
    }

    void choose_milestone(const Painter& backdrop) {
        await(replay_.length());
        Menu menu{.title = "Milestones", .searchable = true};
        std::vector<int> positions{0};
        menu.entries.push_back({.label = "The beginning", .aside = "move 0"});
        for (const auto& [position, text] : replay_.milestones()) {
            if (position <= replay_.position()) {
                menu.start = positions.size();
            }
            menu.entries.push_back({.label = text, .aside = fmt::format("move {}", position)});
            positions.push_back(position);
        }
        if (const auto chosen = choose(console_, backdrop, menu)) {
            seek(positions[*chosen]);
        }
    }

    void seek(int position) {
        paused_ = true;
        if (!await(position)) {
            position = replay_.ready();
        }
        replay_.seek(std::clamp(position, 0, replay_.length()));
        spectator_.recall_messages();
    }

    void ask_where(const Painter& backdrop) {
        const auto find_fault = [](std::string_view answer) -> std::optional<std::string> {
            if (parse_number(answer)) {
                return std::nullopt;
            }
            return "that is not a number";
        };
        const TextQuestion question{.title = "Go to",
                                    .prompt =
                                        fmt::format("A move, from 0 to {}:", replay_.length()),
                                    .placeholder = std::to_string(replay_.position()),
                                    .find_fault = find_fault};
        if (const auto move = parse_number(ask_text(console_, backdrop, question).value_or(""))) {
            seek(static_cast<int>(std::min<std::uint64_t>(*move, replay_.length())));
        }
    }

    void handle_key(Key pressed, const Painter& backdrop) {
        const auto is = [&](auto... keys) { return ((pressed == keys) || ...); };
        if (is(U' ')) {
            paused_ = !paused_;
        } else if (is(key::right, U'l', U'.')) {
            paused_ = true;
            advance(1);
        } else if (is(key::left, U'h', U',')) {
            seek(replay_.position() - 1);
        } else if (is(key::up, U'k', U'+')) {
            speed_ = std::min(speed_ + 1, static_cast<int>(speeds.size()) - 1);
            paused_ = false;
        } else if (is(key::down, U'j', U'-')) {
            speed_ = std::max(speed_ - 1, 0);
        } else if (is(key::page_down, U'>', key::page_up, U'<')) {
            seek(replay_.position() + (is(key::page_down, U'>') ? jump : -jump));
        } else if (is(key::home, key::end)) {
            seek(is(key::home) ? 0 : replay_.length());
        } else if (is(U']')) {
            go_to_next_milestone();
        } else if (is(U'[')) {
            go_to_last_milestone();
        } else if (is(U'm')) {
            choose_milestone(backdrop);
        } else if (is(U'x')) {
            paused_ = true;
            spectator_.examine();
        } else if (is(U'?')) {
            show_keys(console_);
        } else if (is(key::enter)) {
            ask_where(backdrop);
        }
    }

    Console& console_;
    ReplaySource& replay_;
    SpectatorView spectator_;
    int speed_ = usual_speed;
    bool paused_ = false;
};

} // namespace

void view_replay(Console& console, ReplaySource& replay) {
    Viewer{console, replay}.run();
}

} // namespace andon::ui
