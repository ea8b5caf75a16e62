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
    {KeyCommand::north, "north", "k 8 Up", "Step north"},
    {KeyCommand::north_east, "north_east", "u 9 PgUp", "Step north-east"},
    {KeyCommand::east, "east", "l 6 Right", "Step east"},
    {KeyCommand::south_east, "south_east", "n 3 PgDn", "Step south-east"},
    {KeyCommand::south, "south", "j 2 Down", "Step south"},
    {KeyCommand::south_west, "south_west", "b 1 End", "Step south-west"},
    {KeyCommand::west, "west", "h 4 Left", "Step west"},
    {KeyCommand::north_west, "north_west", "y 7 Home", "Step north-west"},
    {KeyCommand::run_north, "run_north", "K Shift-Up", "Run north"},
    {KeyCommand::run_north_east, "run_north_east", "U Shift-PgUp", "Run north-east"},
    {KeyCommand::run_east, "run_east", "L Shift-Right", "Run east"},
    {KeyCommand::run_south_east, "run_south_east", "N Shift-PgDn", "Run south-east"},
    {KeyCommand::run_south, "run_south", "J Shift-Down", "Run south"},
    {KeyCommand::run_south_west, "run_south_west", "B Shift-End", "Run south-west"},
    {KeyCommand::run_west, "run_west", "H Shift-Left", "Run west"},
    {KeyCommand::run_north_west, "run_north_west", "Y Shift-Home", "Run north-west"},
    {KeyCommand::fight, "fight", "Tab", "Attack or approach a foe", fighting},
    {KeyCommand::fire, "fire", "f", "Loose the readied missile", fighting},
    {KeyCommand::cast, "cast", "m", "Use an art or a spell", fighting},
    {KeyCommand::strike, "strike", "F", "Strike anyone or anything", fighting},
    {KeyCommand::wait, "wait", ". 5 Centre", "Wait a turn", going},
    {KeyCommand::explore, "explore", "o", "Explore", going},
    {KeyCommand::travel, "travel", "_", "Travel", going},
    {KeyCommand::go_down, "go_down", ">", "Go down, or to the way down", going},
    {KeyCommand::go_up, "go_up", "<", "Go up, or to the way up", going},
    {KeyCommand::rest, "rest", "r", "Rest until healed", going},
    {KeyCommand::wait_until, "wait_until", "R", "Rest until dusk or dawn", going},
    {KeyCommand::repeat, "repeat", "` Ctrl-A", "Repeat the last command", going},
    {KeyCommand::shutter, "shutter", "s", "Open or shutter the lantern", stealth},
    {KeyCommand::aim, "aim", "e", "Aim the lantern, or widen it", stealth},
    {KeyCommand::lantern, "lantern", "T", "Tend the lantern: parts, wicks", stealth},
    {KeyCommand::set_down_light, "set_down_light", "D", "Set your light down", stealth},
    {KeyCommand::operate, "operate", "c", "Close, douse or light", stealth},
    {KeyCommand::peek, "peek", "p", "Peek through a door", stealth},
    {KeyCommand::hide, "hide", "z", "Hide, where there is cover", stealth},
    {KeyCommand::leap, "leap", "w", "Leap two cells", stealth},
    {KeyCommand::watched_cells, "watched_cells", "v", "Show or hide what foes see", stealth},
    {KeyCommand::pick_up, "pick_up", "g ,", "Pick up", things},
    {KeyCommand::inventory, "inventory", "i", "Inventory", things},
    {KeyCommand::use, "use", "a", "Use, wield or wear", things},
    {KeyCommand::throw_item, "throw", "t", "Aim and throw or shoot", things},
    {KeyCommand::drop, "drop", "d", "Drop", things},
    {KeyCommand::ready, "ready", "(", "Ready a missile", things},
    {KeyCommand::search, "search", "/ Ctrl-F", "Find a thing you have seen", things},
    {KeyCommand::examine, "examine", "x", "Examine", looking},
    {KeyCommand::pan, "pan", "V", "Pan the view", looking},
    {KeyCommand::overview, "overview", "X", "See the whole level", looking},
    {KeyCommand::province_map, "province_map", "W", "Map of the province", looking},
    {KeyCommand::list_creatures, "list_creatures", "C", "List creatures in view", looking},
    {KeyCommand::list_items, "list_items", "I", "List things in view", looking},
    {KeyCommand::list_exits, "list_exits", "E", "List doors and exits", looking},
    {KeyCommand::quests, "quests", "q", "Quests and tales", records},
    {KeyCommand::character, "character", "@", "Your character and belt", records},
    {KeyCommand::skills, "skills", "A", "Skills", records},
    {KeyCommand::ledger, "ledger", "^", "Honour and vows", records},
    {KeyCommand::notebook, "notebook", "\\", "Notebook", records},
    {KeyCommand::bestiary, "bestiary", "%", "Bestiary", records},
    {KeyCommand::glossary, "glossary", "G", "Glossary", records},
    {KeyCommand::history, "history", "Ctrl-P", "Message history", records},
    {KeyCommand::menu, "menu", "Enter", "Everything you can do now", game},
    {KeyCommand::help, "help", "?", "Help", game},
    {KeyCommand::options, "options", "=", "Options and keys", game},
    {KeyCommand::save, "save", "S", "Save and exit", game},
    {KeyCommand::abandon, "abandon", "Q", "Abandon this character", game},
    {KeyCommand::debug, "debug", "&", "Debug"},
});

