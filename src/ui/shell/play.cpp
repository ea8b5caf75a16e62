#include "ui/shell/play.hpp"

#include "base/text.hpp"
#include "narration/narrator.hpp"
#include "pilot/engage.hpp"
#include "ui/map/aiming.hpp"
#include "ui/map/lantern_aim.hpp"
#include "ui/screens/arts_screens.hpp"
#include "ui/screens/cell_actions.hpp"
#include "ui/screens/character_screens.hpp"
#include "ui/screens/debug_screen.hpp"
#include "ui/screens/examine.hpp"
#include "ui/screens/gear/lantern_screen.hpp"
#include "ui/screens/lore_screens.hpp"
#include "ui/screens/notebook_screen.hpp"
#include "ui/screens/overview.hpp"
#include "ui/screens/pack_screens.hpp"
#include "ui/screens/quest_screen.hpp"
#include "ui/screens/surroundings.hpp"
#include "ui/screens/talk_screens.hpp"
#include "ui/screens/travel_screens.hpp"
#include "ui/shell/help.hpp"
#include "ui/shell/options_screen.hpp"
#include "ui/shell/tips.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;

constexpr int rows_per_notch = 4;

/// Whatever the rules offer here is listed by itself, so those commands need no general entry.
bool belongs_in_menu(const MapScreen& screen, KeyCommand command) {
    const view::Knowledge& known = screen.knowledge();
    if (heading_of(command)) {
        return false;
    }
    switch (command) {
    case KeyCommand::fight:
        return known.nearest_foe() != nullptr;
    case KeyCommand::fire:
        return known.nearest_foe() != nullptr && screen.missile() != nullptr;
    case KeyCommand::ready:
        return std::ranges::any_of(known.hero.pack, &view::CarriedItem::ready_missile);
    case KeyCommand::go_up:
    case KeyCommand::go_down:
        // Stairs underfoot are among the rules' offers, if they lead anywhere.
        if (const auto stairs = pilot::nearest_stairs(known, command == KeyCommand::go_down)) {
            return *stairs != known.hero.pos || known.memory->exits.empty();
        }
        return false;
    case KeyCommand::rest:
        return known.hero.hp < known.hero.max_hp || known.hero.ki < known.hero.stats.ki;
    case KeyCommand::cast:
        return !screen.queries().arts().empty();
    case KeyCommand::repeat:
        return screen.repeat_last != nullptr;
    case KeyCommand::set_down_light:
        return std::ranges::any_of(known.hero.pack, &view::CarriedItem::lit);
    case KeyCommand::aim:
        return known.lantern() != nullptr;
    case KeyCommand::province_map:
        return known.on_overworld();
    case KeyCommand::list_creatures:
        return !known.creatures.empty() || !known.traces.empty() || !known.markers.empty();
    case KeyCommand::debug:
        return known.debug;
    case KeyCommand::peek:
    case KeyCommand::operate:
    case KeyCommand::hide:
    case KeyCommand::strike:
    case KeyCommand::pick_up:
    case KeyCommand::menu:
        return false;
    default:
        return true;
    }
}

class Controller {
public:
    explicit Controller(MapScreen& screen) : screen_(screen), console_(screen.console) {}

    bool take(Key pressed) {
        if (pressed >= key::click) {
            use_mouse(pressed);
            return true;
        }
        screen_.panned_to.reset();
        if (pressed == key::control('C')) {
            leaving_ = confirm(console_, screen_.backdrop(), "Save and exit?");
        } else if (const auto command = console_.keys().command_for(pressed)) {
            execute_command(*command);
        }
        return !leaving_;
    }

private:
    void use_mouse(Key button) {
        const Camera& camera = screen_.camera();
        const Rect level = screen_.knowledge().memory->terrain.area();
        const Pos cell = camera.to_level(console_.pointer());
        if (button == key::wheel_up || button == key::wheel_down) {
            const Pos centre =
                screen_.panned_to.value_or(camera.to_level(camera.viewport().centre()));
            screen_.panned_to = level.nearest_to(
                centre + Pos{0, button == key::wheel_up ? -rows_per_notch : rows_per_notch});
        } else if (!camera.shows(cell)) {
            show_menu();
        } else if (level.contains(cell) && button == key::click) {
            act_on_cell(screen_, cell);
        } else if (level.contains(cell)) {
            examine_cell(screen_, cell);
        }
    }

    void move(Heading heading) {
        if (heading.running) {
            screen_.run_auto_action(pilot::run(heading.way));
        } else if (screen_.act(action::Step{{heading.way}}) && !screen_.knowledge().ending) {
            // Money that is someone else's, or under a talk just begun, is left where it is.
            const auto coins = pilot::money_underfoot(screen_.knowledge());
            if (coins && !screen_.knowledge().conversation &&
                !screen_.queries().objection(action::PickUp{*coins})) {
                screen_.act(action::PickUp{*coins});
            }
        }
    }

