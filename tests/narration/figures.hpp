// Creatures and things as they stand in perceived facts.
#pragma once

#include "support/scene.hpp"

namespace andon::test {

inline view::Who seen(std::string_view key, std::string name = "") {
    view::Who who;
    who.kind = keyed<content::CreatureDef>(key);
    who.name = std::move(name);
    return who;
}

inline view::Who the_hero() {
    view::Who who = seen("test_hero", "Jiro");
    who.is_hero = true;
    return who;
}

inline view::Thing some(std::string_view key, int count = 1) {
    return {keyed<content::ItemDef>(key), count};
}

} // namespace andon::test
