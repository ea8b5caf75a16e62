// What facts are made of. The rules state a fact as it is; game/ then blanks or disguises each
// part that the hero cannot know.
#pragma once

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "base/id.hpp"
#include "content/ref.hpp"

#include <tuple>
#include <vector>

namespace andon::world {
using ActorId = Id<struct Actor>;
using ItemId = Id<struct Item>;
} // namespace andon::world

namespace andon::view {

/// Names a creature for as long as it exists. Handles are given out in the order of first sight,
/// so they say nothing about what has not been seen.
using Handle = Id<struct SeenCreature>;

/// A creature in a fact. The rules give only its id, and game/ puts what the hero knows in the
/// place of that. With no `kind` it is nobody, or something unseen.
struct Who {
    Who() = default;
    Who(world::ActorId actor) : id(actor) {}

    world::ActorId id;
    Handle handle;
    content::CreatureRef kind;
    std::string name; ///< Its own, if it has one.
    Pos pos;
    bool is_hero = false;

    void flatten(auto& archive) { fields(archive, id); }
};

struct Quality {
    content::QualityRef kind;
    bool known = true;

    bool operator==(const Quality&) const = default;
    void flatten(auto& archive) { fields(archive, kind, known); }
};

/// An item in a fact.
struct Thing {
    content::ItemRef kind;
    int count = 1;
    bool lit = false;
    content::CreatureRef remains_of;
    std::vector<Quality> qualities;
    int rank = 0;
    std::string name; ///< Its own, if it has one.
    world::ItemId id;
    std::vector<content::ItemRef> parts;
    bool uncanny = false; ///< It has a quality that is not known.
};

/// A definition that something came from. Saves store its position here, so new ones go last.
using Source = std::variant<std::monostate, content::CreatureRef, content::ItemRef,
                            content::TerrainRef, content::ConditionRef, content::SpellRef,
                            content::SkillRef, content::TaleRef, content::QualityRef>;

enum class Means {
    none,
    blow,   ///< In melee or by a missile.
    nature, ///< Of the creature itself.
    item,
    fuse, ///< An item that burnt down.
    ground,
    fire,
    condition,
    spell,
    skill,
    tale,
    death, ///< Of another creature.
    bargain
};

constexpr auto names_of(Means /*tag*/) {
    return names("none", "blow", "nature", "item", "fuse", "ground", "fire", "condition", "spell",
                 "skill", "tale", "death", "bargain");
}

/// Who brought something about, and by what.
struct Cause {
    Who by;
    Means means = Means::none;
    Source source;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, by, means, source); }
};

/// Gives a fact its name in logs, and lets its fields be walked by name.
#define ANDON_FACT(name, ...)                                                                      \
    static constexpr std::string_view tag = name;                                                  \
    static constexpr std::string_view field_names = #__VA_ARGS__;                                  \
    auto parts() {                                                                                 \
        return std::tie(__VA_ARGS__);                                                              \
    }

} // namespace andon::view
