#include "rules/query/story/quests.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/query/story/towns.hpp"

namespace andon::rules {

namespace {

using content::QuestRef;
using content::Stage;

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
                           : view::level_name(rules.content, key_of(rules, where));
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
    if (const std::optional<world::Omen>& omen = rules.world().story.omen) {
        const auto in_brief = [](const content::TaleDef& tale) {
            return tale.title + ": " + tale.rule + "\n" + tale.use + "\n\n";
        };
        const content::TaleDef& first = rules.content[omen->tales[0]];
        const content::TaleDef& second = rules.content[omen->tales[1]];
        text = replaced(text, "{first}", first.title);
        text = replaced(text, "{second}", second.title);
        text = replaced(text, "{offer}", in_brief(first) + in_brief(second));
    }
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

std::vector<LogEntry> log_entries(const ReadContext& rules) {
    const world::StoryState& story = rules.world().story;
    std::vector<LogEntry> entries;
    for (const auto& quest : story.quests) {
        entries.push_back({.quest = quest.first});
    }
    std::ranges::stable_sort(entries, {}, [&](LogEntry entry) {
        return std::pair{rules.content[entry.quest].side, rules.content[entry.quest].order};
    });
    for (const auto& tale : story.tales) {
        entries.push_back({.tale = tale.first});
    }
    const auto is_over = [&](LogEntry entry) {
        return entry.tale ? result_of(rules, entry.tale).has_value()
                          : result_of(rules, entry.quest).has_value();
    };
    std::ranges::stable_sort(entries, {}, is_over);
    return entries;
}

bool has_task(const ReadContext& rules, LogEntry entry) {
    if (const world::TaleState* state = find_in(rules.world().story.tales, entry.tale)) {
        if (rules.content[entry.tale].is_great()) {
            const world::Haunting* haunting = haunting_of(rules, entry.tale);
            return haunting != nullptr && !haunting->levels.empty();
        }
        return *state == world::TaleState::walking || *state == world::TaleState::waiting;
    }
    const Stage* stage = stage_of(rules, entry.quest);
    return stage != nullptr && stage->verb;
}

} // namespace andon::rules
