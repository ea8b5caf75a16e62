#include "pilot/interrupt_watcher.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

namespace andon::pilot {

namespace {

/// The furthest that a foe already in view is thought to move between two looks.
constexpr int longest_stride = 3;

} // namespace

InterruptWatcher::Note InterruptWatcher::take_note(const view::Knowledge& knowledge) {
    Note note{knowledge.level, knowledge.hero.hp, {}, {}, knowledge.memory->exits.size()};
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.attitude == view::Attitude::hostile) {
            note.foes.emplace_back(creature.pos, creature.looks_like);
        }
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        note.piles.push_back(pos);
    }
    return note;
}

// Counting would miss a foe that comes into view just as another goes out of it.
std::optional<std::string> InterruptWatcher::new_foe(const view::Knowledge& knowledge,
                                                     const Note& was) {
    auto known = was.level == knowledge.level ? was.foes : decltype(was.foes){};
    for (const view::SeenCreature& foe : knowledge.creatures) {
        if (foe.attitude != view::Attitude::hostile) {
            continue;
        }
        const auto* same = find_least(known, [&](const auto& each) {
            return std::pair{each.second != foe.looks_like, squared_distance(each.first, foe.pos)};
        });
        if (same != nullptr && same->second == foe.looks_like &&
            steps_between(same->first, foe.pos) <= longest_stride) {
            known.erase(known.begin() + (same - known.data()));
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
                                                       const Note& was) const {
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
        if (creature.attitude == view::Attitude::hostile &&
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
                                                        std::span<const view::Notice> notices) {
    const view::Knowledge& knowledge = queries.knowledge();
    const Note was = std::exchange(before_, take_note(knowledge));
    const bool warned = std::ranges::any_of(notices, [](const view::Notice& notice) {
        const auto* message = std::get_if<view::Message>(&notice);
        return message != nullptr ? message->tone >= view::Tone::warning
                                  : !std::holds_alternative<view::Milestone>(notice);
    });
    if (knowledge.ending || knowledge.conversation) {
        return "";
    }
    if (before_.hp < was.hp) {
        return "You are hurt, and stop.";
    }
    if (auto foe = new_foe(knowledge, was)) {
        return foe;
    }
    return warned ? "" : discovery(knowledge, was);
}

} // namespace andon::pilot
