#include "narration/narrator.hpp"

#include "narration/lines/lines.hpp"

namespace andon::narration {

namespace {

using content::Content;
using view::Means;

std::string name_of_source(const Content& content, const view::Source& source) {
    const auto name = [&]<class Ref>(Ref ref) -> std::string {
        if constexpr (requires { content[ref].look; }) {
            return content[ref].look.name;
        } else if constexpr (requires { content[ref].name; }) {
            return content[ref].name;
        } else if constexpr (requires { content[ref].title; }) {
            return content[ref].title;
        } else {
            return "";
        }
    };
    return std::visit(name, source);
}

/// "Being poisoned", or "bleeding". One that does its bearer no harm has hurt somebody else, who is
/// not in that state.
std::string state_blamed(const Content& content, const view::Source& source) {
    const auto* condition = std::get_if<content::ConditionRef>(&source);
    if (condition == nullptr || !content[*condition].harmful) {
        return "";
    }
    const std::string& name = content[*condition].name;
    return name.substr(0, name.find(' ')).ends_with("ing") ? name : "being " + name;
}

/// For when nobody who is still there is to blame.
std::string death_by(const Content& content, Means means, const view::Source& source) {
    const std::string name = name_of_source(content, source);
    switch (means) {
    case Means::item:
        return "killed by " + with_article(name);
    case Means::fuse:
        return "blown up by " + with_article(name);
    case Means::ground:
    case Means::tale:
        return "killed by " + name;
    case Means::fire:
        return "burnt to death";
    case Means::condition:
        return "died " + name;
    case Means::spell:
    case Means::skill:
        return "killed by their own " + name;
    case Means::death:
        return "killed by the end of " +
               view::a_creature(content, std::get<content::CreatureRef>(source));
    case Means::bargain:
        return "killed by a bargain";
    case Means::none:
    case Means::blow:
    case Means::nature:
        break;
    }
    return "died of wounds";
}

} // namespace

std::string Lines::all_of(std::span<const view::Thing> things) const {
    std::vector<std::string> names;
    for (const view::Thing& thing : things) {
        names.push_back(a(thing));
    }
    return listed(names);
}

std::string Lines::name(const view::Source& source) const {
    return name_of_source(content, source);
}

std::string Lines::origin(const view::Cause& cause) const {

    std::string source = name(cause.source);
    switch (cause.means) {
    case Means::none:
        return "";
    case Means::blow:
    case Means::nature:
        return cause.by.is_hero ? "" : the(cause.by);
    case Means::fire:
        return "the flames";
    case Means::death:
        return "a creature's death";
    case Means::bargain:
        return "the bargain";
    case Means::condition:
        return state_blamed(content, cause.source);
    case Means::tale:
        return source;
    case Means::ground:
    case Means::fuse:
        return source.empty() ? "" : "the " + source;
    case Means::item:
    case Means::spell:
    case Means::skill:
        break;
    }
    if (source.empty()) {
        return the(cause.by);
    }
    if (cause.by.is_hero) {
        return "your " + source;
    }
    return cause.by.kind ? possessive(the(cause.by)) + " " + source : "the " + source;
}

std::string Lines::blame(std::string_view link, const view::Cause& cause) const {
    const std::string words = origin(cause);
    return words.empty() ? "" : fmt::format(" {} {}", link, words);
}

void Lines::say(std::string text, Tone tone) const {
    view::Message message{capitalised(std::move(text)), tone};
    for (const content::Look* look : named) {
        if (const std::size_t at = message.text.find(look->name); at != std::string::npos) {
            message.subjects.push_back(
                {static_cast<int>(at), static_cast<int>(look->name.size()), look->colour});
        }
    }
    notices.emplace_back(std::move(message));
}

void Lines::mention(const view::Who& who) const {
    if (who.kind && !who.is_hero) {
        named.push_back(&content[who.kind].look);
    }
}

void narrate(const Content& content, const view::Fact& fact, std::vector<view::Notice>& notices) {
    std::vector<const content::Look*> named;
    const Lines lines{content, notices, named};
    narrate_body(lines, fact);
    narrate_mind(lines, fact);
    narrate_things(lines, fact);
    narrate_story(lines, fact);
}

std::string epitaph(const Content& content, const fact::RunEnded& ending) {
    if (ending.failing) {
        constexpr auto words = names("was seen", "was attacked", "ran out of time");
        return std::string{words[static_cast<std::size_t>(*ending.failing)]};
    }
    if (ending.fate == view::Fate::won) {
        return ending.text.empty() ? "reached the goal" : ending.text;
    }
    if (ending.fate == view::Fate::quit) {
        return "gave up";
    }
    if (!ending.killer) {
        return death_by(content, ending.means, ending.source);
    }
    std::string words = "killed by " + view::a_creature(content, ending.killer);
    if (ending.killer_in_dark) {
        words += content[ending.killer].is(content::CreatureTrait::spirit) ? " left unlit"
                                                                           : " in the dark";
    }
    return words;
}

std::string reason_for(const Content& content, const fact::HonourChanged& change) {
    switch (change.reason) {
    case fact::HonourReason::alms:
        return "Atoned with alms";
    case fact::HonourReason::vigil:
        return "Atoned with a vigil";
    case fact::HonourReason::broken_vigil:
        return "Broke off a vigil";
    case fact::HonourReason::deed:
        break;
    }
    return content[change.deed].text;
}

std::string_view remark_on_resuming() {
    return "You take up where you left off.";
}

} // namespace andon::narration
