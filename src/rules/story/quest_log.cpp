#include "rules/story/quest_log.hpp"

#include "base/text.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/towns.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

using content::QuestRef;
using content::TaleRef;
using view::Objective;
using world::TaleState;

Objective objective_at(const ReadContext& rules, content::Verb verb, const content::Locale& where) {
    const world::PlannedSite* site = site_of(rules, where.site);
    return {verb, where.place, where.depth,
            site != nullptr ? std::optional{landmark_of(rules, *site).pos} : std::nullopt};
}

void point_at(Objective& objective, view::LevelKey level, Pos pos) {
    objective.place = level.place;
    objective.depth = level.depth;
    objective.goal = pos;
}

/// Where the hero last saw them. On the province, anyone can point out where they are to be found.
void locate(const ReadContext& rules, Objective& objective, const auto& is_the_one) {
    for (const auto& entry : rules.world().story.last_seen) {
        if (is_the_one(entry.second)) {
            point_at(objective, entry.second.level, entry.second.pos);
            return;
        }
    }
    if (objective.goal && rules.level().plan) {
        for (const Actor* actor :
             rules.level().actors.within(Rect::around(*objective.goal, 2 * chunk_side))) {
            if (is_the_one(*actor)) {
                objective.goal = actor->mind.home;
            }
        }
    }
}

void locate_item(const ReadContext& rules, Objective& objective) {
    for (const auto& [level, memory] : rules.world().player.atlas) {
        for (const auto& [pos, pile] : memory.piles) {
            if (std::ranges::count(pile, objective.item, &view::RememberedItem::looks_like) > 0) {
                point_at(objective, level, pos);
            }
        }
    }
}

Objective with_directions(const ReadContext& rules, Objective objective,
                          const content::Locale& where) {
    const view::LevelKey level{objective.place, objective.depth};
    const world::PlannedSite* site = level == key_of(where) ? site_of(rules, where.site) : nullptr;
    objective.where =
        site != nullptr ? landmark_of(rules, *site).name : view::level_name(rules.content, level);
    return objective;
}

std::optional<Objective> objective_of(const ReadContext& rules, QuestRef quest) {
    const content::Stage* stage = stage_of(rules, quest);
    if (stage == nullptr || !stage->verb) {
        return std::nullopt;
    }
    const world::QuestDraw& drawn = rules.world().story.quests.at(quest).drawn;
    const content::Locale where = stage->where.value_or(drawn.place);
    Objective objective = objective_at(rules, *stage->verb, where);
    objective.text = fill_in(rules, stage->text, quest);
    objective.item = stage->item;
    objective.target = stage->target;
    if (stage->verb == content::Verb::fetch) {
        locate_item(rules, objective);
    } else if (stage->verb != content::Verb::reach) {
        objective.target = stage->target ? stage->target : drawn.target;
        objective.target_name = stage->target ? "" : drawn.name;
        const bool unique = rules.content[objective.target].is(CreatureTrait::unique);
        locate(rules, objective, [&](const auto& one) {
            return unique ? one.kind == objective.target : one.quest == quest;
        });
    }
    return with_directions(rules, std::move(objective), where);
}

std::optional<Objective> objective_of(const ReadContext& rules, TaleRef tale) {
    const TaleState* state = find_in(rules.world().story.tales, tale);
    if (state == nullptr || (*state != TaleState::walking && *state != TaleState::waiting)) {
        return std::nullopt;
    }
    const content::TaleDef& def = rules.content[tale];
    const content::Locale& where =
        *state == TaleState::walking ? def.where : rules.tuning.tales.last_hall;
    Objective objective = objective_at(rules, content::Verb::defeat, where);
    objective.target = def.haunter;
    objective.target_name = def.name;
    objective.item = def.offering;
    objective.text = "Lay " + def.name + " to rest";
    if (def.offering) {
        objective.text +=
            ", by force or with " + with_article(rules.content[def.offering].look.name);
    }
    locate(rules, objective, [&](const auto& one) { return one.tale == tale; });
    return with_directions(rules, std::move(objective), where);
}

std::vector<QuestRef> quests_in_order(const ReadContext& rules) {
    std::vector<QuestRef> quests;
    for (const auto& entry : rules.world().story.quests) {
        quests.push_back(entry.first);
    }
    std::ranges::stable_sort(quests, {}, [&](QuestRef quest) {
        return std::pair{rules.content[quest].side, rules.content[quest].order};
    });
    return quests;
}

view::QuestNote note_of(const ReadContext& rules, QuestRef quest) {
    const content::QuestDef& def = rules.content[quest];
    const world::Quest& state = rules.world().story.quests.at(quest);
    view::QuestNote note{quest, {}, def.title, def.side};
    for (const std::string& name : state.passed) {
        const content::Stage* stage = find_in(def.stages, name);
        if (stage != nullptr && stage->verb && name != state.stage) {
            note.past.push_back(fill_in(rules, stage->text, quest));
        }
    }
    note.text = fill_in(rules, stage_of(rules, quest)->text, quest);
    note.objective = objective_of(rules, quest);
    if (state.deadline) {
        note.turns_left = (*state.deadline - rules.now()).whole_turns();
    }
    note.result = result_of(rules, quest);
    return note;
}

view::QuestNote note_of(const ReadContext& rules, TaleRef tale, TaleState state) {
    const content::TaleDef& def = rules.content[tale];
    view::QuestNote note{{}, tale, def.title, true, def.story, def.rest, objective_of(rules, tale)};
    if (state == TaleState::foretold) {
        note.past.clear();
        note.text = def.omen;
    } else if (state == TaleState::at_rest) {
        note.result = content::Result::done;
    } else {
        note.past.push_back(def.rule);
        note.text = note.objective->text;
    }
    return note;
}

} // namespace

std::vector<view::QuestNote> quest_log(const ReadContext& rules) {
    std::vector<view::QuestNote> log;
    for (const QuestRef quest : quests_in_order(rules)) {
        log.push_back(note_of(rules, quest));
    }
    for (const auto& [tale, state] : rules.world().story.tales) {
        log.push_back(note_of(rules, tale, state));
    }
    std::ranges::stable_sort(log, {},
                             [](const view::QuestNote& note) { return note.result.has_value(); });
    return log;
}

std::optional<Objective> pursued_objective(const ReadContext& rules) {
    const world::StoryState& story = rules.world().story;
    std::optional<Objective> objective = story.pursued_tale
                                             ? objective_of(rules, story.pursued_tale)
                                             : objective_of(rules, story.pursued_quest);
    for (const QuestRef quest : objective ? std::vector<QuestRef>{} : quests_in_order(rules)) {
        objective = objective ? std::move(objective) : objective_of(rules, quest);
    }
    return objective;
}

void note_whereabouts(RuleContext& rules, std::span<const Actor* const> in_view) {
    std::map<ActorId, world::Whereabouts>& last_seen = rules.story().last_seen;
    std::erase_if(last_seen, [&](const auto& entry) {
        return entry.second.level == rules.level().key && hero_sees(rules, entry.second.pos);
    });
    for (const Actor* actor : in_view) {
        const content::CreatureRef kind = apparent_kind(rules, *actor);
        if (actor->quest || actor->tale || rules.content[kind].is(CreatureTrait::unique)) {
            last_seen[actor->id] = {rules.level().key, actor->pos, kind, actor->quest, actor->tale};
        }
    }
}

} // namespace andon::rules
