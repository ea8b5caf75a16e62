#include "render/input_decoder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace andon::render {

namespace {

constexpr std::string_view paste_begins = "\x1b[200~";
constexpr std::string_view paste_ends = "\x1b[201~";
/// A terminal without the newer mouse reports follows this with three raw bytes.
constexpr std::string_view old_mouse_begins = "\x1b[M";
constexpr std::size_t old_mouse_length = 6;
constexpr std::string_view mouse_begins = "\x1b[<";
constexpr std::size_t longest_paste = 1000;
constexpr std::size_t incomplete = 0;

std::size_t character_length(std::string_view bytes) {
    const std::size_t length = utf8_length(bytes[0]);
    for (std::size_t index = 1; index < length; ++index) {
        if (index == bytes.size()) {
            return incomplete;
        }
        if ((bytes[index] & 0xc0) != 0x80) {
            return index;
        }
    }
    return length;
}

/// How many bytes make up the first key or sequence.
std::size_t token_length(std::string_view bytes) {
    if (bytes[0] != '\x1b') {
        return character_length(bytes);
    }
    if (bytes.size() == 1 || bytes[1] == '\x1b') {
        return bytes.size() == 1 ? incomplete : 1;
    }
    if (bytes.starts_with(old_mouse_begins)) {
        return bytes.size() < old_mouse_length ? incomplete : old_mouse_length;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        // The Linux console's function keys are ESC [ [ and a letter.
        const std::size_t from = bytes.starts_with("\x1b[[") ? 3 : 2;
        const auto* const last = std::find_if(bytes.begin() + from, bytes.end(), [](char byte) {
            return byte >= '@' || byte == '$' || byte < ' ';
        });
        return last == bytes.end() ? incomplete
                                   : static_cast<std::size_t>(last - bytes.begin()) + 1;
    }
    if (std::string_view{"]P_^"}.find(bytes[1]) != std::string_view::npos) {
        const std::size_t end = bytes.find_first_of("\a\\", 2);
        return end == std::string_view::npos ? incomplete : end + 1;
    }
    // Alt and a key.
    const std::size_t rest = character_length(bytes.substr(1));
    return rest == incomplete ? incomplete : 1 + rest;
}

/// The keys that come as ESC [ number ~.
std::optional<Key> numbered_key(std::uint64_t number) {
    switch (number) {
    case 1:
    case 7:
        return key::home;
    case 4:
    case 8:
        return key::end;
    case 5:
        return key::page_up;
    case 6:
        return key::page_down;
    default:
        return std::nullopt;
    }
}

std::optional<Key> named_key(std::string_view sequence) {
    const char last = sequence.back();
    const std::vector<std::string_view> numbers =
        split(sequence.substr(2, sequence.size() - 3), ';');
    if (sequence[1] == 'O' && last >= 'j' && last <= 'y') {
        return static_cast<Key>(last - 'p' + '0');
    }
    if (sequence == "\x1bOM") {
        return key::enter;
    }
    constexpr std::array in_order{key::up,     key::down, key::right,  key::left,
                                  key::centre, key::end,  key::centre, key::home};
    // This is how rxvt sends shifted arrows.
    if (sequence.size() == 3 && sequence[1] == '[' && last >= 'a' && last <= 'd') {
        return key::shifted(in_order[last - 'a']);
    }
    std::optional<Key> named;
    if (last == '~' || last == '$') {
        named = numbered_key(parse_number(numbers[0]).value_or(0));
    } else if (last >= 'A' && last <= 'H' && (numbers[0].empty() || numbers[0] == "1")) {
        named = in_order[last - 'A'];
    }
    // And this is how it sends the other shifted keys.
    if (last == '$' && named) {
        return key::shifted(*named);
    }
    if (numbers.size() == 1 || !named) {
        return named;
    }
    return numbers[1] == "2" ? std::optional{key::shifted(*named)} : std::nullopt;
}

/// Zero for a button that the game has no use for.
Key mouse_button(std::uint64_t code) {
    constexpr std::uint64_t modifiers = 4U | 8U | 16U;
    constexpr std::uint64_t wheel = 64;
    switch (code & ~modifiers) {
    case 0:
        return key::click;
    case 2:
        return key::right_click;
    case wheel:
        return key::wheel_up;
    case wheel + 1:
        return key::wheel_down;
    default:
        return 0;
    }
}

/// Presses only. `column` and `row` count from 1.
std::optional<Input> mouse_event(std::uint64_t code, std::uint64_t column, std::uint64_t row) {
    constexpr std::uint64_t widest_screen = 10'000;
    const Key button = mouse_button(code);
    if (button == 0 || column - 1 >= widest_screen || row - 1 >= widest_screen) {
        return std::nullopt;
    }
    return Mouse{button, {static_cast<int>(column) - 1, static_cast<int>(row) - 1}};
}

std::optional<Input> input_of(std::string_view token) {
    if (token.starts_with(old_mouse_begins)) {
        const auto byte = [&](std::size_t index) {
            return std::uint64_t{static_cast<unsigned char>(token[index])} - ' ';
        };
        return mouse_event(byte(3), byte(4), byte(5));
    }
    if (token.starts_with(mouse_begins)) {
        const auto numbers = split(token.substr(3, token.size() - 4), ';');
        const auto number = [&](std::size_t index) {
            return parse_number(numbers[index]).value_or(~std::uint64_t{0});
        };
        return token.back() == 'M' && numbers.size() == 3
                   ? mouse_event(number(0), number(1), number(2))
                   : std::nullopt;
    }
    if (token.size() > 1 && token[0] == '\x1b') {
        return token[1] == '[' || token[1] == 'O' ? named_key(token) : std::nullopt;
    }
    const Key character = decode_utf8(token).front();
    if (character == U'\n') {
        return key::enter;
    }
    return character == U'\b' ? key::backspace : character;
}

bool begins_key_sequence(std::string_view after_escape) {
    return after_escape.starts_with('[') || after_escape.starts_with('O');
}

/// Whether it is an arrow or the like with Alt, such as ESC [ 1 ; 3 A.
bool has_alt_modifier(std::string_view token) {
    return token.size() == 6 && token.starts_with("\x1b[") && token.substr(3, 2) == ";3";
}

} // namespace

