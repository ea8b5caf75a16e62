#include "view/names.hpp"

#include "base/text.hpp"

#include "content/gear/figures.hpp"
#include <fmt/core.h>

namespace andon::view {

namespace {

using content::Content;
using content::ItemTrait;

std::string described(const Content& content, const Thing& thing, const std::string& noun) {
    std::string name = thing.rank > 0 ? fmt::format("+{} ", thing.rank) : "";
    name += thing.uncanny ? "uncanny " : "";
    for (const Quality& quality : thing.qualities) {
        name += content[quality.kind].name + " ";
    }
    for (const content::ItemRef part : thing.parts) {
        name += content[part].part->adjective + " ";
    }
    if (thing.remains_of) {
        name += content[thing.remains_of].look.name + " ";
    }
    return name + noun + (thing.name.empty() ? "" : " called " + thing.name);
}

} // namespace

content::Make make_of(const Thing& thing) {
    content::Make make{.rank = thing.rank, .called = thing.name, .parts = thing.parts};
    for (const Quality& quality : thing.qualities) {
        make.qualities.push_back(quality.kind);
    }
    return make;
}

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
    // One that has woken is somebody.
    if (!thing.name.empty() && power_of(content, make_of(thing))) {
        return thing.name;
    }
    return "the " + described(content, thing, content[thing.kind].look.name);
}

std::string name_build(const Knowledge& knowledge) {
    const Content& content = *knowledge.content;
    std::vector<std::string> names;
    const auto add = [&](const CarriedItem& item) {
        Thing thing{.kind = item.looks_like, .rank = item.make.rank, .parts = item.make.parts};
        for (const content::QualityRef quality : item.make.qualities) {
            thing.qualities.push_back({quality});
        }
        names.push_back(an_item(content, thing));
    };
    for (const CarriedItem& item : knowledge.hero.pack) {
        const bool has_woken = bool{power_of(content, item.make)};
        if (item.worn && (content[item.looks_like].attack || has_woken)) {
            add(item);
        }
    }
    if (const CarriedItem* lantern = knowledge.lantern();
        lantern != nullptr && !lantern->make.is_plain()) {
        add(*lantern);
    }
    return listed(names);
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
    return fmt::format(
        "{}: {} to the {}.", level ? capitalised(level_name(content, *level)) : "The province",
        waiting ? a_creature(content, waiting) + " waits" : "something lies buried", name_of(way));
}

std::string quest_hint(const Content& content, content::CreatureRef target, const std::string& name,
                       const std::string& where) {
    return fmt::format("If you are asked after {}, try {}.",
                       name.empty() ? with_article(content[target].look.name) : name, where);
}

} // namespace andon::view
