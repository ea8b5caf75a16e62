#include "ui/config/options.hpp"

#include "base/overloaded.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using Fault = std::optional<std::string>;

constexpr std::string_view keys_prefix = "keys.";
constexpr std::string_view automatic = "auto";

constexpr auto table = std::to_array<OptionSpec>({
    {"theme", "The colours. paper is for a light background; safe suits colour-blind eyes.",
     &Options::theme},
    {"unicode", "Finer walls, water and frames, if the terminal's locale is UTF-8.",
     &Options::unicode},
    {"animations", "Missiles, blasts and blows are shown for a moment. Any key skips them.",
     &Options::animations},
    {"mouse", "Click to travel or act. Without it, the terminal selects text as usual.",
     &Options::mouse},
    {"tips", "A line of advice, the first time that each thing happens to you.", &Options::tips},
    {"watched_cells", "Marks the ground on which a foe in view would see you.",
     &Options::watched_cells},
    {"screen_reader", "No animation, frames or bars, and inscriptions are not scrambled.",
     &Options::screen_reader},
    {"pick_up_supplies", "Exploring fetches medicine, oil, charms and the like.",
     &Options::pick_up_supplies},
    {"pick_up_missiles", "Exploring fetches missiles that you can use.",
     &Options::pick_up_missiles},
    {"pick_up_gear", "Exploring fetches weapons and armour of kinds that you lack.",
     &Options::pick_up_gear},
    {"fight_limit", "Below this percentage of health, the attack key declines to fight.",
     &Options::fight_limit},
    {"mail", "On a server, shows what spectators write to you.", &Options::mail},
    {"renderer", "curses suits any terminal; direct is faster, for those like xterm.",
     &Options::renderer},
});

/// The curly ones are what word processors make of quotes.
constexpr std::u32string_view quotes = U"\"'\u201c\u201d\u2018\u2019";

std::string plain(std::string_view text) {
    std::u32string word = decode_utf8(lower_case(text));
    std::erase_if(word, [](char32_t character) { return contains(quotes, character); });
    return std::string{trimmed(encode_utf8(word))};
}

