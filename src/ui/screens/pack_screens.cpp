#include "ui/screens/pack_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "pilot/engage.hpp"
#include "ui/map/aiming.hpp"
#include "view/glossary.hpp"

#include "ui/screens/gear/wick_screen.hpp"
#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;
using view::CarriedItem;

std::string state_of(const MapScreen& screen, const CarriedItem& item) {
    const content::ItemDef& kind = (*screen.knowledge().content)[item.looks_like];
    if (item.sulking > 0) {
        return fmt::format("sulking {}", item.sulking);
    }
    if (item.worn && kind.slot == content::Slot::belt) {
        return item.rewinding > 0 ? fmt::format("on belt, rewinding {}", item.rewinding)
                                  : "on belt";
    }
    if (kind.charges > 0) {
        return counted(item.charges, "charge");
    }
    if (item.worn) {
        return kind.slot == content::Slot::weapon ? "in hand" : "worn";
    }
    if (screen.missile() != nullptr && screen.missile()->letter == item.letter) {
        return "readied";
    }
    if (kind.goes_in_pouch()) {
        return "in pouch";
    }
    if (kind.light && kind.goes_off()) {
        return fmt::format("fuse of {}", item.turns_left);
    }
    return kind.light ? counted(item.turns_left, "turn") : "";
}

/// The pouch comes last.
std::vector<CarriedItem> carried(const MapScreen& screen) {
    std::vector<CarriedItem> items = screen.knowledge().hero.pack;
    std::stable_partition(items.begin(), items.end(), [](const CarriedItem& item) {
        return view::is_pack_letter(item.letter);
    });
    return items;
}

bool is_wick(const MapScreen& screen, const CarriedItem& item) {
    return (*screen.knowledge().content)[item.looks_like].is(content::ItemTrait::wick);
}

void use(MapScreen& screen, const CarriedItem& item) {
    if (is_wick(screen, item)) {
        give_wick(screen);
    } else {
        screen.act(action::Use{{item.letter}});
    }
}

bool can_be_used(const MapScreen& screen, const CarriedItem& item) {
    return item.handling != view::fact::Handling::none || is_wick(screen, item);
}

/// A copy, since the next command ends the life of the knowledge it came from.
std::optional<CarriedItem> choose_item(MapScreen& screen, const std::string& title,
                                       const std::vector<CarriedItem>& items,
                                       const std::string& if_none) {
    if (items.empty()) {
        screen.say(if_none);
        return std::nullopt;
    }
    const content::Content& content = *screen.knowledge().content;
    Menu menu{title};
    // What is in the pouch has no letter, and is numbered in the order of the list.
    Key number = U'1';
    const auto key_for = [&](const CarriedItem& item) {
        if (view::is_pack_letter(item.letter)) {
            return static_cast<Key>(item.letter);
        }
        return number <= U'9' ? number++ : Key{};
    };
    for (const CarriedItem& item : items) {
        const content::ItemDef& kind = content[item.looks_like];
        menu.entries.push_back({.label = fmt::format("{} {}", kind.look.glyph, item.name),
                                .hotkey = key_for(item),
                                .detail = narration::describe_seen_item(screen.queries(), item),
                                .style = screen.console.theme.colour(kind.look.colour),
                                .aside = state_of(screen, item)});
    }
    const auto chosen = choose(screen.console, screen.backdrop(), menu);
    return chosen ? std::optional{items[*chosen]} : std::nullopt;
}

void aim_and_throw(MapScreen& screen, const CarriedItem& item, std::optional<Pos> target = {}) {
    const AimPreview aim = [&](Pos pos) { return screen.queries().trajectory(item.letter, pos); };
    if (!target) {
        const auto& missile = (*screen.knowledge().content)[item.looks_like].missile;
        target = ask_target(screen, "lets fly (" + item.name + ")", aim,
                            missile ? missile->burst : content::Effects{});
    }
    if (!target) {
        return;
    }
    const bool readies = item.ready_missile && screen.knowledge().creature_at(*target) != nullptr;
    const content::ItemRef kind = item.looks_like;
    if (screen.act(action::Throw{item.letter, *target}) && readies) {
        screen.readied = kind;
    }
}

/// False on Esc.
bool handle_item(MapScreen& screen, const CarriedItem& item) {
    const content::Content& content = *screen.knowledge().content;
    Page page{screen.console.theme};
    page.add(narration::describe_seen_item(screen.queries(), item));
    page.add(item.stored > 0 ? fmt::format("It has stored {}.", counted(item.stored, "charge"))
                             : "");
    page.add_terms(content, view::terms_in(content, content[item.looks_like].look));
    ActionMenu choices{{.title = capitalised(item.name), .introduction = page.lines}};
    if (can_be_used(screen, item)) {
        choices.add(
            {is_wick(screen, item) ? "Give it to something" : capitalised(item.use_verb), U'a'},
            [&] { use(screen, item); });
    }
    choices.add({"Throw or shoot", U't'}, [&] { aim_and_throw(screen, item); });
    if (item.ready_missile) {
        choices.add({"Ready", U'r'}, [&] { screen.readied = item.looks_like; });
    }
    choices.add({"Drop", U'd'}, [&] { screen.act(action::Drop{{item.letter}}); });
    return choices.run(screen.console, screen.backdrop());
}

} // namespace

