#include "rules/story/dialogue.hpp"

#include "rules/narration.hpp"
#include "rules/society.hpp"

namespace andon::rules {

namespace {

using content::DialogueRef;
using view::Attitude;

/// A foe, or one who has yielded, uses only the openings that are written for that.
bool suits(const content::Branch& opening, Attitude attitude) {
    const std::vector<content::Test>& tests = opening.proviso.all;
    return attitude == Attitude::hostile
               ? content::first_of<content::test::Hostile>(tests) != nullptr
           : attitude == Attitude::yielded
               ? content::first_of<content::test::Yielded>(tests) != nullptr
               : true;
}

bool open_at(Turn& turn, DialogueRef dialogue, ActorId speaker, Attitude attitude) {
    if (!dialogue) {
        return false;
    }
    const content::DialogueDef& def = turn.content[dialogue];
    const content::Branch* opening = find_where(def.openings, [&](const content::Branch& each) {
        return suits(each, attitude) && holds(turn, each.proviso, {speaker});
    });
    if (opening == nullptr) {
        return false;
    }
    turn.story().talk = {dialogue, opening->to, speaker};
    with_remarks(turn, [&] {
        enact(turn, opening->then, {speaker, def.nodes.at(opening->to).about});
    });
    return true;
}

bool is_opening(const content::DialogueDef& def, const std::string& node) {
    return std::ranges::count(def.openings, node, &content::Branch::to) > 0;
}

void end_talk(Turn& turn) {
    turn.story().parted_from = turn.story().talk->speaker;
    turn.story().talk.reset();
}

} // namespace

bool can_be_spoken_to(const Setting& setting, const Actor& other) {
    const DialogueRef own = setting.content[apparent_kind(setting, other)].dialogue;
    const bool yielded = other.mind.stance == world::Stance::yielded;
    if (other.mind.awareness == Awareness::asleep || other.mind.master) {
        return false;
    }
    return (yielded && setting.tuning.honour.beaten) ||
           (own && std::ranges::any_of(setting.content[own].openings, [&](const auto& each) {
                return suits(each, attitude_of(setting, other));
            }));
}

bool open_talk(Turn& turn, Actor& speaker) {
    const DialogueRef own = turn.content[apparent_kind(turn, speaker)].dialogue;
    const Attitude attitude = attitude_of(turn, speaker);
    const std::string left_off = std::exchange(speaker.mind.left_off, "");
    if (own && attitude == Attitude::peaceful && turn.content[own].nodes.contains(left_off)) {
        turn.story().talk = {own, left_off, speaker.id, {}, {"You take up where you left off."}};
        if (!open_choices(turn).empty()) {
            return true;
        }
        turn.story().talk.reset();
    }
    const ActorId id = speaker.id;
    return open_at(turn, own, id, attitude) ||
           (attitude == Attitude::yielded &&
            open_at(turn, turn.tuning.honour.beaten, id, Attitude::peaceful));
}

bool open_talk(Turn& turn, DialogueRef dialogue) {
    return open_at(turn, dialogue, {}, Attitude::peaceful);
}

void break_off_talk(Turn& turn) {
    if (const std::optional<world::Talk>& talk = turn.story().talk) {
        Actor* speaker = turn.level().actors.find(talk->speaker);
        if (speaker != nullptr && turn.kind_of(*speaker).dialogue == talk->dialogue &&
            !is_opening(turn.content[talk->dialogue], talk->node)) {
            speaker->mind.left_off = talk->node;
        }
        end_talk(turn);
    }
}

const content::Node* present_node(const Setting& setting) {
    const std::optional<world::Talk>& talk = setting.world().story.talk;
    return talk ? find_in(setting.content[talk->dialogue].nodes, talk->node) : nullptr;
}

std::vector<const content::Choice*> choices_at(const Setting& setting, const content::Node& node) {
    const world::Story& story = setting.world().story;
    std::vector<const content::Choice*> open;
    for (const content::Choice& choice : node.choices) {
        if (!contains(story.flags, choice.once) &&
            holds(setting, choice.proviso, {story.talk->speaker, node.about})) {
            open.push_back(&choice);
        }
    }
    return open;
}

std::vector<const content::Choice*> open_choices(const Setting& setting) {
    const content::Node* node = present_node(setting);
    return node != nullptr ? choices_at(setting, *node) : std::vector<const content::Choice*>{};
}

void say(Turn& turn, const content::Choice& choice) {
    std::optional<world::Talk>& talk = turn.story().talk;
    const Context context{talk->speaker, present_node(turn)->about};
    const DialogueRef dialogue = talk->dialogue;
    talk->node = choice.to.empty() ? talk->node : choice.to;
    raise_flag(turn, choice.once);
    with_remarks(turn, [&] { enact(turn, choice.then, context); });
    const bool goes_on = !choice.to.empty() || talk->shop || talk->dialogue != dialogue;
    if (!goes_on || turn.idle_turns > 0 || turn.world().ending) {
        end_talk(turn);
    }
}

void with_remarks(Turn& turn, const std::function<void()>& deed) {
    const std::size_t before = turn.notices.size();
    deed();
    std::vector<std::string> remarks;
    for (const view::Notice& notice : std::span{turn.notices}.subspan(before)) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            remarks.push_back(message->text);
        }
    }
    if (turn.story().talk) {
        turn.story().talk->remarks = std::move(remarks);
    }
}

void raise_flag(Turn& turn, const std::string& flag) {
    if (!flag.empty() && !contains(turn.story().flags, flag)) {
        turn.story().flags.push_back(flag);
    }
}

} // namespace andon::rules
