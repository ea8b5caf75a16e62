#include "narration/reaction_wording.hpp"

#include "base/text.hpp"
#include "narration/effect_wording.hpp"
#include "narration/requirement_wording.hpp"
#include "narration/wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Target;
using content::Trigger;

struct TriggerWords {
    std::string_view of_you;
    std::string_view of_it;
    /// The other party, if there is one.
    std::string_view other = "the other";
};

TriggerWords words_for_deed(Trigger trigger) {
    switch (trigger) {
    case Trigger::attacks:
        return {"When you swing", "When it swings", "the victim"};
    case Trigger::attacked:
        return {"When you are attacked", "When it is attacked", "the attacker"};
    case Trigger::dodges:
        return {"When you are missed", "When it is missed", "the attacker"};
    case Trigger::shot_at:
        return {"When you are shot at", "When it is shot at", "the attacker"};
    case Trigger::approached:
        return {"When a hunter steps up to you", "When a hunter steps up to it", "the hunter"};
    case Trigger::opens:
        return {"When your lantern opens", "When its lantern opens"};
    case Trigger::shutters:
        return {"When you shutter your lantern", "When it shutters its lantern"};
    case Trigger::doused:
        return {"When your light is doused", "When its light is doused"};
    case Trigger::dazzles:
        return {"When your beam dazzles", "When its beam dazzles", "the victim"};
    case Trigger::kindles:
        return {"When you light a lamp", "When it lights a lamp"};
    case Trigger::waits:
        return {"When you wait", "When it waits"};
    case Trigger::leaps:
        return {"When you leap", "When it leaps"};
    case Trigger::throws:
        return {"When you throw or shoot", "When it throws or shoots"};
    case Trigger::casts:
        return {"When you use an art", "When it uses an art"};
    case Trigger::consumes:
        return {"When you use something up", "When it uses something up"};
    case Trigger::taken:
        return {"When you take a gift", "When it takes a gift"};
    default:
        return {};
    }
}

TriggerWords words_for(Trigger trigger, Bearer bearer) {
    const auto impersonal = [](std::string_view words) {
        return TriggerWords{.of_you = words, .of_it = words};
    };
    switch (trigger) {
    case Trigger::struck:
        return {"When you are hit", "When it is hit", "the attacker"};
    case Trigger::strikes:
        return {"When you hit", "When it hits", "the victim"};
    case Trigger::kills:
        return {"When you kill", "When it kills", "the victim"};
    case Trigger::noticed:
        return {"When you are noticed", "When it is noticed", "whoever noticed"};
    case Trigger::failing:
        return {"When you are wounded near death", "When it is wounded near death", "the attacker"};
    case Trigger::in_dark:
        return {"Each turn that you are in darkness", "Each turn that it is in darkness"};
    case Trigger::in_light:
        return {"Each turn that you are in light", "Each turn that it is in light"};
    case Trigger::lit:
        return {"When light reaches you", "When light reaches it"};
    case Trigger::unlit:
        return {"When light leaves you", "When light leaves it"};
    case Trigger::touched:
        return {"When you are hit from the next cell", "When it is hit from the next cell",
                "the attacker"};
    case Trigger::dies:
        return {.of_you = "Where you fall", .of_it = "Where it falls", .other = "the killer"};
    case Trigger::step:
        if (bearer == Bearer::ground) {
            return impersonal("When you step on it");
        }
        return {"When you step", "When it steps"};
    case Trigger::each_turn:
        return impersonal("Each turn");
    case Trigger::ends:
        return impersonal("When it ends");
    case Trigger::used:
        return impersonal("When it is used");
    case Trigger::burns_out:
        return impersonal("When its time runs out");
    default:
        return words_for_deed(trigger);
    }
}

std::string proviso_for_each(const content::Content& content, const content::Reaction& reaction,
                             Bearer bearer) {
    const std::string tests = describe_requirement(content, reaction.requirement, bearer);
    return tests.empty() ? "" : " (" + replaced(tests, "the other ", "it ") + ")";
}

std::string target_words(const content::Content& content, Target target,
                         const content::Reaction& reaction, Bearer bearer) {
    switch (target) {
    case Target::self:
        return bearer != Bearer::it ? "you" : "it";
    case Target::other:
        return std::string{words_for(reaction.on, bearer).other};
    case Target::near:
        return fmt::format("each foe within {}{}", counted(reaction.radius, "cell"),
                           proviso_for_each(content, reaction, bearer));
    case Target::shone_on:
        return fmt::format("each foe in {} bright light{}", bearer != Bearer::it ? "your" : "its",
                           proviso_for_each(content, reaction, bearer));
    case Target::onlookers:
        return bearer != Bearer::it ? "each foe who sees you" : "each foe who sees it";
    }
    return "";
}

/// What sets it off, with its tests, its chance and its cooldown.
std::string describe_occasion(const content::Content& content, const content::Reaction& reaction,
                              Bearer bearer) {
    const TriggerWords words = words_for(reaction.on, bearer);
    std::string text{bearer != Bearer::it ? words.of_you : words.of_it};
    const std::string tests = describe_requirement(content, reaction.requirement, bearer);
    if (!tests.empty() && (!reaction.is_tested_one_by_one() || reaction.effects.empty())) {
        text += ", " + tests;
    }
    std::vector<std::string> limits;
    if (reaction.chance.value_or(100) < 100) {
        limits.push_back(fmt::format("{}% chance", *reaction.chance));
    }
    if (reaction.cooldown > 0) {
        limits.push_back("at most once in " + counted(reaction.cooldown, "turn"));
    }
    if (reaction.spends > 0) {
        limits.push_back("for " + counted(reaction.spends, "charge"));
    }
    return limits.empty() ? text : fmt::format("{} ({})", text, joined(limits, ", "));
}

std::string describe_reaction(const content::Content& content, const content::Reaction& reaction,
                              Bearer bearer) {
    content::Effects on_bearer = reaction.on_self;
    content::Effects on_others = reaction.effects;
    if (reaction.target == Target::self) {
        on_bearer.insert(on_bearer.end(), on_others.begin(), on_others.end());
        on_others.clear();
    }
    const std::string occasion = describe_occasion(content, reaction, bearer);
    std::vector<std::string> parts;
    const auto add = [&](Target target, const content::Effects& effects) {
        if (!effects.empty()) {
            parts.push_back(
                effects_on(content, target_words(content, target, reaction, bearer), effects));
        }
    };
    if (reaction.edge.accuracy != 0) {
        parts.push_back(fmt::format("the attack has accuracy {:+}", reaction.edge.accuracy));
    }
    if (reaction.edge.damage != 100) {
        parts.push_back(fmt::format("{} does {}% damage", parts.empty() ? "the attack" : "it",
                                    reaction.edge.damage));
    }
    if (reaction.stores > 0) {
        parts.push_back(fmt::format("it stores a charge, up to {}", reaction.stores));
    }
    add(Target::self, on_bearer);
    add(reaction.target, on_others);
    return fmt::format("{}, {}.", occasion, joined(parts, ", and "));
}

} // namespace

std::string describe_reactions(const content::Content& content, const content::Reactions& reactions,
                               Bearer bearer) {
    Prose prose;
    for (const content::Reaction& reaction : reactions) {
        prose.add(describe_reaction(content, reaction, bearer));
    }
    return prose.text();
}

} // namespace andon::narration
