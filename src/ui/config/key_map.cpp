#include "ui/config/key_map.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

#include <array>

namespace andon::ui {

namespace {

namespace key = render::key;
using render::Key;

constexpr std::string_view fighting = "Fighting";
constexpr std::string_view going = "Getting about";
constexpr std::string_view stealth = "Light and stealth";
constexpr std::string_view things = "Things";
constexpr std::string_view looking = "Looking";
constexpr std::string_view records = "What you know";
constexpr std::string_view game = "The game";

constexpr auto table = std::to_array<Binding>({
    {Verb::north, "north", "k 8 Up", "Step north"},
    {Verb::north_east, "north_east", "u 9 PgUp", "Step north-east"},
    {Verb::east, "east", "l 6 Right", "Step east"},
    {Verb::south_east, "south_east", "n 3 PgDn", "Step south-east"},
    {Verb::south, "south", "j 2 Down", "Step south"},
    {Verb::south_west, "south_west", "b 1 End", "Step south-west"},
    {Verb::west, "west", "h 4 Left", "Step west"},
    {Verb::north_west, "north_west", "y 7 Home", "Step north-west"},
    {Verb::run_north, "run_north", "K Shift-Up", "Run north"},
    {Verb::run_north_east, "run_north_east", "U Shift-PgUp", "Run north-east"},
    {Verb::run_east, "run_east", "L Shift-Right", "Run east"},
    {Verb::run_south_east, "run_south_east", "N Shift-PgDn", "Run south-east"},
    {Verb::run_south, "run_south", "J Shift-Down", "Run south"},
    {Verb::run_south_west, "run_south_west", "B Shift-End", "Run south-west"},
    {Verb::run_west, "run_west", "H Shift-Left", "Run west"},
    {Verb::run_north_west, "run_north_west", "Y Shift-Home", "Run north-west"},
    {Verb::fight, "fight", "Tab", "Attack or approach a foe", fighting},
    {Verb::fire, "fire", "f", "Loose the readied missile", fighting},
    {Verb::cast, "cast", "m", "Use an art or a spell", fighting},
    {Verb::strike, "strike", "F", "Strike anyone or anything", fighting},
    {Verb::wait, "wait", ". 5 Centre", "Wait a turn", going},
    {Verb::explore, "explore", "o", "Explore", going},
    {Verb::travel, "travel", "_", "Travel", going},
    {Verb::go_down, "go_down", ">", "Go down, or to the way down", going},
    {Verb::go_up, "go_up", "<", "Go up, or to the way up", going},
    {Verb::rest, "rest", "r", "Rest until healed", going},
    {Verb::wait_until, "wait_until", "R", "Rest until dusk or dawn", going},
    {Verb::repeat, "repeat", "` Ctrl-A", "Repeat the last command", going},
    {Verb::shutter, "shutter", "s", "Open or shutter the lantern", stealth},
    {Verb::set_down_light, "set_down_light", "D", "Set your light down", stealth},
    {Verb::operate, "operate", "c", "Close, douse or light", stealth},
    {Verb::hide, "hide", "z", "Hide, where there is cover", stealth},
    {Verb::leap, "leap", "w", "Leap two cells", stealth},
    {Verb::watched_cells, "watched_cells", "v", "Show or hide what foes see", stealth},
    {Verb::pick_up, "pick_up", "g ,", "Pick up", things},
    {Verb::inventory, "inventory", "i", "Inventory", things},
    {Verb::use, "use", "a", "Use, wield or wear", things},
    {Verb::throw_item, "throw", "t", "Aim and throw or shoot", things},
    {Verb::drop, "drop", "d", "Drop", things},
    {Verb::ready, "ready", "(", "Ready a missile", things},
    {Verb::search, "search", "/ Ctrl-F", "Find a thing you have seen", things},
    {Verb::examine, "examine", "x", "Examine", looking},
    {Verb::pan, "pan", "V", "Pan the view", looking},
    {Verb::overview, "overview", "X", "See the whole level", looking},
    {Verb::province_map, "province_map", "W", "Map of the province", looking},
    {Verb::list_creatures, "list_creatures", "C", "List creatures in view", looking},
    {Verb::list_items, "list_items", "I", "List things in view", looking},
    {Verb::list_exits, "list_exits", "E", "List doors and exits", looking},
    {Verb::quests, "quests", "q", "Quests and tales", records},
    {Verb::character, "character", "@", "Your character and belt", records},
    {Verb::skills, "skills", "A", "Skills", records},
    {Verb::ledger, "ledger", "^", "Honour and vows", records},
    {Verb::notebook, "notebook", "\\", "Notebook", records},
    {Verb::bestiary, "bestiary", "%", "Bestiary", records},
    {Verb::glossary, "glossary", "G", "Glossary", records},
    {Verb::history, "history", "Ctrl-P", "Message history", records},
    {Verb::menu, "menu", "Enter", "Everything you can do now", game},
    {Verb::help, "help", "?", "Help", game},
    {Verb::options, "options", "=", "Options and keys", game},
    {Verb::save, "save", "S", "Save and exit", game},
    {Verb::abandon, "abandon", "Q", "Abandon this character", game},
    {Verb::debug, "debug", "&", "Debug"},
});

constexpr std::size_t index_of(Verb verb) {
    return static_cast<std::size_t>(verb);
}

constexpr bool is_in_order() {
    std::size_t index = 0;
    return std::ranges::all_of(table,
                               [&](const Binding& each) { return index_of(each.verb) == index++; });
}
static_assert(is_in_order() && table.back().verb == Verb::debug);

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

constexpr std::array fixed_keys{key::up, key::down, key::left, key::right, key::enter};
constexpr std::array terminal_keys{key::escape, key::control('C'), key::control('L'),
                                   key::control('Z')};

} // namespace

std::span<const Binding> bindings() {
    return table;
}

const Binding& binding_of(Verb verb) {
    return table[index_of(verb)];
}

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
        return word.back() == 'h'   ? key::backspace
               : word.back() == 'j' ? key::enter
                                    : key::control(word.back());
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

std::optional<Heading> heading_of(Verb verb) {
    if (verb > Verb::run_north_west) {
        return std::nullopt;
    }
    return Heading{static_cast<Direction>(index_of(verb) % all_directions.size()),
                   verb >= Verb::run_north};
}

Verb verb_of(Heading heading) {
    return static_cast<Verb>(static_cast<std::size_t>(heading.way) +
                             (heading.running ? all_directions.size() : 0));
}

KeyMap::KeyMap() {
    for (const Binding& binding : table) {
        std::u32string& keys = keys_.emplace_back();
        for (const std::string_view name : split(binding.keys, ' ')) {
            keys += key_named(name).value();
        }
    }
}

std::optional<Verb> KeyMap::verb_for(Key key) const {
    const Binding* found =
        find_where(table, [&](const Binding& each) { return contains(keys_of(each.verb), key); });
    return found != nullptr ? std::optional{found->verb} : std::nullopt;
}

std::optional<Heading> KeyMap::heading_for(Key key) const {
    const auto verb = verb_for(key);
    return verb ? heading_of(*verb) : std::nullopt;
}

const std::u32string& KeyMap::keys_of(Verb verb) const {
    return keys_[index_of(verb)];
}

Key KeyMap::key_of(Verb verb) const {
    return keys_of(verb).empty() ? 0 : keys_of(verb).front();
}

std::string KeyMap::name(Verb verb) const {
    return key_name(keys_of(verb).empty() ? key::enter : key_of(verb));
}

std::string KeyMap::names(Verb verb) const {
    std::vector<std::string> each;
    for (const Key key : keys_of(verb)) {
        each.push_back(key_name(key));
    }
    return joined(each, " ");
}

std::string KeyMap::filled_in(std::string text) const {
    for (const Binding& binding : table) {
        text = replaced(std::move(text), std::string{"{"}.append(binding.name) + "}",
                        name(binding.verb));
    }
    return text;
}

std::optional<std::string> KeyMap::bind(Verb verb, std::u32string_view keys) {
    for (const Key key : keys) {
        if (key >= key::click) {
            return "the mouse's buttons cannot be rebound.";
        }
        if (contains(terminal_keys, key) || (contains(fixed_keys, key) && verb_for(key) != verb)) {
            return key_name(key) + " has a fixed meaning. Choose another key.";
        }
    }
    std::u32string wanted{keys};
    std::ranges::copy_if(keys_of(verb), std::back_inserter(wanted),
                         [](Key key) { return contains(fixed_keys, key); });
    keys_[index_of(verb)].clear();
    for (const Key key : wanted) {
        for (std::u32string& others : keys_) {
            std::erase(others, key);
        }
        keys_[index_of(verb)] += key;
    }
    return std::nullopt;
}

} // namespace andon::ui
