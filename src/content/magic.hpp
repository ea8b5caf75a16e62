// Spells and class arts, which are the same thing, and the skills that open them.
#pragma once

#include "content/reactions.hpp"

namespace andon::content {

enum class Aim {
    self, ///< With a radius: everyone round the caster, and not the caster.
    bolt, ///< Flies until it meets a creature or reaches the cell.
    beam, ///< Everyone on the way to the cell.
    cell  ///< Straight to any cell that a missile could reach, over whoever stands between.
};
constexpr auto names_of(Aim /*tag*/) {
    return names("self", "bolt", "beam", "cell");
}

enum class Lit { light, dark };
constexpr auto names_of(Lit /*tag*/) {
    return names("light", "dark");
}

struct SpellDef {
    static constexpr std::string_view noun = "spell";
    static constexpr std::string_view source = "data/spells";
    static constexpr Filing filing = Filing::many_to_a_file;

    Look look;        ///< The glyph and colour are those of its flight.
    std::string deed; ///< As after "you": "call down lightning".
    int ki = 0;
    int turns = 1;
    Aim aim = Aim::self;
    int range = 1;
    int radius = 0;
    int noise = 0;
    bool magic = true;        ///< False for an art of the body.
    std::optional<Lit> needs; ///< Where the caster must stand.
    Requirement requirement;  ///< Of the caster, with whoever it is aimed at as the other.
    /// As after "you": "draw back the spear". With this, a monster shows where it will fall a turn
    /// ahead.
    std::string wind_up;
    std::string weapon; ///< The family of weapon that must be in hand.
    Effects effects;    ///< On each creature that it touches.
    Effects burst;      ///< Once, where it ends. These come first.
    Effects on_caster;

    void describe(auto& schema) {
        look.describe(schema);
        schema.need("deed", deed, cosmetic);
        schema.need("ki", ki, percentage);
        schema.may("turns", turns, {1, 20});
        schema.may("aim", aim);
        schema.may("range", range, {1, 12});
        schema.may("radius", radius, {0, 8});
        schema.may("noise", noise, {0, nearby.most});
        schema.may("magic", magic);
        schema.may("needs", needs);
        requirement.describe(schema);
        schema.may("wind_up", wind_up, any_words);
        schema.may("weapon", weapon);
        schema.may("effects", effects);
        schema.may("burst", burst);
        schema.may("on_caster", on_caster);
        schema.check(!effects.empty() || !burst.empty() || !on_caster.empty(), "effects",
                     R"(or "burst" or "on_caster" must be given: the spell does nothing)");
    }
};

/// What one rank adds to those below it.
struct Rank {
    int level = 1; ///< That the hero must have reached to learn it alone.
    Stats stats;
    std::vector<SpellRef> arts;
    Reactions reactions;

    void describe(auto& schema) {
        schema.may("level", level, {1, 99});
        stats.describe(schema);
        schema.may("arts", arts);
        schema.may("reactions", reactions);
    }
};

struct SkillDef {
    static constexpr std::string_view noun = "skill";
    static constexpr std::string_view source = "data/skills";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name;
    std::string description;
    std::vector<ClassRef> classes; ///< Who may spend points on it. With none, it must be taught.
    SkillRef after;                ///< A rank in this comes first.
    std::vector<Rank> ranks;

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("description", description, cosmetic);
        schema.may("classes", classes);
        schema.may("after", after);
        schema.need("ranks", ranks);
        schema.check(!ranks.empty() && ranks.size() <= 3, "ranks", "must number from 1 to 3");
    }
};

} // namespace andon::content