void InputDecoder::feed(std::string_view bytes) {
    if (paste_ && bytes == "\x03") {
        give_up();
    }
    pending_ += bytes;
}

void InputDecoder::feed_after_escape(std::string_view bytes) {
    if (pending_.empty() && begins_key_sequence(bytes)) {
        pending_ = "\x1b";
        escape_was_given_ = true;
    }
    feed(bytes);
}

std::optional<Input> InputDecoder::continue_paste() {
    const std::size_t end = pending_.find(paste_ends);
    const auto take_text = [&](std::size_t length) {
        paste_->append(pending_, 0, std::min(length, longest_paste - paste_->size()));
        pending_.erase(0, length);
    };
    if (end == std::string::npos) {
        // The last few bytes are held back, in case they are the start of the closing sequence.
        take_text(pending_.size() - std::min(pending_.size(), paste_ends.size()));
        return std::nullopt;
    }
    take_text(end);
    pending_.erase(0, paste_ends.size());
    return Paste{*std::exchange(paste_, std::nullopt)};
}

std::optional<Input> InputDecoder::next() {
    while (!pending_.empty()) {
        if (paste_) {
            return continue_paste();
        }
        if (splits_alt && pending_.size() > 1 && pending_[0] == '\x1b' &&
            !begins_key_sequence(pending_.substr(1, 1))) {
            pending_.erase(0, 1);
            return key::escape;
        }
        const std::size_t length = token_length(pending_);
        if (length == incomplete) {
            break;
        }
        const std::string token = pending_.substr(0, length);
        pending_.erase(0, length);
        escape_was_given_ = false;
        if (splits_alt && has_alt_modifier(token)) {
            pending_.insert(0, token.substr(0, 3) + token.back());
            return key::escape;
        }
        if (token == paste_begins) {
            paste_.emplace();
        } else if (std::optional<Input> decoded = input_of(token)) {
            return decoded;
        }
    }
    return std::nullopt;
}

std::optional<Input> InputDecoder::give_up() {
    std::optional<Input> typed;
    if (is_lone_escape()) {
        typed = key::escape;
    } else if (escape_was_given_ && pending_.size() == 2) {
        typed = static_cast<Key>(pending_[1]);
    }
    pending_.clear();
    paste_.reset();
    escape_was_given_ = false;
    return typed;
}

} // namespace andon::render
