#include "pilot/interrupt_watcher.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

namespace andon::pilot {

namespace {

bool is_warning(const view::Notice& notice) {
    if (const auto* message = std::get_if<view::Message>(&notice)) {
        return message->tone >= view::Tone::warning;
    }
    return !std::holds_alternative<view::Milestone>(notice);
}

bool wounds_hero(const view::Fact& fact) {
    const auto* wound = fact.as<view::fact::Wounded>();
    return wound != nullptr && wound->who.is_hero && wound->damage > 0;
}

} // namespace

InterruptWatcher::Snapshot InterruptWatcher::snapshot_of(const view::Knowledge& knowledge) {
    Snapshot snapshot{.level = knowledge.level, .exits = knowledge.memory->exits.size()};
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.attitude == view::Attitude::hostile) {
            snapshot.foes.push_back(creature.handle);
        }
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        snapshot.piles.push_back(pos);
    }
    return snapshot;
}

std::optional<std::string> InterruptWatcher::new_foe(const view::Knowledge& knowledge,
                                                     const Snapshot& was) {

    for (const view::SeenCreature& foe : knowledge.creatures) {
        const bool was_in_view = was.level == knowledge.level && contains(was.foes, foe.handle);
        if (foe.attitude != view::Attitude::hostile || was_in_view) {
            continue;
        }
        const content::CreatureDef& kind = (*knowledge.content)[foe.looks_like];
        return "You see " +
               (kind.is(content::CreatureTrait::unique) ? "the " + kind.look.name
                                                        : with_article(kind.look.name)) +
               (foe.awareness == view::Awareness::asleep ? ", asleep." : ".");
    }
    return std::nullopt;
}

std::optional<std::string> InterruptWatcher::discovery(const view::Knowledge& knowledge,
                                                       const Snapshot& was) const {
    if (knowledge.level != was.level) {
        return std::nullopt;
    }
    if (before_.exits > was.exits) {
        return "You find a way on.";
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        const view::RememberedItem* find = find_where(pile, [&](const view::RememberedItem& item) {
            return (*knowledge.content)[item.looks_like].price > 0 && !item.discarded &&
                   !(fetching_ && fetching_->fetch(knowledge, item));
        });
        // What is glimpsed through a town's windows is somebody's, and no reason to stop.
        const content::TerrainDef* ground = knowledge.terrain(pos);
        const bool indoors = knowledge.on_overworld() && ground != nullptr &&
                             ground->is(content::TerrainTrait::roofed);
        if (find != nullptr && !indoors && !std::ranges::binary_search(was.piles, pos)) {
            return "You spot " + find->name + ".";
        }
    }
    return std::nullopt;
}

std::optional<std::string> InterruptWatcher::forbids(const view::Queries& queries,
                                                     const view::Action& next) {
    const view::Knowledge& knowledge = queries.knowledge();
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.attitude == view::Attitude::hostile && !creature.inert &&
            creature.awareness > view::Awareness::calm) {
            return "Not while the " + (*knowledge.content)[creature.looks_like].look.name + " is " +
                   std::string{name_of(creature.awareness)} + ".";
        }
    }
    const auto* step = std::get_if<view::action::Step>(&next);
    if (step != nullptr && knowledge.nearest_foe() != nullptr &&
        contains(queries.watched_cells(), knowledge.hero.pos + step->way)) {
        return "Another step, and you would be seen.";
    }
    return std::nullopt;
}

std::optional<std::string> InterruptWatcher::interrupts(const view::Queries& queries,
                                                        const view::Accepted& outcome) {
    const view::Knowledge& knowledge = queries.knowledge();
    const Snapshot was = std::exchange(before_, snapshot_of(knowledge));

    if (knowledge.ending || knowledge.conversation) {
        return "";
    }
    if (std::ranges::any_of(outcome.facts, wounds_hero)) {
        return "You are hurt, and stop.";
    }
    if (auto foe = new_foe(knowledge, was)) {
        return foe;
    }
    if (std::ranges::any_of(outcome.notices, is_warning)) {
        return "";
    }
    return discovery(knowledge, was);
}

} // namespace andon::pilot