    /// Does the only thing of its kind that is offered, or asks which.
    template <class Kind>
    void choose_offer(const std::string& title, const std::string& if_none) {
        ActionMenu choices{{title}};
        for (const view::Offer& offer : screen_.queries().offers()) {
            if (std::holds_alternative<Kind>(offer.action)) {
                choices.add({offer.label}, [this, offer] { screen_.act(offer.action); });
            }
        }
        assign_hotkeys(choices.menu);
        if (choices.handlers.empty()) {
            screen_.say(if_none);
        } else if (choices.handlers.size() == 1) {
            choices.handlers.front()();
        } else {
            choices.run(console_, screen_.backdrop());
        }
    }

    void explore() {
        screen_.run_auto_action(pilot::explore(screen_.pick_up_rules()), screen_.pick_up_rules());
    }

    void leap() {
        if (const auto way = ask_direction(screen_, "Leap which way?")) {
            screen_.act(action::Leap{{*way}});
        }
    }

    void abandon() {
        const TextQuestion question{"Abandon",
                                    "This ends the character for good. Type yes to go ahead."};
        if (lower_case(ask_text(console_, screen_.backdrop(), question).value_or("")) == "yes") {
            screen_.act(action::Abandon{});
        }
    }

    void repeat() {
        // A copy, because doing it replaces it.
        if (const std::function<void()> last = screen_.repeat_last) {
            last();
        } else {
            screen_.say("There is nothing to repeat yet.");
        }
    }

    void toggle_watched_cells() {
        bool& marked = console_.options.watched_cells;
        marked = !marked;
        screen_.say(marked ? "Ground that foes can see is marked."
                           : "Ground that foes can see is not marked.");
    }

    /// So that four arrows and Enter are enough.
    void step_diagonally(Direction side) {
        const std::array prompt{
            Line{fmt::format("Up steps north-{0}, and Down south-{0}. Esc leaves.", name_of(side)),
                 console_.theme.colour(Colour::yellow)}};
        for (Key pressed = 0; !is_cancel(pressed);) {
            pressed =
                console_.ask([&](Frame& frame) { screen_.draw(frame, std::nullopt, prompt); });
            if (pressed == key::up || pressed == key::down) {
                const Pos to = offset(side) + Pos{0, pressed == key::up ? -1 : 1};
                execute_command(command_of({direction_towards({}, to)}));
                return;
            }
        }
    }

    void show_menu() {
        ActionMenu choices{{"What now?"}};
        for (const view::Offer& offer : screen_.queries().offers()) {
            choices.add({offer.label, key_for(screen_, offer.action), "",
                         console_.theme.colour(Colour::cyan)},
                        [this, offer] { screen_.act(offer.action); });
        }
        for (const Binding& binding : bindings()) {
            if (belongs_in_menu(screen_, binding.command)) {
                choices.add({std::string{binding.label}, console_.keys().key_of(binding.command)},
                            [this, &binding] { execute_command(binding.command); });
            }
        }
        choices.add({"Step diagonally, to the west", key::left},
                    [this] { step_diagonally(Direction::west); });
        choices.add({"Step diagonally, to the east", key::right},
                    [this] { step_diagonally(Direction::east); });
        choices.run(console_, screen_.backdrop());
    }

    void execute_command(KeyCommand command) {
        if (const auto heading = heading_of(command)) {
            move(*heading);
        } else if (!act(command)) {
            open_screen(command);
        }
        // These choose their own target, and should choose afresh when they are repeated.
        if (command == KeyCommand::fight || command == KeyCommand::fire || heading_of(command)) {
            screen_.repeat_last = [&screen = screen_, command] {
                Controller{screen}.execute_command(command);
            };
        }
    }

