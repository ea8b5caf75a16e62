// Turns a terminal's bytes into keys. It does not go by terminfo, which knows only one of the
// forms that each key arrives in, and it swallows sequences it does not know, whole.
#pragma once

#include "render/input.hpp"

#include <optional>

namespace andon::render {

class InputDecoder {
public:
    void feed(std::string_view bytes) { pending_ += bytes; }
    /// Nothing until a whole key has arrived.
    std::optional<Input> next();

    /// Part of a sequence has come. If no more does, call `give_up`.
    bool is_waiting() const { return !pending_.empty() || paste_; }
    bool is_lone_escape() const { return pending_ == "\x1b" && !paste_; }
    std::optional<Input> give_up();

private:
    std::optional<Input> continue_paste();

    std::string pending_;
    std::optional<std::string> paste_;
};

} // namespace andon::render
