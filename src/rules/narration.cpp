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

std::string bare_name(const Setting& setting, const Item& item) {
    const Content& content = setting.content;
    const std::string& name = content[apparent_item(setting, item.kind)].look.name;
    return item.remains_of ? content[item.remains_of].look.name + " " + name : name;
}

} // namespace

content::CreatureRef apparent_kind(const Setting& setting, const Actor& actor) {
    const content::CreatureRef guise = setting.kind_of(actor).passes_for;
    return guise && !actor.met ? guise : actor.kind;
}

std::string the(const Setting& setting, const Actor& actor) {
    if (setting.is_hero(actor)) {
        return "you";
    }
    if (!hero_sees(setting, actor)) {
        return "something";
    }
    return actor.name.empty() ? "the " + setting.content[apparent_kind(setting, actor)].look.name
                              : actor.name;
}

std::string a_creature(const Content& content, const Actor& actor) {
    const content::CreatureDef& kind = content[actor.kind];
    return kind.is(CreatureTrait::unique) ? "the " + kind.look.name : with_article(kind.look.name);
}

std::string an_item(const Setting& setting, const Item& item) {
    const content::ItemDef& kind = setting.content[apparent_item(setting, item.kind)];
    if (item.count > 1 || kind.is(ItemTrait::money)) {
        return fmt::format("{} {}", item.count,
                           kind.plural.empty() ? with_s(kind.look.name) : kind.plural);
    }
    const std::string name =
        (is_lit(setting.content, item) && !kind.is(ItemTrait::fragile) ? "lit " : "") +
        bare_name(setting, item);
    return name.ends_with("armour") ? name : with_article(name);
}

std::string the_item(const Setting& setting, const Item& item) {
    return "the " + bare_name(setting, item);
}

void tell(Turn& turn, std::string text, Tone tone) {
    if (turn.hero() == nullptr) {
        return;
    }
    const view::Message message{capitalised(std::move(text)), tone};
    turn.notices.emplace_back(message);
    turn.player.messages.push_back(message);
    if (turn.player.messages.size() > messages_kept) {
        turn.player.messages.pop_front();
    }
}

std::string sentence(const Setting& setting, const Actor& subject, std::string_view deed) {
    const bool you = setting.is_hero(subject);
    const char* const own = you                                                  ? "your"
                            : setting.kind_of(subject).is(CreatureTrait::person) ? "their"
                                                                                 : "its";
    return capitalised(the(setting, subject)) + " " +
           replaced(you ? std::string{deed} : third_person(deed), "{}", own);
}

void report(Turn& turn, const Actor& subject, std::string_view deed, Tone tone) {
    if (hero_sees(turn, subject)) {
        tell(turn, sentence(turn, subject, deed), tone);
    }
}

} // namespace andon::rules
