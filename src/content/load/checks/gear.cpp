#include "content/load/checks/gear.hpp"

#include "content/gear/pool.hpp"

#include <fmt/core.h>

namespace andon::content {

namespace {

std::optional<std::string> fault_in(const Content& content, ItemRef kind, const Make& make) {
    EnumSet<Socket> filled;
    for (const ItemRef ref : make.parts) {
        const std::optional<Part>& part = content[ref].part;
        if (!content[kind].is(ItemTrait::lantern)) {
            return fmt::format("\"{}\" is no lantern, so it takes no parts", content.key(kind));
        }
        if (!part) {
            return fmt::format("\"{}\" is no part of a lantern", content.key(ref));
        }
        if (filled.has(part->socket)) {
            return fmt::format("a lantern has only one {}", name_of(part->socket));
        }
        filled.add(part->socket);
    }
    return std::nullopt;
}

} // namespace

void check_makes(const Content& content, const Mentions& mentions) {
    for (const auto& [stock, spot] : mentions.stocks) {
        if (const auto fault = fault_in(content, stock.item, stock.make)) {
            spot.at("parts").fail(*fault);
        }
    }
}

void check_successors(const Content& content, const Source& retired) {
    for (const auto& [key, make] : content.remade) {
        const ItemRef successor = content.successor_of<ItemDef>(key);
        if (const auto fault = fault_in(content, successor, make)) {
            retired.fail(*fault, key);
        }
        if (!content[successor].stands_for.empty()) {
            retired.fail("a stand-in cannot take the place of an item", key);
        }
    }
}

void check_finds(const Content& content, const Sources& sources) {
    for (const ItemRef item : content.all<ItemDef>()) {
        const Source& source = source_of(content, sources, item);
        if (content[item].is(ItemTrait::drawn) && !content[item].stands_for.empty()) {
            source.fail("a stand-in cannot itself be drawn", "traits");
        }
        for (const FindKind kind : content[item].stands_for) {
            // Which are in a pool depends on the seed, but not how many.
            if (Pool{content, 0}.items(kind).empty()) {
                source.fail(fmt::format("no {} has the trait \"drawn\"", name_of(kind)),
                            "stands_for");
            }
        }
    }
    for (const CardRef card : content.all<CardDef>()) {
        for (const TerrainRef ground : content[card].on) {
            if (!content[ground].is_safe_to_walk() || content[ground].is(TerrainTrait::door)) {
                source_of(content, sources, card).fail("gifts must lie on open, safe ground", "on");
            }
        }
    }
}

} // namespace andon::content
