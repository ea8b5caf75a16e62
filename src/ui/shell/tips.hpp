// One line of advice, the first time that each situation comes up for a player.
#pragma once

#include "ui/config/key_map.hpp"
#include "view/facts.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

class Tips {
public:
    /// The file names the tips given so far, in any game. It may be missing, or the path empty.
    explicit Tips(std::string file);

    /// Some tips follow from an event. One is kept in mind until its turn comes.
    void observe(std::span<const view::Fact> facts);
    std::optional<std::string> next(const view::Knowledge& knowledge, const KeyMap& keys);

private:
    std::string file_;
    std::vector<std::string> given_;
    std::vector<std::string_view> prompted_; ///< By a fact.
};

} // namespace andon::ui
