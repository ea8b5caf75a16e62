#include "ui/shell/help.hpp"

#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

void add_how_to_play(Page& page, const KeyMap& keys) {
    page.heading("How to play");
    page.add("You are the @. Do the task on the panel before the lanterns on the bottom line have "
             "all gone out. You have one life, and nothing moves until you do.");
    page.add_gap();
    for (const auto& [key, use] : std::to_array<std::pair<std::string_view, std::string_view>>({
             {"Arrows", "Walk. Walk into a foe to strike, or a door to open it."},
             {"Enter", "Lists everything you can do just now."},
             {"{travel} {travel}", "Goes towards your task. {explore} explores, and {rest} rests."},
             {"{fight}", "Attacks the nearest foe, or steps towards it."},
             {"{shutter}", "Opens or shuts your lantern. {aim} narrows it to a beam."},
             {"{examine}", "Explains anything on the map. {inventory} opens your pack."},
         })) {
        page.add(fmt::format("  {:<8}{}", keys.filled_in(std::string{key}),
                             keys.filled_in(std::string{use})));
    }
    page.add_gap();
    page.add(
        "People need light to see you and to aim, so meet them in the dark. Light weakens "
        "spirits, so meet them lit. When both come, a beam lights the foe and leaves you dim. When "
        "the panel says that a blow is coming, step aside.");
    page.add_gap();
    page.add(keys.filled_in("Below are the screen's words and symbols, every key, and the rules. "
                            "In a game, {glossary} is the glossary of Japanese words."));
}

void add_panel(Page& page) {
    page.heading("The panel");
    for (const auto& [words, meaning] :
         std::to_array<std::pair<std::string_view, std::string_view>>({
             {"Lv, HP, Ki", "Your level, your health, and what pays for arts."},
             {"Honour, Mon", "Your good name, and your money."},
             {"oil", "Turns of light that your lantern has left."},
             {"unseen, hidden", "No foe in view has noticed you; you are in cover."},
             {"noticed, sought", "A foe suspects something; a foe is searching for you."},
             {"seen, attacked", "A foe is hunting you; something unseen has struck."},
             {"a sound, a smell", "Something is near, at the x on the map."},
             {"Alarm", "Turns for which everyone here stays watchful."},
             {"Winded, Breath", "Turns until you can leap again, or must come up."},
             {"Public, Private", "The kind of room, and whether your disguise suits it."},
             {"sulks, *", "A thing of yours is crossed; or has charges put by."},
             {"Katana 3", "Turns until its special stroke, or a gadget, is ready."},
             {"retreating", "It hunts you, but has turned its back for now."},
             {"dark, dim, bright", "Beside a foe: the light that it stands in."},
             {"hit, immune", "Your chance to hit it; nothing would hurt it there."},
             {"winding up, still", "It strikes the ! cells next; it cannot move there."},
             {"yields, witness", "It has given up; it is running to tell of you."},
             {"Lanterns, T", "At the foot: those still burning, and the turn."},
         })) {
        page.add(fmt::format("  {:<19}{}", words, meaning));
    }
    page.add("Any other word there is a tale that holds here, or a condition with its turns. The "
             "quest log and the character screen explain those.");
}

void add_moving(Page& page, const KeyMap& keys) {
    page.heading("Moving");
    if (page.theme.lettering() == Lettering::spoken) {
        for (const Direction way : all_directions) {
            page.add(fmt::format("{}: {}", binding_of(command_of({way})).label,
                                 keys.names(command_of({way}))));
        }
    } else {
        page.add(keys.filled_in(
            "  {north_west} {north} {north_east}   Step, also by the arrows, digits and keypad."));
        page.add(keys.filled_in("  {west} @ {east}   With Shift, run. Walk into a foe to strike,"));
        page.add(keys.filled_in(
            "  {south_west} {south} {south_east}   a door to open it, or a person to talk."));
    }
    page.add("With only the arrows, a diagonal step is Enter, Left or Right, then Up or Down.");
}

void add_keys(Page& page, const KeyMap& keys) {
    std::string_view group;
    for (const Binding& binding : bindings()) {
        if (binding.group.empty()) {
            continue;
        }
        if (std::exchange(group, binding.group) != binding.group) {
            page.heading(group);
        }
        page.add(fmt::format("  {:<28} {}", binding.label, keys.names(binding.command)));
    }
    page.add(fmt::format("  {:<28} Ctrl-L", "Redraw the screen"));
    page.heading("The mouse");
    page.add(
        "Click a cell to travel there or act on it; right-click for all that can be done there. "
        "The wheel scrolls lists and pans the map.");
}

