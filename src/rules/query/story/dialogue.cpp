#include "rules/query/story/dialogue.hpp"

#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

using content::DialogueRef;
using view::Attitude;

/// A foe, or one who has yielded, uses only the openings that are written for that.
bool suits(const content::Branch& opening, Attitude attitude) {
    const std::vector<content::Test>& tests = opening.requirement.all;
    if (attitude == Attitude::hostile) {
        return content::first_of<content::test::Hostile>(tests) != nullptr;
    }
    if (attitude == Attitude::yielded) {
        return content::first_of<content::test::Yielded>(tests) != nullptr;
    }
    return true;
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
            (!choice.otherwise.empty() ||
             holds(rules, choice.requirement, {story.talk->speaker, node.about}))) {
            open.push_back(&choice);
        }
    }
    return open;
}

std::vector<const content::Choice*> open_choices(const ReadContext& rules) {
    const content::Node* node = present_node(rules);
    return node != nullptr ? choices_at(rules, *node) : std::vector<const content::Choice*>{};
}

const content::Branch* opening_of(const ReadContext& rules, DialogueRef dialogue, ActorId speaker,
                                  Attitude attitude) {
    if (!dialogue) {
        return nullptr;
    }
    return find_where(rules.content[dialogue].openings, [&](const content::Branch& each) {
        return suits(each, attitude) && holds(rules, each.requirement, {speaker});
    });
}

} // namespace andon::rules