void show_inventory(MapScreen& screen) {
    const std::vector<CarriedItem> pack = carried(screen);
    const std::string title = fmt::format("Inventory, {} of {}",
                                          screen.knowledge().hero.letters_used(), view::pack_slots);
    while (const auto item = choose_item(screen, title, pack, "You carry nothing.")) {
        if (handle_item(screen, *item)) {
            return;
        }
    }
}

void pick_up(MapScreen& screen) {
    const auto pile = screen.knowledge().pile(screen.knowledge().hero.pos);
    const auto gifts = std::ranges::count_if(pile, &view::RememberedItem::gift);
    if (pile.size() <= 1 && gifts == 0) {
        screen.act(action::PickUp{0});
        return;
    }
    const content::Content& content = *screen.knowledge().content;
    Menu menu{gifts > 1 ? "Gifts: only one may be taken" : "Pick up"};
    for (const view::RememberedItem& item : pile) {
        const content::ItemDef& kind = content[item.looks_like];
        const Key letter = menu.entries.size() < view::pack_slots
                               ? U'a' + static_cast<Key>(menu.entries.size())
                               : 0;
        menu.entries.push_back({item.name, letter,
                                narration::describe_seen_item(screen.queries(), item),
                                screen.console.theme.colour(kind.look.colour)});
    }
    if (const auto chosen = choose(screen.console, screen.backdrop(), menu)) {
        screen.act(action::PickUp{static_cast<int>(*chosen)});
    }
}

void use_item(MapScreen& screen) {
    std::vector<CarriedItem> items = carried(screen);
    std::erase_if(items, [&](const CarriedItem& item) { return !can_be_used(screen, item); });
    if (const auto item = choose_item(screen, "Use, wield or wear", items,
                                      "You carry nothing that can be used.")) {
        use(screen, *item);
    }
}

void drop_item(MapScreen& screen) {
    if (const auto item = choose_item(screen, "Drop", carried(screen), "You carry nothing.")) {
        screen.act(action::Drop{{item->letter}});
    }
}

void throw_item(MapScreen& screen, std::optional<Pos> target) {
    std::vector<CarriedItem> items = carried(screen);
    std::erase_if(items, [](const CarriedItem& item) { return item.worn; });
    std::stable_partition(items.begin(), items.end(), std::mem_fn(&CarriedItem::ready_missile));
    if (const auto item =
            choose_item(screen, "Throw or shoot", items, "You have nothing to throw.")) {
        aim_and_throw(screen, *item, target);
    }
}

void fire(MapScreen& screen) {
    const CarriedItem* missile = screen.missile();
    if (missile == nullptr) {
        screen.say(
            screen.console.keys().filled_in("You have no missile ready. {throw} throws anything."));
        return;
    }
    const view::Knowledge& knowledge = screen.knowledge();
    const view::SeenCreature* foe =
        find_where(knowledge.creatures, [&](const view::SeenCreature& each) {
            if (each.attitude != view::Attitude::hostile) {
                return false;
            }
            const std::vector<Pos> path =
                screen.queries().trajectory(missile->letter, each.pos).cells;
            return !path.empty() && path.back() == each.pos;
        });
    if (foe == nullptr) {
        screen.say(screen.console.keys().filled_in(
            knowledge.nearest_foe() == nullptr ? "There is no foe in sight. {throw} aims anywhere."
                                               : "You have no clear shot. {throw} aims anywhere."));
        return;
    }
    if (pilot::would_burst_on_hero(knowledge, *foe)) {
        screen.say("The " + (*knowledge.content)[foe->looks_like].look.name +
                   screen.console.keys().filled_in(
                       " would burst as it fell. Back away, or shoot it with {throw}."));
        return;
    }
    // Readied, so that a held key stops when these run out, and does not throw something costlier.
    screen.readied = missile->looks_like;
    screen.act(action::Throw{missile->letter, foe->pos});
}

void ready_missile(MapScreen& screen) {
    std::vector<CarriedItem> items = screen.knowledge().hero.pack;
    std::erase_if(items, [](const CarriedItem& item) { return !item.ready_missile; });
    if (const auto item = choose_item(screen, "Ready a missile", items, "You carry no missile.")) {
        screen.readied = item->looks_like;
    }
}

void set_down_light(MapScreen& screen) {
    if (const CarriedItem* lit = find_where(screen.knowledge().hero.pack,
                                            [](const CarriedItem& item) { return item.lit; })) {
        screen.act(action::Drop{{lit->letter}});
    } else {
        screen.say("You carry nothing that is lit.");
    }
}

} // namespace andon::ui
