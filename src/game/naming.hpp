// Names of true things and creatures, as the hero would give them.
#pragma once

#include "game/perception.hpp"
#include "game/reporter.hpp"
#include "narration/grammar.hpp"
#include "rules/query/appearances.hpp"
#include "view/names.hpp"

namespace andon::game {

inline std::string an_item(const rules::ReadContext& context, const view::Thing& thing) {
    return view::an_item(context.content, rules::as_known(context, thing));
}

inline std::string an_item(const rules::ReadContext& context, const world::Item& item) {
    return an_item(context, rules::thing_of(context.content, item));
}

inline std::string the(const rules::ReadContext& context, const world::Actor& actor) {
    return narration::the(context.content, as_perceived(context, view::Who{actor.id}));
}

inline std::optional<std::string> in_words(const rules::ReadContext& context,
                                           const std::optional<view::Refusal>& refusal) {
    return refusal ? std::optional{refusal_for_hero(context, *refusal).reason} : std::nullopt;
}

} // namespace andon::game
