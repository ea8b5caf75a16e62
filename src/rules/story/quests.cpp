#include "rules/story/quests.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "rules/belongings.hpp"
#include "rules/narration.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/script.hpp"
#include "rules/story/towns.hpp"

#include <fmt/core.h>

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
        return site == nullptr ? rules.world().levels.contains(key_of(where))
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

void announce(RuleContext& rules, QuestRef quest, const Stage& stage) {
    const content::QuestDef& def = rules.content[quest];
    const std::string text = fill_in(rules, stage.text, quest);
    if (stage.ends == content::Result::done) {
        ++rules.player.statistics.quests_done;
        rules.notices.emplace_back(view::Milestone{"finished " + def.title});
    }
    if (stage.ends || stage.verb) {
        tell(rules,
             fmt::format("{}{}: {}.", def.title,
                         stage.ends ? fmt::format(", {}", name_of(*stage.ends)) : "", text),
             stage.ends == content::Result::failed ? Tone::warning : Tone::good);
    }
}

} // namespace

world::QuestDraw draw_quest(const Content& content, std::uint64_t seed, QuestRef quest) {
    const content::QuestDef& def = content[quest];
    Rng rng{mix(seed, hash_text(content.key(quest)))};
    world::QuestDraw drawn;
    const auto draw = [&](auto& part, const auto& choices) {
        if (!choices.empty()) {
            part = rng.pick(choices);
        }
    };
    draw(drawn.place, def.places);
    draw(drawn.target, def.targets);
    draw(drawn.name, def.names);
    draw(drawn.twist, def.twists);
    return drawn;
}

world::QuestDraw draw_of(const ReadContext& rules, QuestRef quest) {
    const world::Quest* begun = find_in(rules.world().story.quests, quest);
    return begun != nullptr ? begun->drawn : draw_quest(rules.content, rules.world().seed, quest);
}

std::string locale_name(const ReadContext& rules, const content::Locale& where) {
    const world::PlannedSite* site = site_of(rules, where.site);
    return site != nullptr ? "the road by " + landmark_of(rules, *site).name
                           : view::level_name(rules.content, key_of(where));
}

std::string fill_in(const ReadContext& rules, std::string text, QuestRef quest) {
    if (text.find('{') == std::string::npos) {
        return text;
    }
    const world::QuestDraw drawn = quest ? draw_of(rules, quest) : world::QuestDraw{};
    text = replaced(text, "{needed}", std::to_string(rules.tuning.honour.needed));
    text = replaced(text, "{name}", drawn.name);
    text = replaced(text, "{target}", drawn.target ? rules.content[drawn.target].look.name : "");
    text = replaced(text, "{place}", drawn.place.place ? locale_name(rules, drawn.place) : "");
    // Last, so that nothing in a player's name is taken for a blank.
    return replaced(text, "{hero}", rules.hero()->name);
}

const Stage* stage_of(const ReadContext& rules, QuestRef quest) {
    const world::Quest* begun = find_in(rules.world().story.quests, quest);
    return begun != nullptr ? find_in(rules.content[quest].stages, begun->stage) : nullptr;
}

std::optional<content::Result> result_of(const ReadContext& rules, QuestRef quest) {
    const Stage* stage = stage_of(rules, quest);
    return stage != nullptr ? stage->ends : std::nullopt;
}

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
    announce(rules, quest, def);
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