/// The words of `a b`, `"a b"` or `["a", "b"]`. A quote or a comma by itself is a word.
std::vector<std::string> words_in(std::string_view value) {
    std::u32string text = decode_utf8(trimmed(value));
    if (text.size() > 1 && text.front() == U'[' && text.back() == U']') {
        text = text.substr(1, text.size() - 2);
    }
    std::u32string spaced;
    char32_t open = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char32_t character = text[index];
        const bool more = index + 1 < text.size();
        const bool closes =
            open > U'\'' ? contains(quotes.substr(2), character) : character == open;
        if (open == U'"' && character == U'\\' && index + 2 < text.size()) {
            spaced += text[++index];
        } else if (open != 0 && closes) {
            open = 0;
            spaced += U' ';
        } else if (open == 0 && more && contains(quotes, character)) {
            open = character;
            spaced += U' ';
        } else {
            const bool parts =
                open == 0 && character == U',' && index > 0 && text[index - 1] != U' ';
            spaced += parts || character == U'\t' ? U' ' : character;
        }
    }
    std::vector<std::string> words;
    const std::string all = encode_utf8(spaced);
    for (const std::string_view word : split(all, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

Fault set_keys(KeyMap& map, std::string_view command, std::string_view value) {
    const Binding* binding = nullptr;
    std::vector<std::string_view> known;
    for (const Binding& each : bindings()) {
        known.push_back(each.name);
        if (each.name == command) {
            binding = &each;
        }
    }
    if (binding == nullptr) {
        return fmt::format("there is no command \"{}\".{}", command, suggestion(command, known));
    }
    if (trimmed(value).empty()) {
        return fmt::format("{} needs a key after the =, or \"\" for none.", command);
    }
    std::u32string keys;
    for (const std::string& word : words_in(value)) {
        const auto key = key_named(word);
        if (!key) {
            return fmt::format("there is no key \"{}\". Give single characters, or names such as "
                               "Tab, Space, Home or Ctrl-P, with spaces between.",
                               word);
        }
        keys += *key;
    }
    return map.bind(binding->command, keys);
}

Fault set_value(Options& options, const content::Content& content, const OptionSpec& spec,
                const std::string& word) {
    const auto set_switch = [&](bool Options::*member) -> Fault {
        const bool on = contains(names("true", "yes", "on", "1"), word);
        if (!on && !contains(names("false", "no", "off", "0"), word)) {
            return fmt::format("{} must be true or false, not \"{}\".", spec.name, word);
        }
        options.*member = on;
        return std::nullopt;
    };
    const auto set_percentage = [&](int Options::*member) -> Fault {
        std::string_view digits = word;
        for (const std::string_view ending : {"%", " ", ".00", ".0"}) {
            if (digits.ends_with(ending)) {
                digits.remove_suffix(ending.size());
            }
        }
        const auto number = parse_number(digits.substr(digits.starts_with('+') ? 1 : 0));
        if (!number || *number > 100) {
            return fmt::format("{} must be a whole number from 0 to 100, not \"{}\".", spec.name,
                               word);
        }
        options.*member = static_cast<int>(*number);
        return std::nullopt;
    };
    const auto set_theme = [&](content::ThemeRef Options::*member) -> Fault {
        const content::ThemeRef theme = content.find<content::ThemeDef>(word);
        if (!theme && word != automatic) {
            return fmt::format("there is no theme \"{}\".{}", word,
                               suggestion(word, content.table<content::ThemeDef>().key_views()));
        }
        options.*member = theme;
        return std::nullopt;
    };
    const auto set_method = [&](render::Method Options::*member) -> Fault {
        const auto method = enum_named<render::Method>(word);
        if (!method) {
            return fmt::format("{} must be auto, curses or direct, not \"{}\".", spec.name, word);
        }
        options.*member = *method;
        return std::nullopt;
    };
    return std::visit(Overloaded{set_switch, set_percentage, set_theme, set_method}, spec.member);
}

} // namespace

std::span<const OptionSpec> option_specs() {
    return table;
}

std::vector<std::string> option_names() {
    std::vector<std::string> all;
    for (const OptionSpec& spec : table) {
        all.emplace_back(spec.name);
    }
    return all;
}

std::string value_of(const Options& options, const content::Content& content,
                     const OptionSpec& spec) {
    return std::visit(
        Overloaded{
            [&](bool Options::*member) { return fmt::format("{}", options.*member); },
            [&](int Options::*member) { return std::to_string(options.*member); },
            [&](render::Method Options::*member) { return std::string{name_of(options.*member)}; },
            [&](content::ThemeRef Options::*member) {
                return options.*member ? content.key(options.*member) : std::string{automatic};
            }},
        spec.member);
}

std::string plain_name(std::string_view name) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(name, '.')) {
        parts.push_back(replaced(replaced(plain(part), "-", "_"), " ", "_"));
    }
    return joined(parts, ".");
}

Fault set_option(Options& options, const content::Content& content, std::string_view key,
                 std::string_view value) {
    const std::string name = plain_name(key);
    if (name.starts_with(keys_prefix)) {
        return set_keys(options.keys, std::string_view{name}.substr(keys_prefix.size()), value);
    }
    std::vector<std::string_view> known;
    for (const OptionSpec& spec : table) {
        // Without the underscores, so that watchedCells is understood too.
        if (replaced(std::string{spec.name}, "_", "") == replaced(name, "_", "")) {
            return set_value(options, content, spec, plain(value));
        }
        known.push_back(spec.name);
    }
    if (std::ranges::count(bindings(), name, &Binding::name) > 0) {
        return fmt::format("\"{}\" is a command. Put its line under [keys].", name);
    }
    const std::string hint = suggestion(name, known);
    return fmt::format("there is no option \"{}\".{}", name,
                       hint.empty() ? " The options are " + listed(option_names()) + "." : hint);
}

} // namespace andon::ui