    /// The commands that may pass time. False for any other.
    bool act(KeyCommand command) {
        // clang-format off
        switch (command) {
        case KeyCommand::wait:           screen_.act(action::Wait{}); break;
        case KeyCommand::shutter:        screen_.act(action::Shutter{}); break;
        case KeyCommand::aim:            aim_lantern(screen_); break;
        case KeyCommand::lantern:        tend_lantern(screen_); break;
        case KeyCommand::hide:           screen_.act(action::Hide{}); break;
        case KeyCommand::leap:           leap(); break;
        case KeyCommand::cast:           cast(screen_); break;
        case KeyCommand::quests:         show_quests(screen_); break;
        case KeyCommand::explore:        explore(); break;
        case KeyCommand::rest:           rest(screen_); break;
        case KeyCommand::wait_until:     choose_rest(screen_); break;
        case KeyCommand::repeat:         repeat(); break;
        case KeyCommand::travel:         choose_destination(screen_); break;
        case KeyCommand::search:         search_things(screen_); break;
        case KeyCommand::go_up:          use_stairs(screen_, false); break;
        case KeyCommand::go_down:        use_stairs(screen_, true); break;
        case KeyCommand::fire:           fire(screen_); break;
        case KeyCommand::set_down_light: set_down_light(screen_); break;
        case KeyCommand::pick_up:        pick_up(screen_); break;
        case KeyCommand::inventory:      show_inventory(screen_); break;
        case KeyCommand::use:            use_item(screen_); break;
        case KeyCommand::throw_item:     throw_item(screen_); break;
        case KeyCommand::drop:           drop_item(screen_); break;
        // clang-format on
        case KeyCommand::fight:
            make_move(screen_, pilot::engage(screen_.knowledge(), console_.options.fight_limit));
            break;
        case KeyCommand::operate:
            choose_offer<action::Operate>("Which?", "There is no door or light beside you.");
            break;
        case KeyCommand::peek:
            choose_offer<action::Peek>("Which?", "There is no closed door beside you.");
            break;
        case KeyCommand::strike:
            choose_offer<action::Strike>("Strike what?", "There is nothing beside you to strike.");
            break;
        default:
            return false;
        }
        return true;
    }

    void open_screen(KeyCommand command) {
        const content::Content& content = *screen_.knowledge().content;
        // clang-format off
        switch (command) {
        case KeyCommand::ready:          ready_missile(screen_); break;
        case KeyCommand::examine:        examine(screen_); break;
        case KeyCommand::pan:            pan_view(screen_); break;
        case KeyCommand::overview:       show_overview(screen_); break;
        case KeyCommand::province_map:   show_province_map(screen_); break;
        case KeyCommand::list_creatures: list_creatures(screen_); break;
        case KeyCommand::list_items:     list_things(screen_); break;
        case KeyCommand::list_exits:     list_exits(screen_); break;
        case KeyCommand::watched_cells:  toggle_watched_cells(); break;
        case KeyCommand::character:      show_character(console_, screen_.knowledge()); break;
        case KeyCommand::skills:         show_skills(screen_); break;
        case KeyCommand::ledger:         show_ledger(console_, screen_.queries()); break;
        case KeyCommand::notebook:       show_notebook(screen_); break;
        case KeyCommand::bestiary:       show_bestiary(screen_); break;
        case KeyCommand::glossary:       show_glossary(screen_); break;
        case KeyCommand::help:           show_help(console_, content); break;
        case KeyCommand::options:        show_options(console_, screen_.backdrop(), content); break;
        case KeyCommand::menu:           show_menu(); break;
        case KeyCommand::abandon:        abandon(); break;
        case KeyCommand::save:           leaving_ = true; break;
        // clang-format on
        case KeyCommand::history:
            show_pages(console_, "Messages", screen_.log.history(console_.theme), Opening::at_end);
            break;
        case KeyCommand::debug:
            if (screen_.knowledge().debug) {
                show_debug_menu(screen_);
            }
            break;
        default:
            break;
        }
    }

    MapScreen& screen_;
    Console& console_;
    bool leaving_ = false;
};

/// Whether there is so much to read already that a tip should wait.
bool is_busy(const content::Content& content, std::span<const view::Fact> facts) {
    constexpr int most_messages_before_a_tip = 3;
    std::vector<view::Notice> notices;
    for (const view::Fact& fact : facts) {
        narration::narrate(content, fact, notices);
    }
    return std::ranges::count_if(notices, [](const view::Notice& notice) {
               return std::holds_alternative<view::Message>(notice);
           }) > most_messages_before_a_tip;
}

} // namespace

bool take_command(MapScreen& screen) {
    return screen.knowledge().conversation ? converse(screen)
                                           : Controller{screen}.take(screen.await_key());
}

std::optional<Pos> play(Console& console, view::Session& session,
                        std::span<const view::Notice> preface, std::optional<Pos> centre) {
    MapScreen screen{console, session};
    screen.first_centre = centre;
    // The preface's own messages are among these.
    for (const view::Message& message : session.queries().recent_messages()) {
        screen.log.add(message);
    }
    screen.log.age();
    for (const view::Notice& notice : preface) {
        if (const auto* story = std::get_if<view::Passage>(&notice)) {
            show_story(console, *story);
        }
    }
    Tips tips{console.options.tips_file};
    bool busy_turn = false;
    screen.on_facts = [&](std::span<const view::Fact> facts) {
        tips.observe(facts);
        busy_turn = is_busy(*screen.knowledge().content, facts);
    };
    while (!screen.knowledge().ending) {
        if (console.options.tips && !busy_turn && !screen.knowledge().conversation) {
            screen.say(tips.next(screen.knowledge(), console.keys()).value_or(""),
                       view::Tone::speech);
        }
        if (!take_command(screen)) {
            break;
        }
    }
    return screen.centre();
}

} // namespace andon::ui
