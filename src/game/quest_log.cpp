#include "game/quest_log.hpp"

#include "base/text.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/query/story/towns.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

using content::QuestRef;
using content::TaleRef;
using rules::key_of;
using view::Objective;
using world::Actor;
using world::TaleState;

Objective objective_at(const ReadContext& context, content::Verb verb,
                       const content::Locale& where) {
    const world::PlannedSite* site = site_of(context, where.site);
    return {verb, where.place, key_of(context, where).depth,
            site != nullptr ? std::optional{landmark_of(context, *site).pos} : std::nullopt};
}

void point_at(Objective& objective, view::LevelKey level, Pos pos) {
    objective.place = level.place;
    objective.depth = level.depth;
    objective.goal = pos;
}

/// Where the hero last saw them. On the province, anyone can point out where they are to be found.
void locate(const ReadContext& context, Objective& objective, const auto& is_the_one) {
    for (const auto& entry : context.world().story.last_seen) {
        if (is_the_one(entry.second)) {
            point_at(objective, entry.second.level, entry.second.pos);
            return;
        }
    }
    if (objective.goal && context.level().plan) {
        for (const Actor* actor :
             context.level().actors.within(Rect::around(*objective.goal, 2 * chunk_side))) {
            if (is_the_one(*actor)) {
                objective.goal = actor->mind.home;
            }
        }
    }
}

void locate_item(const ReadContext& context, Objective& objective) {
    for (const auto& [level, memory] : context.world().player.atlas) {
        for (const auto& [pos, pile] : memory.piles) {
            if (std::ranges::count(pile, objective.item, &view::RememberedItem::looks_like) > 0) {
                point_at(objective, level, pos);
            }
        }
    }
}

Objective with_directions(const ReadContext& context, Objective objective,
                          const content::Locale& where) {
    const view::LevelKey level{objective.place, objective.depth};
    const world::PlannedSite* site =
        level == key_of(context, where) ? site_of(context, where.site) : nullptr;
    objective.where = site != nullptr ? landmark_of(context, *site).name
                                      : view::level_name(context.content, level);
    return objective;
}

std::optional<Objective> objective_of(const ReadContext& context, QuestRef quest) {
    if (!has_task(context, {.quest = quest})) {
        return std::nullopt;
    }
    const content::Stage* stage = stage_of(context, quest);
    const world::QuestDraw& drawn = context.world().story.quests.at(quest).drawn;
    const content::Locale where = stage->where.value_or(drawn.place);
    Objective objective = objective_at(context, *stage->verb, where);
    objective.text = fill_in(context, stage->text, quest);
    objective.task = {.quest = quest, .stage = context.world().story.quests.at(quest).stage};
    objective.item = stage->item;
    objective.target = stage->target;
    if (stage->verb == content::Verb::fetch) {
        locate_item(context, objective);
    } else if (stage->verb != content::Verb::reach) {
        objective.target = stage->target ? stage->target : drawn.target;
        objective.target_is_named = !stage->target && !drawn.name.empty();
        const bool unique = context.content[objective.target].is(content::CreatureTrait::unique);
        locate(context, objective, [&](const auto& one) {
            return unique ? one.kind == objective.target : one.quest == quest;
        });
    }
    return with_directions(context, std::move(objective), where);
}

std::optional<Objective> objective_of(const ReadContext& context, TaleRef tale) {
    if (!has_task(context, {.tale = tale})) {
        return std::nullopt;
    }
    const content::TaleDef& def = context.content[tale];
    const content::Locale& where = context.world().story.tales.at(tale) == TaleState::walking
                                       ? def.where
                                       : context.tuning.tales.last_hall;
    Objective objective = objective_at(context, content::Verb::defeat, where);
    if (const world::Haunting* haunting = haunting_of(context, tale)) {
        objective.place = haunting->levels.back().place;
        objective.depth = haunting->levels.back().depth;
    }
    objective.target = def.haunter;
    objective.target_is_named = true;
    objective.task = {.tale = tale};
    objective.item = def.offering;
    objective.text = "Lay " + def.name + " to rest";
    if (def.is_great()) {
        objective.text += ": by force, or for a keepsake, as the tale suggests";
    } else if (def.offering) {
        objective.text +=
            ", by force or with " + with_article(context.content[def.offering].look.name);
    }
    locate(context, objective, [&](const auto& one) { return one.tale == tale; });
    return with_directions(context, std::move(objective), where);
}

