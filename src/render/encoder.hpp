// Turns the changes to a screen into few bytes. A change of colour is the longest sequence, so it
// writes all the cells of one colour before the next, where curses would go row by row.
#pragma once

#include "render/frame.hpp"

#include <functional>
#include <optional>
#include <span>

namespace andon::render {

/// One terminal's control sequences. Any that it lacks is empty, except `move_to`.
struct ControlSequences {
    std::function<std::string(Pos)> move_to;
    std::function<std::string(int cells)> move_right;
    std::string one_down; ///< Not a line feed, which a spectator's terminal may take for more.
    std::string one_left;
    std::function<std::string(int colour)> colour;
    std::function<std::string(int colour)> background;
    std::string clear_screen; ///< It also takes the cursor home.
    std::string clear_rest_of_row;
    std::string plain; ///< Ends the colour and every attribute.
    std::string bold;
    std::string faint;
    std::string reverse;
    std::string underline;
    int colours = 0;                ///< With `direct_colours`, any Rgb is sent as it is.
    Style spoils_colour;            ///< The attributes that cannot be shown together with one.
    bool last_cell_scrolls = false; ///< So it is never written.
};

enum class Layer { text, background };
/// Terminfo has no agreed name for it, but terminals agree on the sequence.
std::string direct_colour(Ink ink, Layer layer);

class Encoder {
public:
    explicit Encoder(ControlSequences sequences);

    bool keeps_reading_order = false;

    int colours() const { return sequences_.colours; }

    void clear();
    /// Leaves the terminal writing plain text, with the cursor where the frame has it.
    void draw(const Frame& frame, std::span<const Pos> changed);
    void go_home();
    /// What is to be sent, since the last call.
    std::string take_bytes();

private:
    std::vector<Pos> in_order_of_writing(const Frame& frame, std::span<const Pos> changed) const;
    Ink as_shown(Ink ink) const;
    Style as_shown(Style style) const;
    bool suits_pen(const Cell& cell) const;
    void set_pen(Style style);
    void set_colours(Style style);
    void move(const Frame& frame, Pos to);
    void write(const Frame& frame, Pos pos);

    ControlSequences sequences_;
    std::vector<std::string> colours_;     ///< Each is looked up when first used,
    std::vector<std::string> backgrounds_; ///< and so is each of these
    std::vector<std::string> moves_right_; ///< and these.
    std::string bytes_;
    Style pen_;
    std::optional<Pos> cursor_;
};

} // namespace andon::render
