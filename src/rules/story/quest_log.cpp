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

Objective objective_at(const Setting& setting, content::Verb verb, const content::Locale& where) {
    const world::PlannedSite* site = site_of(setting, where.site);
    return {verb, where.place, where.depth,
            site != nullptr ? std::optional{landmark_of(setting, *site).pos} : std::nullopt};
}

void point_at(Objective& objective, view::LevelKey level, Pos pos) {
    objective.place = level.place;
    objective.depth = level.depth;
    objective.goal = pos;
}

/// Where the hero last saw them. On the province, anyone can point out where they are to be found.
void locate(const Setting& setting, Objective& objective, const auto& is_the_one) {
    for (const auto& entry : setting.world().story.last_seen) {
        if (is_the_one(entry.second)) {
            point_at(objective, entry.second.level, entry.second.pos);
            return;
        }
    }
    if (objective.goal && setting.level().plan) {
        for (const Actor* actor :
             setting.level().actors.within(Rect::around(*objective.goal, 2 * chunk_side))) {
            if (is_the_one(*actor)) {
                objective.goal = actor->mind.home;
            }
        }
    }
}

void locate_item(const Setting& setting, Objective& objective) {
    for (const auto& [level, memory] : setting.world().player.atlas) {
        for (const auto& [pos, pile] : memory.piles) {
            if (std::ranges::count(pile, objective.item, &view::RememberedItem::looks_like) > 0) {
                point_at(objective, level, pos);
            }
        }
    }
}

Objective with_directions(const Setting& setting, Objective objective,
                          const content::Locale& where) {
    const view::LevelKey level{objective.place, objective.depth};
    const world::PlannedSite* site =
        level == key_of(where) ? site_of(setting, where.site) : nullptr;
    objective.where = site != nullptr ? landmark_of(setting, *site).name
                                      : view::level_name(setting.content, level);
    return objective;
}

std::optional<Objective> objective_of(const Setting& setting, QuestRef quest) {
    const content::Stage* stage = stage_of(setting, quest);
    if (stage == nullptr || !stage->verb) {
        return std::nullopt;
    }
    const world::Cast& cast = setting.world().story.quests.at(quest).cast;
    const content::Locale where = stage->where.value_or(cast.place);
    Objective objective = objective_at(setting, *stage->verb, where);
    objective.text = fill_in(setting, stage->text, quest);
    objective.item = stage->item;
    objective.target = stage->target;
    if (stage->verb == content::Verb::fetch) {
        locate_item(setting, objective);
    } else if (stage->verb != content::Verb::reach) {
        objective.target = stage->target ? stage->target : cast.target;
        objective.target_name = stage->target ? "" : cast.name;
        const bool unique = setting.content[objective.target].is(CreatureTrait::unique);
        locate(setting, objective, [&](const auto& one) {
            return unique ? one.kind == objective.target : one.quest == quest;
        });
    }
    return with_directions(setting, std::move(objective), where);
}

std::optional<Objective> objective_of(const Setting& setting, TaleRef tale) {
    const TaleState* state = find_in(setting.world().story.tales, tale);
    if (state == nullptr || (*state != TaleState::walking && *state != TaleState::waiting)) {
        return std::nullopt;
    }
    const content::TaleDef& def = setting.content[tale];
    const content::Locale& where =
        *state == TaleState::walking ? def.where : setting.tuning.tales.last_hall;
    Objective objective = objective_at(setting, content::Verb::defeat, where);
    objective.target = def.haunter;
    objective.target_name = def.name;
    objective.item = def.offering;
    objective.text = "Lay " + def.name + " to rest";
    if (def.offering) {
        objective.text +=
            ", by force or with " + with_article(setting.content[def.offering].look.name);
    }
    locate(setting, objective, [&](const auto& one) { return one.tale == tale; });
    return with_directions(setting, std::move(objective), where);
}

std::vector<QuestRef> quests_in_order(const Setting& setting) {
    std::vector<QuestRef> quests;
    for (const auto& entry : setting.world().story.quests) {
        quests.push_back(entry.first);
    }
    std::ranges::stable_sort(quests, {}, [&](QuestRef quest) {
        return std::pair{setting.content[quest].side, setting.content[quest].order};
    });
    return quests;
}

view::QuestNote note_of(const Setting& setting, QuestRef quest) {
    const content::QuestDef& def = setting.content[quest];
    const world::Quest& state = setting.world().story.quests.at(quest);
    view::QuestNote note{quest, {}, def.title, def.side};
    for (const std::string& name : state.passed) {
        const content::Stage* stage = find_in(def.stages, name);
        if (stage != nullptr && stage->verb && name != state.stage) {
            note.past.push_back(fill_in(setting, stage->text, quest));
        }
    }
    note.text = fill_in(setting, stage_of(setting, quest)->text, quest);
    note.objective = objective_of(setting, quest);
    if (state.deadline) {
        note.turns_left = (*state.deadline - setting.now()).whole_turns();
    }
    note.result = result_of(setting, quest);
    return note;
}

view::QuestNote note_of(const Setting& setting, TaleRef tale, TaleState state) {
    const content::TaleDef& def = setting.content[tale];
    view::QuestNote note{
        {}, tale, def.title, true, def.story, def.rest, objective_of(setting, tale)};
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

std::vector<view::QuestNote> quest_log(const Setting& setting) {
    std::vector<view::QuestNote> log;
    for (const QuestRef quest : quests_in_order(setting)) {
        log.push_back(note_of(setting, quest));
    }
    for (const auto& [tale, state] : setting.world().story.tales) {
        log.push_back(note_of(setting, tale, state));
    }
    std::ranges::stable_sort(log, {},
                             [](const view::QuestNote& note) { return note.result.has_value(); });
    return log;
}

std::optional<Objective> pursued_objective(const Setting& setting) {
    const world::Story& story = setting.world().story;
    std::optional<Objective> objective = story.pursued_tale
                                             ? objective_of(setting, story.pursued_tale)
                                             : objective_of(setting, story.pursued_quest);
    for (const QuestRef quest : objective ? std::vector<QuestRef>{} : quests_in_order(setting)) {
        objective = objective ? std::move(objective) : objective_of(setting, quest);
    }
    return objective;
}

void note_whereabouts(Turn& turn, std::span<const Actor* const> in_view) {
    std::map<ActorId, world::Whereabouts>& last_seen = turn.story().last_seen;
    std::erase_if(last_seen, [&](const auto& entry) {
        return entry.second.level == turn.level().key && hero_sees(turn, entry.second.pos);
    });
    for (const Actor* actor : in_view) {
        const content::CreatureRef kind = apparent_kind(turn, *actor);
        if (actor->quest || actor->tale || turn.content[kind].is(CreatureTrait::unique)) {
            last_seen[actor->id] = {turn.level().key, actor->pos, kind, actor->quest, actor->tale};
        }
    }
}

} // namespace andon::rules
