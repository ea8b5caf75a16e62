// Turns a terminal's bytes into keys. It does not go by terminfo, which knows only one of the
// forms that each key arrives in, and it swallows sequences it does not know, whole.
#pragma once

#include "render/input.hpp"

#include <optional>

namespace andon::render {

class InputDecoder {
public:
    /// tmux and screen hold Esc back, and send it with the next key as if that were Alt.
    bool splits_alt = false;

    void feed(std::string_view bytes);
    /// For bytes that come soon after `give_up` gave Esc, and so may be the rest of a sequence.
    void feed_after_escape(std::string_view bytes);
    /// Nothing until a whole key has arrived.
    std::optional<Input> next();

    /// Part of a sequence has come. If no more does, call `give_up`.
    /// A paste is waited for until it ends, or Ctrl-C is pressed.
    bool is_waiting() const { return !pending_.empty() && !paste_; }
    bool is_lone_escape() const { return pending_ == "\x1b" && !paste_; }
    std::optional<Input> give_up();

private:
    std::optional<Input> continue_paste();

    std::string pending_;
    std::optional<std::string> paste_;
    bool escape_was_given_ = false; ///< The one that `pending_` begins with.
};

} // namespace andon::render
