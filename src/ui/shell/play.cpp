#include "ui/shell/play.hpp"

#include "base/text.hpp"
#include "ui/map/aiming.hpp"
#include "ui/screens/arts_screens.hpp"
#include "ui/screens/character_screens.hpp"
#include "ui/screens/debug_screen.hpp"
#include "ui/screens/examine.hpp"
#include "ui/screens/help.hpp"
#include "ui/screens/lore_screens.hpp"
#include "ui/screens/notebook_screen.hpp"
#include "ui/screens/options_screen.hpp"
#include "ui/screens/overview.hpp"
#include "ui/screens/pack_screens.hpp"
#include "ui/screens/surroundings.hpp"
#include "ui/screens/talk_screens.hpp"
#include "ui/screens/travel_screens.hpp"
#include "ui/shell/tips.hpp"

namespace andon::ui {

namespace {

namespace action = view::action;

constexpr int rows_per_notch = 4;

/// Whatever the rules offer here is listed by itself, so those commands need no general entry.
bool belongs_in_menu(const MapScreen& screen, Verb verb) {
    const view::Knowledge& known = screen.knowledge();
    if (const auto heading = heading_of(verb)) {
        return !heading->running && is_diagonal(heading->way);
    }
    switch (verb) {
    case Verb::fight:
        return known.nearest_foe() != nullptr;
    case Verb::fire:
        return known.nearest_foe() != nullptr && screen.missile() != nullptr;
    case Verb::ready:
        return std::ranges::any_of(known.hero.pack, &view::CarriedItem::ready_missile);
    case Verb::go_up:
    case Verb::go_down:
        return pilot::nearest_exit(known, verb == Verb::go_down).value_or(known.hero.pos) !=
               known.hero.pos;
    case Verb::rest:
        return known.hero.hp < known.hero.max_hp || known.hero.ki < known.hero.stats.ki;
    case Verb::cast:
        return !screen.queries().arts().empty();
    case Verb::repeat:
        return screen.again != nullptr;
    case Verb::set_down_light:
        return std::ranges::any_of(known.hero.pack, &view::CarriedItem::lit);
    case Verb::province_map:
        return known.level.place == known.content->tuning.start.place;
    case Verb::list_creatures:
        return !known.creatures.empty() || !known.traces.empty();
    case Verb::debug:
        return known.debug;
    case Verb::operate:
    case Verb::hide:
    case Verb::strike:
    case Verb::pick_up:
    case Verb::menu:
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
        } else if (const auto verb = console_.keys().verb_for(pressed)) {
            execute_command(*verb);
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
        } else if (level.contains(cell)) {
            button == key::click ? act_on_cell(screen_, cell) : void(examine_cell(screen_, cell));
        }
    }

