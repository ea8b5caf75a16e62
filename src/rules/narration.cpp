#include "rules/narration.hpp"

#include "base/text.hpp"
#include "rules/guises.hpp"
#include "rules/hero_sight.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

constexpr std::size_t messages_kept = 100;

std::string third_person(std::string_view deed) {
    const std::size_t end = std::min(deed.find_first_of(" .!,"), deed.size());
    const std::string_view verb = deed.substr(0, end);
    return (verb == "are" ? "is" : verb == "have" ? "has" : with_s(verb)).append(deed.substr(end));
}

std::string bare_name(const ReadContext& rules, const Item& item) {
    const Content& content = rules.content;
    const std::string& name = content[apparent_item(rules, item.kind)].look.name;
    return item.remains_of ? content[item.remains_of].look.name + " " + name : name;
}

} // namespace

content::CreatureRef apparent_kind(const ReadContext& rules, const Actor& actor) {
    const content::CreatureRef appearance = rules.kind_of(actor).passes_for;
    return appearance && !actor.met ? appearance : actor.kind;
}

std::string the(const ReadContext& rules, const Actor& actor) {
    if (rules.is_hero(actor)) {
        return "you";
    }
    if (!hero_sees(rules, actor)) {
        return "something";
    }
    return actor.name.empty() ? "the " + rules.content[apparent_kind(rules, actor)].look.name
                              : actor.name;
}

std::string a_creature(const Content& content, const Actor& actor) {
    const content::CreatureDef& kind = content[actor.kind];
    return kind.is(CreatureTrait::unique) ? "the " + kind.look.name : with_article(kind.look.name);
}

std::string an_item(const ReadContext& rules, const Item& item) {
    const content::ItemDef& kind = rules.content[apparent_item(rules, item.kind)];
    if (item.count > 1 || kind.is(ItemTrait::money)) {
        return fmt::format("{} {}", item.count,
                           kind.plural.empty() ? with_s(kind.look.name) : kind.plural);
    }
    const std::string name =
        (is_lit(rules.content, item) && !kind.is(ItemTrait::fragile) ? "lit " : "") +
        bare_name(rules, item);
    return name.ends_with("armour") ? name : with_article(name);
}

std::string the_item(const ReadContext& rules, const Item& item) {
    return "the " + bare_name(rules, item);
}

void tell(RuleContext& rules, std::string text, Tone tone) {
    if (rules.hero() == nullptr) {
        return;
    }
    const view::Message message{capitalised(std::move(text)), tone};
    rules.notices.emplace_back(message);
    rules.player.messages.push_back(message);
    if (rules.player.messages.size() > messages_kept) {
        rules.player.messages.pop_front();
    }
}

std::string sentence(const ReadContext& rules, const Actor& subject, std::string_view deed) {
    const bool you = rules.is_hero(subject);
    const char* const own = you                                                ? "your"
                            : rules.kind_of(subject).is(CreatureTrait::person) ? "their"
                                                                               : "its";
    return capitalised(the(rules, subject)) + " " +
           replaced(you ? std::string{deed} : third_person(deed), "{}", own);
}

void report(RuleContext& rules, const Actor& subject, std::string_view deed, Tone tone) {
    if (hero_sees(rules, subject)) {
        tell(rules, sentence(rules, subject, deed), tone);
    }
}

} // namespace andon::rules
