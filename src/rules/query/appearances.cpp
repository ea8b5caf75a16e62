#include "rules/query/appearances.hpp"

namespace andon::rules {

namespace {

using content::ItemRef;

} // namespace

ItemRef apparent_item(const ReadContext& rules, ItemRef kind) {
    const ItemRef* appearance =
        rules.content[kind].hides_its_kind() ? find_in(rules.world().appearances, kind) : nullptr;
    if (appearance == nullptr) {
        return kind;
    }
    const world::Clues* clues = find_in(rules.world().player.learning.clues, *appearance);
    return clues != nullptr && clues->known_as ? kind : *appearance;
}

view::Thing thing_of(const Content& content, const Item& item) {
    return {.kind = item.kind,
            .count = item.count,
            .lit = properties_of(content, item).is_lit(),
            .remains_of = item.remains_of,
            .qualities = item.qualities,
            .rank = item.rank,
            .name = item.name,
            .id = item.id,
            .parts = item.parts};
}

view::Thing as_known(const ReadContext& rules, view::Thing thing) {
    thing.kind = apparent_item(rules, thing.kind);
    thing.uncanny = std::erase_if(thing.qualities,
                                  [](const view::Quality& quality) { return !quality.known; }) > 0;
    thing.id = {};
    return thing;
}

content::CreatureRef apparent_kind(const ReadContext& rules, const Actor& actor) {
    const content::CreatureRef appearance = rules.kind_of(actor).passes_for;
    return appearance && !actor.met ? appearance : actor.kind;
}

} // namespace andon::rules