constexpr std::size_t index_of(KeyCommand command) {
    return static_cast<std::size_t>(command);
}

constexpr bool is_in_order() {
    std::size_t index = 0;
    return std::ranges::all_of(
        table, [&](const Binding& each) { return index_of(each.command) == index++; });
}
static_assert(is_in_order() && table.back().command == KeyCommand::debug);

constexpr std::array fixed_keys{key::up, key::down, key::left, key::right, key::enter};
constexpr std::array terminal_keys{key::escape, key::control('C'), key::control('L'),
                                   key::control('Z')};

} // namespace

std::span<const Binding> bindings() {
    return table;
}

const Binding& binding_of(KeyCommand command) {
    return table[index_of(command)];
}

std::optional<Heading> heading_of(KeyCommand command) {
    if (command > KeyCommand::run_north_west) {
        return std::nullopt;
    }
    return Heading{static_cast<Direction>(index_of(command) % all_directions.size()),
                   command >= KeyCommand::run_north};
}

KeyCommand command_of(Heading heading) {
    return static_cast<KeyCommand>(static_cast<std::size_t>(heading.way) +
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

std::optional<KeyCommand> KeyMap::command_for(Key key) const {
    const Binding* found = find_where(
        table, [&](const Binding& each) { return contains(keys_of(each.command), key); });
    return found != nullptr ? std::optional{found->command} : std::nullopt;
}

std::optional<Heading> KeyMap::heading_for(Key key) const {
    const auto command = command_for(key);
    return command ? heading_of(*command) : std::nullopt;
}

const std::u32string& KeyMap::keys_of(KeyCommand command) const {
    return keys_[index_of(command)];
}

Key KeyMap::key_of(KeyCommand command) const {
    return keys_of(command).empty() ? 0 : keys_of(command).front();
}

std::string KeyMap::name(KeyCommand command) const {
    return key_name(keys_of(command).empty() ? key::enter : key_of(command));
}

std::string KeyMap::names(KeyCommand command) const {
    std::vector<std::string> each;
    for (const Key key : keys_of(command)) {
        each.push_back(key_name(key));
    }
    return joined(each, " ");
}

std::string KeyMap::filled_in(std::string text) const {
    for (const Binding& binding : table) {
        text = replaced(std::move(text), std::string{"{"}.append(binding.name) + "}",
                        name(binding.command));
    }
    return text;
}

std::optional<std::string> KeyMap::bind(KeyCommand command, std::u32string_view keys) {
    for (const Key key : keys) {
        if (key >= key::click) {
            return "the mouse's buttons cannot be rebound.";
        }
        if (contains(terminal_keys, key) ||
            (contains(fixed_keys, key) && command_for(key) != command)) {
            return key_name(key) + " has a fixed meaning. Choose another key.";
        }
    }
    std::u32string wanted{keys};
    std::ranges::copy_if(keys_of(command), std::back_inserter(wanted),
                         [](Key key) { return contains(fixed_keys, key); });
    keys_[index_of(command)].clear();
    for (const Key key : wanted) {
        for (std::u32string& others : keys_) {
            std::erase(others, key);
        }
        keys_[index_of(command)] += key;
    }
    return std::nullopt;
}

} // namespace andon::ui
