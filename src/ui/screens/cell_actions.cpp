#include "ui/screens/cell_actions.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/wording.hpp"
#include "pilot/engage.hpp"
#include "pilot/pursuit.hpp"
#include "ui/screens/pack_screens.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;
using pilot::Touch;

Pos cell_of(const view::Action& offered, Pos hero) {
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { Pos{each.target}; }) {
                return Pos{each.target};
            } else if constexpr (requires { each.way; }) {
                return hero + each.way;
            } else {
                return hero;
            }
        },
        offered);
}

struct CellActions {
    MapScreen& screen;
    Pos pos;
    ActionMenu list;

    const view::Knowledge& knowledge() const { return screen.knowledge(); }
    bool is_beside() const { return steps_between(knowledge().hero.pos, pos) == 1; }

    void add(std::string label, std::function<void()> handler) {
        list.add({capitalised(std::move(label))}, std::move(handler));
    }
    void add_auto_action(std::string label, pilot::AutoAction auto_action) {
        add(std::move(label), [&on = screen, auto_action = std::move(auto_action)] {
            on.run_auto_action(auto_action);
        });
    }
    /// A single step is the player's own choice, so nothing interrupts it.
    void add_bump(std::string label) {
        if (is_beside()) {
            const Direction way = direction_towards(knowledge().hero.pos, pos);
            add(std::move(label), [&on = screen, way] { on.act(action::Step{{way}}); });
        } else {
            add_auto_action(std::move(label), pilot::walk_up_to(pos, Touch::bump));
        }
    }

    void add_for(const view::SeenCreature& creature) {
        if (creature.attitude != view::Attitude::hostile) {
            const bool offered = creature.attitude == view::Attitude::yielded && is_beside();
            if (creature.talks && !offered) {
                add_auto_action("Talk", pilot::talk_to(screen.queries(), pos));
            } else {
                add_bump(offered ? "Accept the surrender"
                                 : "Go up to the " +
                                       (*knowledge().content)[creature.looks_like].look.name);
            }
            return;
        }
        const pilot::Move move = pilot::engage(knowledge(), creature);
        const auto* next = std::get_if<view::Action>(&move);
        add(next != nullptr && std::holds_alternative<action::Strike>(*next) ? "Attack"
                                                                             : "Step towards it",
            [&on = screen, move] { make_move(on, move); });
        if (const view::CarriedItem* missile = screen.missile()) {
            const view::Trajectory path = screen.queries().trajectory(missile->letter, pos);
            if (path.odds && path.cells.back() == pos) {
                add(fmt::format("Loose {} ({})",
                                with_article((*knowledge().content)[missile->looks_like].look.name),
                                narration::odds_text(*path.odds)),
                    [&on = screen, shot = action::Throw{missile->letter, pos}] { on.act(shot); });
            }
        }
    }

    void add_for_ground() {
        const content::TerrainDef* terrain = knowledge().terrain(pos);
        if (has_default_action(knowledge(), pos)) {
            add_bump((terrain->use ? terrain->use->verb : "push") + " the " + terrain->look.name);
            return;
        }
        if (is_beside()) {
            add_bump("Step there");
        } else {
            add_auto_action("Go there", pilot::travel_to(pos));
        }
        const auto go_and = [&](pilot::AutoAction auto_action) {
            return pilot::in_sequence(pilot::travel_to(pos), std::move(auto_action));
        };
        for (const view::RememberedItem& item : knowledge().pile(pos)) {
            add_auto_action("Fetch " + item.name, go_and(pilot::take(item.looks_like)));
        }
        if (const view::LevelKey* exit = find_in(knowledge().memory->exits, pos)) {
            add_auto_action("Go on to " + view::level_name(*knowledge().content, *exit),
                            go_and(pilot::do_once(action::Climb{})));
        }
        if (terrain != nullptr && terrain->use && !is_beside()) {
            add_auto_action("Go and " + terrain->use->verb + " it",
                            pilot::walk_up_to(pos, Touch::operate));
        }
    }

    bool is_listed_already(const view::Action& offered) const {
        const view::SeenCreature* creature = knowledge().creature_at(pos);
        if (creature == nullptr) {
            return std::holds_alternative<action::Operate>(offered) &&
                   has_default_action(knowledge(), pos);
        }
        if (creature->attitude == view::Attitude::hostile) {
            return std::holds_alternative<action::Strike>(offered);
        }
        return std::holds_alternative<action::Talk>(offered) &&
               creature->attitude == view::Attitude::peaceful && creature->talks;
    }

    void add_offers() {
        const Pos here = knowledge().hero.pos;
        for (const view::Offer& offer : screen.queries().offers()) {
            if (cell_of(offer.action, here) == pos && !is_listed_already(offer.action)) {
                add(offer.label, [&on = screen, offer] { on.act(offer.action); });
            }
        }
    }
};

} // namespace

ActionMenu actions_at(MapScreen& screen, Pos pos) {
    const view::Knowledge& knowledge = screen.knowledge();
    CellActions choices{screen, pos};
    const bool own = pos == knowledge.hero.pos;
    if (const view::SeenCreature* creature = knowledge.creature_at(pos)) {
        choices.add_for(*creature);
    } else if (!own) {
        choices.add_for_ground();
    }
    choices.add_offers();
    if (own) {
        choices.add("Wait a turn", [&screen] { screen.act(action::Wait{}); });
    } else if (within(knowledge.hero.pos, pos, view::sight_radius)) {
        choices.add("Throw something there", [&screen, pos] { throw_item(screen, pos); });
    }
    return std::move(choices.list);
}

void act_on_cell(MapScreen& screen, Pos pos) {
    actions_at(screen, pos).handlers.front()();
}

void make_move(MapScreen& screen, const pilot::Move& move) {
    if (const auto* stop = std::get_if<pilot::Stop>(&move)) {
        screen.say(stop->reason.empty() ? "You cannot get at it." : stop->reason);
    } else {
        screen.act(std::get<view::Action>(move));
    }
}

Key key_for(const MapScreen& screen, const view::Action& offered) {
    const view::Knowledge& known = screen.knowledge();
    const KeyMap& keys = screen.console.keys();
    const auto is = [&]<class Kind>(Kind /*kind*/) {
        return std::holds_alternative<Kind>(offered);
    };
    if (is(action::Climb{})) {
        const view::LevelKey* exit = find_in(known.memory->exits, known.hero.pos);
        return keys.key_of(exit == nullptr || pilot::leads_down(known, *exit) ? KeyCommand::go_down
                                                                              : KeyCommand::go_up);
    }
    if (is(action::Hide{})) {
        return keys.key_of(KeyCommand::hide);
    }
    if (is(action::Peek{})) {
        return keys.key_of(KeyCommand::peek);
    }
    if (is(action::PickUp{})) {
        return keys.key_of(KeyCommand::pick_up);
    }
    if (is(action::Operate{})) {
        return keys.key_of(KeyCommand::operate);
    }
    return is(action::Strike{}) ? keys.key_of(KeyCommand::strike) : 0;
}

} // namespace andon::ui
