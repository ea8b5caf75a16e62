// A list to choose from, by arrows, hotkey, mouse or typing part of a name.
#pragma once

#include "ui/widgets/layout.hpp"

namespace andon::ui {

struct MenuEntry {
    std::string label;
    Key hotkey = 0;
    std::string detail; ///< Shown below the list while this entry is chosen.
    Style style;
    std::string aside; ///< At the right: a price, a cost or a distance.
};

struct Menu {
    std::string title;
    std::vector<MenuEntry> entries;
    std::string preamble;
    std::vector<Line> introduction; ///< Like the preamble, in paragraphs with styles.
    std::size_t start = 0;
    bool searchable = false; ///< Typing narrows the list, so there can be no hotkeys.
    Key shortcut = 0;        ///< A key without an entry. It chooses the place after the last.
    /// A picture of the chosen entry, beside the list. It is drawn from this corner.
    std::function<void(Frame&, Pos, std::size_t)> figure;
    Pos figure_size;
};

/// From a to z without j and k, then from A to Z, and after that none.
Key nth_hotkey(std::size_t index);
/// Gives them to the entries in order.
void assign_hotkeys(Menu& menu);

/// Nothing on Esc.
std::optional<std::size_t> choose(Console& console, const Painter& backdrop, const Menu& menu);

/// A menu whose entries each do something.
struct ActionMenu {
    Menu menu;
    std::vector<std::function<void()>> handlers;

    void add(MenuEntry entry, std::function<void()> handler);
    /// Does the one chosen. False on Esc.
    bool run(Console& console, const Painter& backdrop);
};

} // namespace andon::ui
