#include "ui/config/key_names.hpp"

#include "base/fields.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <array>

namespace andon::ui {

namespace {

namespace key = render::key;
using render::Key;

constexpr auto named_keys = std::to_array<std::pair<Key, std::string_view>>({
    {key::tab, "Tab"},
    {key::enter, "Enter"},
    {key::escape, "Esc"},
    {key::backspace, "Backspace"},
    {U' ', "Space"},
    {key::up, "Up"},
    {key::down, "Down"},
    {key::right, "Right"},
    {key::left, "Left"},
    {key::centre, "Centre"},
    {key::end, "End"},
    {key::home, "Home"},
    {key::page_up, "PgUp"},
    {key::page_down, "PgDn"},
    // Other spellings, which are read and never written.
    {key::enter, "Return"},
    {key::escape, "Escape"},
    {key::centre, "Center"},
    {key::page_up, "PageUp"},
    {key::page_down, "PageDown"},
});

} // namespace

std::string key_name(Key key) {
    for (const auto& [named, name] : named_keys) {
        if (key == named || (named >= key::up && key == key::shifted(named))) {
            return std::string{key == named ? "" : "Shift-"}.append(name);
        }
    }
    return key < U' ' ? std::string{"Ctrl-"} + static_cast<char>(key + U'@')
                      : encode_utf8({&key, 1});
}

std::optional<Key> key_named(std::string_view name) {
    if (const std::u32string characters = decode_utf8(name); characters.size() == 1) {
        return is_printable(characters[0]) ? std::optional{characters[0]} : std::nullopt;
    }
    const std::string word = replaced(lower_case(name), "+", "-");
    const bool ends_in_letter = !word.empty() && word.back() >= 'a' && word.back() <= 'z';
    const std::string prefix = word.substr(0, word.size() - 1);
    if (ends_in_letter && contains(andon::names("ctrl-", "control-", "c-", "^"), prefix)) {
        // A terminal sends the same bytes for these as for Backspace and Enter.
        if (word.back() == 'h') {
            return key::backspace;
        }
        return word.back() == 'j' ? key::enter : key::control(word.back());
    }
    if (ends_in_letter && prefix == "shift-") {
        return static_cast<Key>(word.back() - 'a' + 'A');
    }
    for (const auto& [named, each] : named_keys) {
        if (word == lower_case(each) || (named >= key::up && word == "shift-" + lower_case(each))) {
            return word.starts_with("shift-") ? key::shifted(named) : named;
        }
    }
    return std::nullopt;
}

} // namespace andon::ui
