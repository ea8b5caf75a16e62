#include "pilot/interrupt_watcher.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/demeanour.hpp"
#include "narration/narrator.hpp"
#include "narration/refusals.hpp"

#include <fmt/core.h>

namespace andon::pilot {

namespace {

namespace fact = view::fact;

bool is_warning(const view::Notice& notice) {
    if (const auto* message = std::get_if<view::Message>(&notice)) {
        return message->tone >= view::Tone::warning;
    }
    return !std::holds_alternative<view::Milestone>(notice);
}

bool is_first_arrival(const view::Fact& each) {
    const auto* entered = each.as<fact::LevelEntered>();
    return entered != nullptr && entered->first_visit;
}

bool is_hostile(const view::SeenCreature& creature) {
    return creature.attitude == view::Attitude::hostile;
}

/// Whoever it was that woke, noticed the hero or shouted.
view::Handle stirred_in(const view::Fact& each) {
    if (const auto* noticed = each.as<fact::Noticed>()) {
        return noticed->who.handle;
    }
    if (const auto* spoke = each.as<fact::Spoke>()) {
        return spoke->who.handle;
    }
    if (const auto* woke = each.as<fact::Woke>()) {
        return woke->who.handle;
    }
    const auto* alarm = each.as<fact::AlarmRaised>();
    return alarm != nullptr ? alarm->by.handle : view::Handle{};
}

std::optional<std::string> known_danger(const Knowledge& knowledge, const view::Action& next) {
    const auto* step = std::get_if<view::action::Step>(&next);
    // Bad ground can be walked off. What is coming calls for the player's own choice of way.
    if (const auto here = knowledge.danger_at(knowledge.hero.pos);
        here && (step == nullptr || std::holds_alternative<view::MarkerKind>(*here))) {
        return "Not while you are " + narration::describe_danger(*knowledge.content, *here) + ".";
    }
    if (const auto ahead =
            step != nullptr ? knowledge.danger_at(knowledge.hero.pos + step->way) : std::nullopt) {
        return "Another step would put you " +
               narration::describe_danger(*knowledge.content, *ahead) + ".";
    }
    return std::nullopt;
}

} // namespace

bool wounds_hero(const view::Fact& each) {
    const auto* wound = each.as<fact::Wounded>();
    return wound != nullptr && wound->who.is_hero && wound->damage > 0;
}

InterruptWatcher::Snapshot InterruptWatcher::snapshot_of(const Knowledge& knowledge) {
    Snapshot snapshot{.level = knowledge.level, .exits = knowledge.memory->exits.size()};
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (is_hostile(creature)) {
            snapshot.foes.push_back(creature.handle);
        }
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        snapshot.piles.push_back(pos);
    }
    return snapshot;
}

void InterruptWatcher::begin(const Knowledge& knowledge, std::optional<PickUpRules> fetching) {
    fetching_ = fetching;
    before_ = snapshot_of(knowledge);
}

/// One that has hunted for a while without stirring is keeping to its place.
Menace InterruptWatcher::menace(const view::Queries& queries, const view::SeenCreature& foe) const {
    constexpr int patience = 10;
    const Knowledge& knowledge = queries.knowledge();
    const Stand* stand = find_in(stands_, foe.handle);
    const bool hangs_back = stand != nullptr && stand->pos == foe.pos &&
                            knowledge.calendar.turn - stand->since >= patience && !foe.winds_up &&
                            steps_between(foe.pos, knowledge.hero.pos) >= safe_distance;
    return hangs_back ? Menace::none : menace_of(queries, foe);
}

std::optional<std::string> InterruptWatcher::roused_foe(const view::Queries& queries) {
    const content::Content& content = *queries.knowledge().content;
    for (const view::SeenCreature& foe : queries.knowledge().creatures) {
        if (!is_hostile(foe) || foe.inert || foe.awareness <= view::Awareness::calm) {
            continue;
        }
        if (const Stand* stand = find_in(stands_, foe.handle);
            stand == nullptr || stand->pos != foe.pos) {
            stands_[foe.handle] = {foe.pos, queries.knowledge().calendar.turn};
        }
        const std::string state = fmt::format("the {} is {}", content[foe.looks_like].look.name,
                                              narration::demeanour(content, foe));
        if (menace(queries, foe) != Menace::none) {
            return "Not while " + state + ".";
        }
        if (named_.insert(foe.handle).second) {
            return capitalised(state) + ", but can do you no harm for now.";
        }
    }
    return std::nullopt;
}

