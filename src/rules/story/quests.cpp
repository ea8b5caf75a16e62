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

bool is_met(const Setting& setting, QuestRef quest, const Stage& stage) {
    if (stage.verb == Verb::reach) {
        const content::Locale where = stage.where.value_or(cast_of(setting, quest).place);
        const world::PlannedSite* site = site_of(setting, where.site);
        return site == nullptr ? setting.world().levels.contains(key_of(where))
                               : setting.level().plan && site->area.contains(setting.hero()->pos);
    }
    if (stage.verb == Verb::defeat) {
        return downfall_of(setting, stage.target, quest).has_value();
    }
    return stage.verb == Verb::fetch ? count_carried(*setting.hero(), stage.item) > 0 : !stage.verb;
}

/// True if it moved on.
bool review(Turn& turn, QuestRef quest) {
    const Stage& stage = *stage_of(turn, quest);
    if (stage.ends) {
        return false;
    }
    const world::Quest& state = turn.story().quests.at(quest);
    for (const auto* ways : {&stage.ways, &turn.content[quest].ways}) {
        const content::Branch* way = find_where(*ways, [&](const content::Branch& each) {
            // One of the quest's own is taken once, or it would undo whatever follows from it.
            const bool spent =
                ways != &stage.ways && (each.to == state.stage || contains(state.passed, each.to));
            return !spent && holds(turn, each.proviso, {{}, quest});
        });
        if (way != nullptr) {
            enact(turn, way->then, {{}, quest});
            advance(turn, quest, way->to);
            return true;
        }
    }
    const bool met = !stage.next.empty() && is_met(turn, quest, stage);
    const bool late = state.deadline && turn.now() >= *state.deadline && !stage.late.empty();
    if (met || late) {
        advance(turn, quest, met ? stage.next : stage.late);
    }
    return met || late;
}

void announce(Turn& turn, QuestRef quest, const Stage& stage) {
    const content::QuestDef& def = turn.content[quest];
    const std::string text = fill_in(turn, stage.text, quest);
    if (stage.ends == content::Result::done) {
        ++turn.player.statistics.quests_done;
        turn.notices.emplace_back(view::Milestone{"finished " + def.title});
    }
    if (stage.ends || stage.verb) {
        tell(turn,
             fmt::format("{}{}: {}.", def.title,
                         stage.ends ? fmt::format(", {}", name_of(*stage.ends)) : "", text),
             stage.ends == content::Result::failed ? Tone::warning : Tone::good);
    }
}

} // namespace

world::Cast draw_cast(const Content& content, std::uint64_t seed, QuestRef quest) {
    const content::QuestDef& def = content[quest];
    Rng rng{mix(seed, hash_text(content.key(quest)))};
    world::Cast cast;
    const auto draw = [&](auto& part, const auto& choices) {
        if (!choices.empty()) {
            part = rng.pick(choices);
        }
    };
    draw(cast.place, def.places);
    draw(cast.target, def.targets);
    draw(cast.name, def.names);
    draw(cast.twist, def.twists);
    return cast;
}

world::Cast cast_of(const Setting& setting, QuestRef quest) {
    const world::Quest* begun = find_in(setting.world().story.quests, quest);
    return begun != nullptr ? begun->cast : draw_cast(setting.content, setting.world().seed, quest);
}

std::string locale_name(const Setting& setting, const content::Locale& where) {
    const world::PlannedSite* site = site_of(setting, where.site);
    return site != nullptr ? "the road by " + landmark_of(setting, *site).name
                           : view::level_name(setting.content, key_of(where));
}

std::string fill_in(const Setting& setting, std::string text, QuestRef quest) {
    if (text.find('{') == std::string::npos) {
        return text;
    }
    const world::Cast cast = quest ? cast_of(setting, quest) : world::Cast{};
    text = replaced(text, "{needed}", std::to_string(setting.tuning.honour.needed));
    text = replaced(text, "{name}", cast.name);
    text = replaced(text, "{target}", cast.target ? setting.content[cast.target].look.name : "");
    text = replaced(text, "{place}", cast.place.place ? locale_name(setting, cast.place) : "");
    // Last, so that nothing in a player's name is taken for a blank.
    return replaced(text, "{hero}", setting.hero()->name);
}

const Stage* stage_of(const Setting& setting, QuestRef quest) {
    const world::Quest* begun = find_in(setting.world().story.quests, quest);
    return begun != nullptr ? find_in(setting.content[quest].stages, begun->stage) : nullptr;
}

std::optional<content::Result> result_of(const Setting& setting, QuestRef quest) {
    const Stage* stage = stage_of(setting, quest);
    return stage != nullptr ? stage->ends : std::nullopt;
}

void begin_quest(Turn& turn, QuestRef quest) {
    if (!turn.story().quests.contains(quest)) {
        advance(turn, quest, turn.content[quest].first);
    }
}

void advance(Turn& turn, QuestRef quest, const std::string& stage) {
    if (result_of(turn, quest)) {
        return;
    }
    world::Quest& state =
        turn.story().quests.try_emplace(quest, world::Quest{cast_of(turn, quest)}).first->second;
    raise_flag(turn, state.cast.twist);
    if (!state.stage.empty() && !contains(state.passed, state.stage)) {
        state.passed.push_back(state.stage);
    }
    const content::Stage& def = turn.content[quest].stages.at(stage);
    // A way back into the same stage buys no more time.
    if (std::exchange(state.stage, stage) != stage) {
        state.deadline =
            def.turns > 0 ? std::optional{turn.now() + turns(def.turns)} : std::nullopt;
        if (state.deadline) {
            turn.schedule(turn.player.queue, *state.deadline, world::event::QuestDue{});
        }
    }
    announce(turn, quest, def);
    enact(turn, def.then, {{}, quest});
}

void review_quests(Turn& turn) {
    bool moved = turn.hero() != nullptr;
    for (int round = 0; moved && round < most_stages_at_once; ++round) {
        moved = false;
        for (const auto& entry : turn.story().quests) {
            moved = (!turn.world().ending && review(turn, entry.first)) || moved;
        }
    }
}

} // namespace andon::rules
