#include "rules/story/dialogue.hpp"

#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/requirements.hpp"
#include "rules/story/acts.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::DialogueRef;
using view::Attitude;

bool open_at(RuleContext& rules, DialogueRef dialogue, ActorId speaker, Attitude attitude) {
    const content::Branch* opening = opening_of(rules, dialogue, speaker, attitude);
    if (opening == nullptr) {
        return false;
    }
    rules.story().talk = {dialogue, opening->to, speaker};
    rules.emit(fact::TalkOpened{dialogue, false});
    run_acts(rules, opening->then, {speaker, rules.content[dialogue].nodes.at(opening->to).about});
    return true;
}

bool is_opening(const content::DialogueDef& def, const std::string& node) {
    return std::ranges::count(def.openings, node, &content::Branch::to) > 0;
}

/// The node at which a fresh talk with a peaceful speaker would begin.
std::string due_from(const ReadContext& rules, DialogueRef dialogue, ActorId speaker) {
    const content::Branch* opening = opening_of(rules, dialogue, speaker, Attitude::peaceful);
    return opening != nullptr ? opening->to : "";
}

void end_talk(RuleContext& rules) {
    rules.story().parted_from = rules.story().talk->speaker;
    rules.story().talk.reset();
}

} // namespace

bool open_talk(RuleContext& rules, Actor& speaker) {
    const DialogueRef own = rules.content[apparent_kind(rules, speaker)].dialogue;
    const Attitude attitude = attitude_of(rules, speaker);
    const std::string left_off = std::exchange(speaker.mind.left_off, "");
    const std::string due_then = std::exchange(speaker.mind.due_then, "");
    const bool has_news = !due_then.empty() && due_then != due_from(rules, own, speaker.id);
    if (own && !has_news && attitude == Attitude::peaceful &&
        rules.content[own].nodes.contains(left_off)) {
        rules.story().talk = {own, left_off, speaker.id};
        if (!open_choices(rules).empty()) {
            rules.emit(fact::TalkOpened{own, true});
            return true;
        }
        rules.story().talk.reset();
    }
    const ActorId id = speaker.id;
    return open_at(rules, own, id, attitude) ||
           (attitude == Attitude::yielded &&
            open_at(rules, rules.tuning.honour.beaten, id, Attitude::peaceful));
}

bool open_talk(RuleContext& rules, DialogueRef dialogue) {
    return open_at(rules, dialogue, {}, Attitude::peaceful);
}

void break_off_talk(RuleContext& rules) {
    if (const std::optional<world::OpenDialogue>& talk = rules.story().talk) {
        Actor* speaker = rules.actor(talk->speaker);
        if (speaker != nullptr && rules.kind_of(*speaker).dialogue == talk->dialogue &&
            !is_opening(rules.content[talk->dialogue], talk->node)) {
            speaker->mind.left_off = talk->node;
            speaker->mind.due_then = due_from(rules, talk->dialogue, speaker->id);
        }
        end_talk(rules);
    }
}

void say(RuleContext& rules, const content::Choice& choice) {
    std::optional<world::OpenDialogue>& talk = rules.story().talk;
    const ScriptScope scope{talk->speaker, present_node(rules)->about};
    const DialogueRef dialogue = talk->dialogue;
    if (!choice.to.empty()) {
        talk->node = choice.to;
    }
    raise_flag(rules, choice.once);
    rules.emit(fact::Answered{dialogue});
    run_acts(rules, choice.then, scope);
    const bool goes_on = !choice.to.empty() || talk->shop || talk->dialogue != dialogue;
    if (!goes_on || rules.command.idle_turns > 0 || rules.world().ending) {
        end_talk(rules);
    }
}

void raise_flag(RuleContext& rules, const std::string& flag) {
    if (!flag.empty() && !contains(rules.story().flags, flag)) {
        rules.story().flags.push_back(flag);
    }
}

} // namespace andon::rules
