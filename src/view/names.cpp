#include "view/names.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::view {

namespace {

using content::Content;
using content::ItemTrait;

std::string described(const Content& content, const Thing& thing, const std::string& noun) {
    std::string name = thing.rank > 0 ? fmt::format("+{} ", thing.rank) : "";
    for (const Quality& quality : thing.qualities) {
        name += content[quality.kind].name + " ";
    }
    if (thing.remains_of) {
        name += content[thing.remains_of].look.name + " ";
    }
    return name + noun + (thing.name.empty() ? "" : " called " + thing.name);
}

} // namespace

std::string an_item(const Content& content, const Thing& thing) {
    const content::ItemDef& kind = content[thing.kind];
    if (thing.count > 1 || kind.is(ItemTrait::money)) {
        const std::string plural = kind.plural.empty() ? with_s(kind.look.name) : kind.plural;
        return fmt::format("{} {}", thing.count, described(content, thing, plural));
    }
    const bool burning = thing.lit && !kind.is(ItemTrait::fragile);
    const std::string name = (burning ? "lit " : "") + described(content, thing, kind.look.name);
    return kind.look.name.ends_with("armour") ? name : with_article(name);
}

std::string the_item(const Content& content, const Thing& thing) {
    return "the " + described(content, thing, content[thing.kind].look.name);
}

std::string a_creature(const Content& content, content::CreatureRef kind) {
    const std::string& name = content[kind].look.name;
    return content[kind].is(content::CreatureTrait::unique) ? "the " + name : with_article(name);
}

std::string verb_for(const content::ItemDef& kind, fact::Handling handling) {
    if (handling == fact::Handling::none) {
        return "";
    }
    return handling == fact::Handling::apply ? kind.verb
                                             : replaced(std::string{name_of(handling)}, "_", " ");
}

std::string identity_hint(const Content& content, content::ItemRef appearance,
                          content::ItemRef kind) {
    return fmt::format("The {} is {}.", content[appearance].look.name,
                       with_article(content[kind].look.name));
}

std::string direction_hint(const Content& content, std::optional<LevelKey> level,
                           content::CreatureRef waiting, Direction way) {
    return fmt::format("In {}, {} to the {}.", level ? level_name(content, *level) : "the province",
                       waiting ? a_creature(content, waiting) + " waits" : "something lies buried",
                       name_of(way));
}

std::string quest_hint(const Content& content, content::CreatureRef target, const std::string& name,
                       const std::string& where) {
    return fmt::format("If you are asked after {}, try {}.",
                       name.empty() ? with_article(content[target].look.name) : name, where);
}

} // namespace andon::view