    void move(Heading heading) {
        if (heading.running) {
            screen_.carry_out(pilot::run(heading.way));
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
        Deeds deeds{{title}};
        for (const view::Offer& offer : screen_.queries().offers()) {
            if (std::holds_alternative<Kind>(offer.action)) {
                deeds.add({offer.label}, [this, offer] { screen_.act(offer.action); });
            }
        }
        letter(deeds.menu);
        if (deeds.deeds.size() > 1) {
            deeds.offer(console_, screen_.backdrop());
        } else {
            deeds.deeds.empty() ? screen_.say(if_none) : deeds.deeds.front()();
        }
    }

    void explore() {
        screen_.carry_out(pilot::explore(screen_.pick_up_rules()), screen_.pick_up_rules());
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
        const std::function<void()> again = screen_.again;
        again ? again() : screen_.say("There is nothing to repeat yet.");
    }

    void toggle_watched_cells() {
        bool& marked = console_.options.watched_cells;
        marked = !marked;
        screen_.say(marked ? "Ground that foes can see is marked."
                           : "Ground that foes can see is not marked.");
    }

    void show_menu() {
        Deeds deeds{{"What now?"}};
        for (const view::Offer& offer : screen_.queries().offers()) {
            deeds.add({offer.label, key_for(screen_, offer.action), "",
                       console_.theme.colour(Colour::cyan)},
                      [this, offer] { screen_.act(offer.action); });
        }
        // The diagonal steps come last: they are here so that four arrows and Enter are enough.
        for (const bool steps : {false, true}) {
            for (const Binding& binding : bindings()) {
                if (heading_of(binding.verb).has_value() == steps &&
                    belongs_in_menu(screen_, binding.verb)) {
                    deeds.add({std::string{binding.label}, console_.keys().key_of(binding.verb)},
                              [this, &binding] { execute_command(binding.verb); });
                }
            }
        }
        deeds.offer(console_, screen_.backdrop());
    }

    void execute_command(Verb verb) {
        if (const auto heading = heading_of(verb)) {
            move(*heading);
        } else if (!act(verb)) {
            consult(verb);
        }
        // These choose their own target, and should choose afresh when they are repeated.
        if (verb == Verb::fight || verb == Verb::fire || heading_of(verb)) {
            screen_.again = [&screen = screen_, verb] { Controller{screen}.execute_command(verb); };
        }
    }

    /// The commands that may pass time. False for any other.
    bool act(Verb verb) {
        // clang-format off
        switch (verb) {
        case Verb::wait:           screen_.act(action::Wait{}); break;
        case Verb::shutter:        screen_.act(action::Shutter{}); break;
        case Verb::hide:           screen_.act(action::Hide{}); break;
        case Verb::leap:           leap(); break;
        case Verb::cast:           cast(screen_); break;
        case Verb::quests:         show_quests(screen_); break;
        case Verb::explore:        explore(); break;
        case Verb::rest:           screen_.carry_out(pilot::rest()); break;
        case Verb::wait_until:     choose_rest(screen_); break;
        case Verb::repeat:         repeat(); break;
        case Verb::travel:         choose_destination(screen_); break;
        case Verb::search:         search_things(screen_); break;
        case Verb::go_up:          use_stairs(screen_, false); break;
        case Verb::go_down:        use_stairs(screen_, true); break;
        case Verb::fire:           fire(screen_); break;
        case Verb::set_down_light: set_down_light(screen_); break;
        case Verb::pick_up:        pick_up(screen_); break;
        case Verb::inventory:      show_inventory(screen_); break;
        case Verb::use:            use_item(screen_); break;
        case Verb::throw_item:     throw_item(screen_); break;
        case Verb::drop:           drop_item(screen_); break;
        // clang-format on
        case Verb::fight:
            make_move(screen_, pilot::engage(screen_.knowledge(), console_.options.fight_limit));
            break;
        case Verb::operate:
            choose_offer<action::Operate>("Which?", "There is no door or light beside you.");
            break;
        case Verb::strike:
            choose_offer<action::Strike>("Strike what?", "There is nothing beside you to strike.");
            break;
        default:
            return false;
        }
        return true;
    }

    void consult(Verb verb) {
        const content::Content& content = *screen_.knowledge().content;
        // clang-format off
        switch (verb) {
        case Verb::ready:          ready_missile(screen_); break;
        case Verb::examine:        examine(screen_); break;
        case Verb::pan:            pan_view(screen_); break;
        case Verb::overview:       show_overview(screen_); break;
        case Verb::province_map:   show_province_map(screen_); break;
        case Verb::list_creatures: list_creatures(screen_); break;
        case Verb::list_items:     list_things(screen_); break;
        case Verb::list_exits:     list_exits(screen_); break;
        case Verb::watched_cells:  toggle_watched_cells(); break;
        case Verb::character:      show_character(console_, screen_.knowledge()); break;
        case Verb::skills:         show_skills(screen_); break;
        case Verb::ledger:         show_ledger(console_, screen_.queries()); break;
        case Verb::notebook:       show_notebook(screen_); break;
        case Verb::bestiary:       show_bestiary(screen_); break;
        case Verb::glossary:       show_glossary(screen_); break;
        case Verb::help:           show_help(console_, content); break;
        case Verb::options:        show_options(console_, screen_.backdrop(), content); break;
        case Verb::menu:           show_menu(); break;
        case Verb::abandon:        abandon(); break;
        case Verb::save:           leaving_ = true; break;
        // clang-format on
        case Verb::history:
            show_pages(console_, "Messages", screen_.log.history(console_.theme), Opening::at_end);
            break;
        case Verb::debug:
            screen_.knowledge().debug ? show_debug_menu(screen_) : void();
            break;
        default:
            break;
        }
    }

    MapScreen& screen_;
    Console& console_;
    bool leaving_ = false;
};

} // namespace

bool take_command(MapScreen& screen) {
    return screen.knowledge().conversation ? converse(screen)
                                           : Controller{screen}.take(screen.await_key());
}

void play(Console& console, view::Session& session, std::span<const view::Notice> preface) {
    MapScreen screen{console, session};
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
    while (!screen.knowledge().ending) {
        if (const auto tip = console.options.tips && !screen.knowledge().conversation
                                 ? tips.next(screen.knowledge(), console.keys())
                                 : std::nullopt) {
            screen.say(*tip, view::Tone::speech);
        }
        if (!take_command(screen)) {
            return;
        }
    }
}

} // namespace andon::ui
