// Keeps watch during automatic actions, and says why one must stop. It lasts from one to the next,
// so as not to stop twice for the same harmless thing.
#pragma once

#include "pilot/auto_actions.hpp"
#include "pilot/menace.hpp"

#include <set>

namespace andon::pilot {

bool wounds_hero(const view::Fact& each);

class InterruptWatcher {
public:
    /// Things that the automatic action will fetch by itself are no cause to stop.
    void begin(const Knowledge& knowledge, std::optional<PickUpRules> fetching = {});
    /// Before a command: harm is coming, someone is after the hero, or the step would be seen.
    std::optional<std::string> forbids(const view::Queries& queries, const view::Action& next);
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
    struct Stand {
        Pos pos;
        int since = 0;
    };
    static Snapshot snapshot_of(const Knowledge& knowledge);
    Menace menace(const view::Queries& queries, const view::SeenCreature& foe) const;
    std::optional<std::string> roused_foe(const view::Queries& queries);
    bool minds_being_seen(const view::Queries& queries);
    std::optional<std::string> new_foe(const view::Queries& queries, const Snapshot& was);
    bool is_old_news(const view::Queries& queries, const view::Fact& each) const;
    std::optional<std::string> discovery(const Knowledge& knowledge, const Snapshot& was) const;

    std::optional<PickUpRules> fetching_;
    Snapshot before_;
    std::map<view::Handle, Stand> stands_; ///< Of roused foes.
    std::set<view::Handle> named_;         ///< Foes that it has stopped for,
    std::set<view::Handle> risked_;        ///< and those whose view it has stopped short of.
};

} // namespace andon::pilot
