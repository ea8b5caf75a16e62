#include "ui/screens/examine.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "pilot/pursuit.hpp"
#include "ui/map/aiming.hpp"
#include "ui/screens/cell_page.hpp"
#include "ui/screens/pack_screens.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;
using pilot::Touch;

/// What fits above a few choices on the smallest screen.
constexpr std::size_t longest_introduction = 11;
constexpr int narrowest_text = 56;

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

struct CellDeeds {
    MapScreen& screen;
    Pos pos;
    Deeds list;

    const view::Knowledge& knowledge() const { return screen.knowledge(); }
    bool is_beside() const { return steps_between(knowledge().hero.pos, pos) == 1; }

    void add(std::string label, std::function<void()> deed) {
        list.add({capitalised(std::move(label))}, std::move(deed));
    }
    void add_errand(std::string label, pilot::AutoAction errand) {
        add(std::move(label), [&on = screen, errand = std::move(errand)] { on.carry_out(errand); });
    }
    /// A single step is the player's own choice, and needs no watch kept over it.
    void add_bump(std::string label) {
        if (is_beside()) {
            const Direction way = direction_towards(knowledge().hero.pos, pos);
            add(std::move(label), [&on = screen, way] { on.act(action::Step{{way}}); });
        } else {
            add_errand(std::move(label), pilot::walk_up_to(pos, Touch::bump));
        }
    }

    void add_for(const view::SeenCreature& creature) {
        if (creature.attitude != view::Attitude::hostile) {
            const bool offered = creature.attitude == view::Attitude::yielded && is_beside();
            if (creature.talks && !offered) {
                add_errand("Talk", pilot::talk_to(screen.queries(), pos));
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
        is_beside() ? add_bump("Step there") : add_errand("Go there", pilot::travel_to(pos));
        const auto go_and = [&](pilot::AutoAction errand) {
            return pilot::one_then_another(pilot::travel_to(pos), std::move(errand));
        };
        for (const view::RememberedItem& item : knowledge().pile(pos)) {
            add_errand("Fetch " + item.name, go_and(pilot::take(item.looks_like)));
        }
        if (const view::LevelKey* exit = find_in(knowledge().memory->exits, pos)) {
            add_errand("Go on to " + view::level_name(*knowledge().content, *exit),
                       go_and(pilot::do_once(action::Climb{})));
        }
        if (terrain != nullptr && terrain->use && !is_beside()) {
            add_errand("Go and " + terrain->use->verb + " it",
                       pilot::walk_up_to(pos, Touch::operate));
        }
    }

    void add_offers() {
        const Pos here = knowledge().hero.pos;
        const view::SeenCreature* creature = knowledge().creature_at(pos);
        for (const view::Offer& offer : screen.queries().offers()) {
            const auto is = [&]<class Kind>(Kind /*kind*/) {
                return std::holds_alternative<Kind>(offer.action);
            };
            const bool listed_already =
                creature != nullptr
                    ? (is(action::Strike{}) && creature->attitude == view::Attitude::hostile) ||
                          (is(action::Talk{}) && creature->attitude == view::Attitude::peaceful &&
                           creature->talks)
                    : is(action::Operate{}) && has_default_action(knowledge(), pos);
            if (cell_of(offer.action, here) == pos && !listed_already) {
                add(offer.label, [&on = screen, offer] { on.act(offer.action); });
            }
        }
    }
};

Deeds deeds_at(MapScreen& screen, Pos pos) {
    const view::Knowledge& knowledge = screen.knowledge();
    CellDeeds deeds{screen, pos};
    const bool own = pos == knowledge.hero.pos;
    if (const view::SeenCreature* creature = knowledge.creature_at(pos)) {
        deeds.add_for(*creature);
    } else if (!own) {
        deeds.add_for_ground();
    }
    deeds.add_offers();
    if (own) {
        deeds.add("Wait a turn", [&screen] { screen.act(action::Wait{}); });
    } else if (within(knowledge.hero.pos, pos, view::sight_radius)) {
        deeds.add("Throw something there", [&screen, pos] { throw_item(screen, pos); });
    }
    return std::move(deeds.list);
}

} // namespace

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
        return keys.key_of(exit == nullptr || pilot::leads_down(known, *exit) ? Verb::go_down
                                                                              : Verb::go_up);
    }
    return is(action::Hide{})      ? keys.key_of(Verb::hide)
           : is(action::PickUp{})  ? keys.key_of(Verb::pick_up)
           : is(action::Operate{}) ? keys.key_of(Verb::operate)
           : is(action::Strike{})  ? keys.key_of(Verb::strike)
                                   : 0;
}

bool examine_cell(MapScreen& screen, Pos pos) {
    Console& console = screen.console;
    const std::vector<Line> description = describe_cell(console.theme, screen.queries(), pos);
    Deeds deeds = deeds_at(screen, pos);
    deeds.menu.title = capitalised(bearing(screen.knowledge().hero.pos, pos));
    std::vector<Line>& shown = deeds.menu.introduction = description;
    while (shown.size() > 1 && (wrap(shown, narrowest_text).size() > longest_introduction ||
                                shown.back().text.empty() || shown.back().style.bold)) {
        shown.pop_back();
    }
    bool reading = false;
    if (shown.size() < description.size()) {
        deeds.add({"Read on"}, [&] {
            show_pages(console, "Examine", description);
            reading = true;
        });
    }
    letter(deeds.menu);
    return deeds.offer(console, screen.backdrop()) && !reading;
}

void act_on_cell(MapScreen& screen, Pos pos) {
    deeds_at(screen, pos).deeds.front()();
}

void examine(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    std::optional<Pos> pos =
        knowledge.nearest_foe() != nullptr ? knowledge.nearest_foe()->pos : knowledge.hero.pos;
    while ((pos = ask_cell(screen, {"describes it and offers what can be done", *pos})) &&
           !examine_cell(screen, *pos)) {
    }
}

} // namespace andon::ui
