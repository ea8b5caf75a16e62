#include "rules/story/quests.hpp"

#include "rules/query/inventory.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"
#include "rules/query/story/towns.hpp"
#include "rules/story/acts.hpp"
#include "rules/story/dialogue.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::QuestRef;
using content::Stage;
using content::Verb;

constexpr int most_stages_at_once = 10;

bool is_met(const ReadContext& rules, QuestRef quest, const Stage& stage) {
    if (stage.verb == Verb::reach) {
        const content::Locale where = stage.where.value_or(draw_of(rules, quest).place);
        const world::PlannedSite* site = site_of(rules, where.site);
        return site == nullptr ? rules.world().levels.contains(key_of(rules, where))
                               : rules.level().plan && site->area.contains(rules.hero()->pos);
    }
    if (stage.verb == Verb::defeat) {
        return downfall_of(rules, stage.target, quest).has_value();
    }
    return stage.verb == Verb::fetch ? count_carried(*rules.hero(), stage.item) > 0 : !stage.verb;
}

/// True if it moved on.
bool review(RuleContext& rules, QuestRef quest) {
    const Stage& stage = *stage_of(rules, quest);
    if (stage.ends) {
        return false;
    }
    const world::Quest& state = rules.story().quests.at(quest);
    for (const auto* ways : {&stage.ways, &rules.content[quest].ways}) {
        const content::Branch* way = find_where(*ways, [&](const content::Branch& each) {
            // One of the quest's own is taken once, or it would undo whatever follows from it.
            const bool spent =
                ways != &stage.ways && (each.to == state.stage || contains(state.passed, each.to));
            return !spent && holds(rules, each.requirement, {{}, quest});
        });
        if (way != nullptr) {
            run_acts(rules, way->then, {{}, quest});
            advance(rules, quest, way->to);
            return true;
        }
    }
    const bool met = !stage.next.empty() && is_met(rules, quest, stage);
    const bool late = state.deadline && rules.now() >= *state.deadline && !stage.late.empty();
    if (met || late) {
        advance(rules, quest, met ? stage.next : stage.late);
    }
    return met || late;
}

} // namespace

void begin_quest(RuleContext& rules, QuestRef quest) {
    if (!rules.story().quests.contains(quest)) {
        advance(rules, quest, rules.content[quest].first);
    }
}

void advance(RuleContext& rules, QuestRef quest, const std::string& stage) {
    if (result_of(rules, quest)) {
        return;
    }
    world::Quest& state =
        rules.story().quests.try_emplace(quest, world::Quest{draw_of(rules, quest)}).first->second;
    raise_flag(rules, state.drawn.twist);
    if (!state.stage.empty() && !contains(state.passed, state.stage)) {
        state.passed.push_back(state.stage);
    }
    const content::Stage& def = rules.content[quest].stages.at(stage);
    // A way back into the same stage buys no more time.
    if (std::exchange(state.stage, stage) != stage) {
        state.deadline =
            def.turns > 0 ? std::optional{rules.now() + turns(def.turns)} : std::nullopt;
        if (state.deadline) {
            rules.schedule(rules.player.queue, *state.deadline, world::event::QuestDue{});
        }
    }
    rules.emit(
        fact::StageReached{quest, fill_in(rules, def.text, quest), def.verb.has_value(), def.ends});
    run_acts(rules, def.then, {{}, quest});
}

void review_quests(RuleContext& rules) {
    bool moved = rules.hero() != nullptr;
    for (int round = 0; moved && round < most_stages_at_once; ++round) {
        moved = false;
        for (const auto& entry : rules.story().quests) {
            moved = (!rules.world().ending && review(rules, entry.first)) || moved;
        }
    }
}

} // namespace andon::rules