/// Being seen by a person has its price even if they can do no harm, so it has a stop of its own.
bool InterruptWatcher::minds_being_seen(const view::Queries& queries) {
    const Knowledge& knowledge = queries.knowledge();
    const content::Content& content = *knowledge.content;
    const bool is_sworn =
        knowledge.terms.vow && content[knowledge.terms.vow].lapse == content::Lapse::being_seen;
    bool minds = false;
    for (const view::SeenCreature& foe : knowledge.creatures) {
        if (!foe.is_threat()) {
            continue;
        }
        const bool has_a_price =
            !foe.after_hero &&
            (is_sworn || content[foe.looks_like].is(content::CreatureTrait::person));
        const bool is_news = (has_a_price ? risked_ : named_).insert(foe.handle).second;
        named_.insert(foe.handle);
        minds = minds || is_news || menace(queries, foe) == Menace::real;
    }
    return minds;
}

std::optional<std::string> InterruptWatcher::new_foe(const view::Queries& queries,
                                                     const Snapshot& was) {
    const Knowledge& knowledge = queries.knowledge();
    std::optional<std::string> reason;
    for (const view::SeenCreature& foe : knowledge.creatures) {
        if (!is_hostile(foe) || (was.level == knowledge.level && contains(was.foes, foe.handle))) {
            continue;
        }
        const bool is_news = named_.insert(foe.handle).second;
        if (!reason && (is_news || menace(queries, foe) == Menace::real)) {
            const content::CreatureDef& kind = (*knowledge.content)[foe.looks_like];
            reason = "You see " +
                     (kind.is(content::CreatureTrait::unique) ? "the " + kind.look.name
                                                              : with_article(kind.look.name)) +
                     (foe.awareness == view::Awareness::asleep ? ", asleep." : ".");
        }
    }
    return reason;
}

bool InterruptWatcher::is_old_news(const view::Queries& queries, const view::Fact& each) const {
    const view::SeenCreature* foe = queries.knowledge().creature(stirred_in(each));
    return foe != nullptr && named_.contains(foe->handle) && menace(queries, *foe) == Menace::none;
}

std::optional<std::string> InterruptWatcher::discovery(const Knowledge& knowledge,
                                                       const Snapshot& was) const {
    if (knowledge.level != was.level) {
        return std::nullopt;
    }
    if (before_.exits > was.exits) {
        return "You find a way on.";
    }
    for (const auto& [pos, pile] : knowledge.memory->piles) {
        // What is glimpsed through a town's windows is somebody's, and no reason to stop.
        if (std::ranges::binary_search(was.piles, pos) || is_in_a_house(knowledge, pos)) {
            continue;
        }
        if (const view::RememberedItem* find =
                find_where(pile, [&](const view::RememberedItem& item) {
                    return is_worth_a_look(knowledge, item) &&
                           !(fetching_ && fetching_->fetch(knowledge, item));
                })) {
            return "You spot " + find->name + ".";
        }
    }
    return std::nullopt;
}

std::optional<std::string> InterruptWatcher::forbids(const view::Queries& queries,
                                                     const view::Action& next) {
    const Knowledge& knowledge = queries.knowledge();
    if (auto danger = known_danger(knowledge, next)) {
        return danger;
    }
    if (auto foe = roused_foe(queries)) {
        return foe;
    }
    const auto* step = std::get_if<view::action::Step>(&next);
    if (step != nullptr && knowledge.nearest_foe() != nullptr &&
        contains(queries.watched_cells(), knowledge.hero.pos + step->way) &&
        minds_being_seen(queries)) {
        return fmt::format("Another step, and you would be seen. Step {} to go on, or walk round.",
                           name_of(step->way));
    }
    return std::nullopt;
}

std::optional<std::string> InterruptWatcher::interrupts(const view::Queries& queries,
                                                        const view::Accepted& outcome) {
    const Knowledge& knowledge = queries.knowledge();
    const Snapshot was = std::exchange(before_, snapshot_of(knowledge));

    if (knowledge.ending || knowledge.conversation) {
        return "";
    }
    if (std::ranges::any_of(outcome.facts, wounds_hero)) {
        return "You are hurt, and stop.";
    }
    if (auto foe = new_foe(queries, was)) {
        return foe;
    }
    std::vector<view::Notice> news;
    for (const view::Fact& each : outcome.facts) {
        if (!is_old_news(queries, each)) {
            narration::narrate(*knowledge.content, each, news);
        }
    }
    if (std::ranges::any_of(news, is_warning) ||
        std::ranges::any_of(outcome.facts, is_first_arrival)) {
        return "";
    }
    return discovery(knowledge, was);
}

} // namespace andon::pilot
