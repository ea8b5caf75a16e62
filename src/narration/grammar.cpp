#include "narration/grammar.hpp"

#include "base/text.hpp"

namespace andon::narration {

namespace {

std::string third_person(std::string_view predicate) {
    const std::size_t end = std::min(predicate.find_first_of(" .!,"), predicate.size());
    const std::string_view verb = predicate.substr(0, end);
    const std::string rest{predicate.substr(end)};
    if (verb == "are") {
        return "is" + rest;
    }
    return (verb == "have" ? "has" : with_s(verb)) + rest;
}

} // namespace

std::string the(const content::Content& content, const view::Who& who) {
    if (who.is_hero) {
        return "you";
    }
    if (!who.kind) {
        return "something";
    }
    return who.name.empty() ? "the " + content[who.kind].look.name : who.name;
}

std::string sentence(const content::Content& content, const view::Who& subject,
                     std::string_view predicate) {
    if (subject.is_hero) {
        return "You " + replaced(std::string{predicate}, "{}", "your");
    }
    const bool person = subject.kind && content[subject.kind].is(content::CreatureTrait::person);
    return capitalised(the(content, subject)) + " " +
           replaced(third_person(predicate), "{}", person ? "their" : "its");
}

std::string possessive(const std::string& owner) {
    return owner + (owner.ends_with('s') && !owner.ends_with("ss") ? "'" : "'s");
}

} // namespace andon::narration
