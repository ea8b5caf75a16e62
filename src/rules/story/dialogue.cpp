#include "rules/story/dialogue.hpp"

#include "rules/narration.hpp"
#include "rules/society.hpp"

namespace andon::rules {

namespace {

using content::DialogueRef;
using view::Attitude;

/// A foe, or one who has yielded, uses only the openings that are written for that.
bool suits(const content::Branch& opening, Attitude attitude) {
    const std::vector<content::Test>& tests = opening.requirement.all;
    return attitude == Attitude::hostile
               ? content::first_of<content::test::Hostile>(tests) != nullptr
           : attitude == Attitude::yielded
               ? content::first_of<content::test::Yielded>(tests) != nullptr
               : true;
}

bool open_at(RuleContext& rules, DialogueRef dialogue, ActorId speaker, Attitude attitude) {
    if (!dialogue) {
        return false;
    }
    const content::DialogueDef& def = rules.content[dialogue];
    const content::Branch* opening = find_where(def.openings, [&](const content::Branch& each) {
        return suits(each, attitude) && holds(rules, each.requirement, {speaker});
    });
    if (opening == nullptr) {
        return false;
    }
    rules.story().talk = {dialogue, opening->to, speaker};
    with_remarks(rules, [&] {
        run_acts(rules, opening->then, {speaker, def.nodes.at(opening->to).about});
    });
    return true;
}

bool is_opening(const content::DialogueDef& def, const std::string& node) {
    return std::ranges::count(def.openings, node, &content::Branch::to) > 0;
}

void end_talk(RuleContext& rules) {
    rules.story().parted_from = rules.story().talk->speaker;
    rules.story().talk.reset();
}

} // namespace

bool can_be_spoken_to(const ReadContext& rules, const Actor& other) {
    const DialogueRef own = rules.content[apparent_kind(rules, other)].dialogue;
    const bool yielded = other.mind.stance == world::Stance::yielded;
    if (other.mind.awareness == Awareness::asleep || other.mind.master) {
        return false;
    }
    return (yielded && rules.tuning.honour.beaten) ||
           (own && std::ranges::any_of(rules.content[own].openings, [&](const auto& each) {
                return suits(each, attitude_of(rules, other));
            }));
}

bool open_talk(RuleContext& rules, Actor& speaker) {
    const DialogueRef own = rules.content[apparent_kind(rules, speaker)].dialogue;
    const Attitude attitude = attitude_of(rules, speaker);
    const std::string left_off = std::exchange(speaker.mind.left_off, "");
    if (own && attitude == Attitude::peaceful && rules.content[own].nodes.contains(left_off)) {
        rules.story().talk = {own, left_off, speaker.id, {}, {"You take up where you left off."}};
        if (!open_choices(rules).empty()) {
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
        Actor* speaker = rules.level().actors.find(talk->speaker);
        if (speaker != nullptr && rules.kind_of(*speaker).dialogue == talk->dialogue &&
            !is_opening(rules.content[talk->dialogue], talk->node)) {
            speaker->mind.left_off = talk->node;
        }
        end_talk(rules);
    }
}

const content::Node* present_node(const ReadContext& rules) {
    const std::optional<world::OpenDialogue>& talk = rules.world().story.talk;
    return talk ? find_in(rules.content[talk->dialogue].nodes, talk->node) : nullptr;
}

std::vector<const content::Choice*> choices_at(const ReadContext& rules,
                                               const content::Node& node) {
    const world::StoryState& story = rules.world().story;
    std::vector<const content::Choice*> open;
    for (const content::Choice& choice : node.choices) {
        if (!contains(story.flags, choice.once) &&
            holds(rules, choice.requirement, {story.talk->speaker, node.about})) {
            open.push_back(&choice);
        }
    }
    return open;
}

std::vector<const content::Choice*> open_choices(const ReadContext& rules) {
    const content::Node* node = present_node(rules);
    return node != nullptr ? choices_at(rules, *node) : std::vector<const content::Choice*>{};
}

void say(RuleContext& rules, const content::Choice& choice) {
    std::optional<world::OpenDialogue>& talk = rules.story().talk;
    const ScriptScope scope{talk->speaker, present_node(rules)->about};
    const DialogueRef dialogue = talk->dialogue;
    talk->node = choice.to.empty() ? talk->node : choice.to;
    raise_flag(rules, choice.once);
    with_remarks(rules, [&] { run_acts(rules, choice.then, scope); });
    const bool goes_on = !choice.to.empty() || talk->shop || talk->dialogue != dialogue;
    if (!goes_on || rules.idle_turns > 0 || rules.world().ending) {
        end_talk(rules);
    }
}

void with_remarks(RuleContext& rules, const std::function<void()>& deed) {
    const std::size_t before = rules.notices.size();
    deed();
    std::vector<std::string> remarks;
    for (const view::Notice& notice : std::span{rules.notices}.subspan(before)) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            remarks.push_back(message->text);
        }
    }
    if (rules.story().talk) {
        rules.story().talk->remarks = std::move(remarks);
    }
}

void raise_flag(RuleContext& rules, const std::string& flag) {
    if (!flag.empty() && !contains(rules.story().flags, flag)) {
        rules.story().flags.push_back(flag);
    }
}

} // namespace andon::rules
