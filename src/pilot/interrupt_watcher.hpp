// Keeps watch during an automatic action, and says why it must stop.
#pragma once

#include "pilot/auto_actions.hpp"

namespace andon::pilot {

class InterruptWatcher {
public:
    /// Things that the automatic action will fetch by itself are no cause to stop.
    explicit InterruptWatcher(const view::Queries& queries,
                              std::optional<PickUpRules> fetching = {})
        : fetching_(fetching), before_(snapshot_of(queries.knowledge())) {}

    /// Before a command: someone is after the hero, or this step would be into a watcher's view.
    static std::optional<std::string> forbids(const view::Queries& queries,
                                              const view::Action& next);
    /// After one: a threat, a wound or a discovery. The reason is empty if the messages give it.
    std::optional<std::string> interrupts(const view::Queries& queries,
                                          const view::Accepted& outcome);

private:
    struct Snapshot {
        view::LevelKey level;
        std::vector<view::Handle> foes;
        std::vector<Pos> piles;
        std::size_t exits = 0;
    };
    static Snapshot snapshot_of(const view::Knowledge& knowledge);
    static std::optional<std::string> new_foe(const view::Knowledge& knowledge,
                                              const Snapshot& was);
    std::optional<std::string> discovery(const view::Knowledge& knowledge,
                                         const Snapshot& was) const;

    std::optional<PickUpRules> fetching_;
    Snapshot before_;
};

} // namespace andon::pilot