view::QuestNote note_of(const ReadContext& context, QuestRef quest) {
    const content::QuestDef& def = context.content[quest];
    const world::Quest& state = context.world().story.quests.at(quest);
    view::QuestNote note{quest, {}, def.title, def.side};
    for (const std::string& name : state.passed) {
        const content::Stage* stage = find_in(def.stages, name);
        if (stage != nullptr && stage->verb && name != state.stage) {
            note.past.push_back(fill_in(context, stage->text, quest));
        }
    }
    note.text = fill_in(context, stage_of(context, quest)->text, quest);
    note.objective = objective_of(context, quest);
    if (state.deadline) {
        note.turns_left = (*state.deadline - context.now()).whole_turns();
    }
    note.result = result_of(context, quest);
    return note;
}

std::vector<std::string> rumours_heard(const ReadContext& context, const content::TaleDef& tale) {
    std::vector<std::string> heard;
    for (const std::string& hint : context.world().player.learning.hints) {
        if (std::ranges::any_of(tale.rumours, [&](const std::string& each) {
                return hint.find(each) != std::string::npos;
            })) {
            heard.push_back("They say: " + hint);
        }
    }
    return heard;
}

void add_course(const ReadContext& context, view::QuestNote& note) {
    const content::TaleDef& def = context.content[note.tale];
    const content::Omens* omens = omens_of(context);
    if (omens == nullptr) {
        return;
    }
    const content::ConditionDef& lent = context.content[def.lends];
    const std::string lending = fmt::format(
        "the {} {}. {}", context.content[omens->teller].look.name, lent.name, lent.description);
    if (note.result) {
        note.text = note.result == content::Result::done ? def.rest : "It leaves " + lending;
        return;
    }
    const world::Haunting* haunting = haunting_of(context, note.tale);
    const int left =
        omens->levels - (haunting != nullptr ? static_cast<int>(haunting->levels.size()) : 0);
    note.past.push_back(def.rule + " " + def.use);
    std::ranges::copy(rumours_heard(context, def), std::back_inserter(note.past));
    note.past.push_back(fmt::format("It will follow you to {}. Left alone, it leaves {}",
                                    counted(left, "more level"), lending));
    note.on_offer = is_on_offer(context, note.tale);
    note.text = note.objective  ? note.objective->text
                : note.on_offer ? def.omen
                                : "It begins on the next level that is new to you";
}

view::QuestNote note_of(const ReadContext& context, TaleRef tale, TaleState state) {
    const content::TaleDef& def = context.content[tale];
    view::QuestNote note{
        {}, tale, def.title, true, def.story, def.rest, objective_of(context, tale)};
    if (def.is_great()) {
        note.result = result_of(context, tale);
        add_course(context, note);
    } else if (state == TaleState::foretold) {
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

std::vector<view::QuestNote> quest_log(const ReadContext& context) {
    std::vector<view::QuestNote> log;
    for (const rules::LogEntry entry : log_entries(context)) {
        log.push_back(entry.tale
                          ? note_of(context, entry.tale, context.world().story.tales.at(entry.tale))
                          : note_of(context, entry.quest));
    }
    return log;
}

std::optional<Objective> pursued_objective(const ReadContext& context) {
    const world::StoryState& story = context.world().story;
    if (has_task(context, {story.pursued_quest, story.pursued_tale})) {
        return story.pursued_tale ? objective_of(context, story.pursued_tale)
                                  : objective_of(context, story.pursued_quest);
    }
    for (const rules::LogEntry entry : log_entries(context)) {
        if (entry.quest && has_task(context, entry)) {
            return objective_of(context, entry.quest);
        }
    }
    return std::nullopt;
}

} // namespace andon::game