void add_light(Page& page, const content::Tuning& tuning) {
    const content::SenseTuning& senses = tuning.senses;
    page.heading("Light");
    page.add(fmt::format("A calm person sees {} cells into bright light and {} into darkness; an "
                         "alert one sees {} and {}. "
                         "They see only ahead and to the sides. You aim {} points worse at a foe "
                         "in the dark, and overlook "
                         "loot and hazards there.",
                         senses.calm.light, senses.calm.dark, senses.alert.light, senses.alert.dark,
                         tuning.combat.dark_aim));
    page.add(
        "Spirits need no light, and are much stronger without it. Anyone hits what is bright, "
        "and the living miss what is dim. A wide lantern leaves you bright. A beam reaches twice "
        "as far, "
        "leaves you dim, and follows your last step or blow. Whoever it falls on aims badly, even "
        "a spirit. Aimed in a living face from close by, "
        "it dazzles. With no oil left, the lantern key makes a poor light from what is to hand.");
    page.add(
        "Two dim lights make a bright cell. Paper passes bright light as dim, and shows the shadow "
        "of whoever stands bright behind it. Large bodies stop light, and mirrors turn a beam.");
    page.add("The living walk between lit lamps, and the dead rise at dark ones during a "
             "hunt. Lighting a lamp costs oil, and dousing one yields it. Rest is quick by a lit "
             "stone lantern.");
}

void add_rules(Page& page, const content::Tuning& tuning) {
    page.heading("Being noticed");
    page.add("Creatures are asleep, calm, suspicious, searching or hunting. The side panel shows "
             "which, and the way each "
             "faces. A hunter who loses you goes to where you were, searches, and gives up. Steps, "
             "armour, doors, fights "
             "and thrown things are heard round corners.");
    page.add(fmt::format("A blow on the unaware does {}% damage, and is silent if it kills. A "
                         "disguise works only in the "
                         "rooms it belongs to, and not from close by, or if you are seen stealing, "
                         "leaping, dousing or hiding.",
                         tuning.combat.surprise_damage));
    page.heading("Growing");
    page.add(
        fmt::format("Experience comes from tasks, from going down a level unseen, and from the "
                    "first {} of each kind of "
                    "foe, killed or spared. You have one life. Every move is saved as you make it.",
                    tuning.body.lessons_per_kind));
    page.heading("Ki, honour and the lanterns");
    page.add(
        "Arts and spells cost ki, which comes back with rest and meditation. Each level gives a "
        "point to spend on a skill, and skills open arts.");
    page.add(fmt::format("Honour follows your class's vows and what witnesses tell. You are warned "
                         "before a deed that would cost it. The last place opens at {}.",
                         tuning.honour.needed));
    page.add(
        "The hundred lanterns go out one by one. At an omen you choose which of two great tales "
        "is told. It changes the rules of the next few levels, and its story holds its remedy. "
        "One that you leave alone strengthens the last foe.");
}

void add_map(Page& page) {
    page.heading("The map");
    page.add("  @ you   # wall   + ' door   < > stairs   ~ water");
    page.add("  & fire   * lamp   0 boulder   = lattice   \" cover   x something heard");
    page.add("  ! a blow falls here next turn   ? a foe was last seen here");
    page.add("  1 2 3 4 a patrol's next steps   / \\ mirrors");
    page.add("  o a ring of the seeker's bell   X where its rings cross");
    page.add("  Red ground is watched. A fire or a blast is coming to inverted ground.");
    page.add("  ) weapon  [ armour  ( light  ! flask, pill  ? charm  / missile  % food");
    page.add("  $ money  = gadget   While examining, : is what a foe would see once alert.");
    page.add("  Letters are creatures, shown inverted while they hunt you. Walking into an "
             "underlined cell talks, opens, lights or pushes.");
}

} // namespace

void show_help(Console& console, const content::Content& content) {
    Page page{console.theme};
    add_how_to_play(page, console.keys());
    add_panel(page);
    add_map(page);
    add_moving(page, console.keys());
    add_keys(page, console.keys());
    add_light(page, content.tuning);
    add_rules(page, content.tuning);
    show_pages(console, "Help", page.lines);
}

} // namespace andon::ui
