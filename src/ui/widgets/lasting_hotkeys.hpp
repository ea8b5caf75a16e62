// For lists that grow or change their order: an entry keeps the letter that it was first given.
#pragma once

#include "ui/widgets/menu.hpp"

#include <map>

namespace andon::ui {

class LastingHotkeys {
public:
    /// Entries are known by their labels. One that has a hotkey already is left as it is.
    void assign(Menu& menu, const std::string& list);

private:
    std::map<std::string, std::vector<std::string>> labels_; ///< Of each list, by letter.
};

} // namespace andon::ui
