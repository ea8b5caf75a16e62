#include "ui/widgets/lasting_hotkeys.hpp"

namespace andon::ui {

void LastingHotkeys::assign(Menu& menu, const std::string& list) {
    std::vector<std::string>& lettered = labels_[list];
    std::map<std::string, int> namesakes;
    for (MenuEntry& entry : menu.entries) {
        if (entry.hotkey != 0) {
            continue;
        }
        const std::string name = entry.label + std::to_string(namesakes[entry.label]++);
        const auto index =
            static_cast<std::size_t>(std::ranges::find(lettered, name) - lettered.begin());
        if (index == lettered.size()) {
            lettered.push_back(name);
        }
        entry.hotkey = nth_hotkey(index);
    }
}

} // namespace andon::ui
