// Monsters, people and heroes, the sides they take and the things they say.
#pragma once

#include "content/items.hpp"
#include "content/strategies.hpp"

namespace andon::content {

enum class CreatureTrait {
    person,      ///< Opens doors, shouts, takes stairs and is fooled by disguises.
    spirit,      ///< Sees without light; strong in the dark and weak when lit.
    flies,       ///< Crosses low obstacles and hazards, without a footstep.
    swims,       ///< Crosses deep water.
    keen_nose,   ///< Smells whoever is near, hidden or not.
    night_eyes,  ///< Sees into darkness as others do when alert.
    reeks,       ///< The hero smells it before seeing it.
    rooted,      ///< Never moves.
    unique,      ///< There is only one: "the", never "a".
    secret_ally, ///< Looks like its faction, but is on the hero's side.
    authority,   ///< Whom witnesses run to.
    lends_eyes   ///< The hero sees what it sees, while it serves the hero.
};
constexpr auto names_of(CreatureTrait /*tag*/) {
    return names("person", "spirit", "flies", "swims", "keen_nose", "night_eyes", "reeks", "rooted",
                 "unique", "secret_ally", "authority", "lends_eyes");
}

struct CreatureDef {
    static constexpr std::string_view noun = "monster";
    static constexpr std::string_view source = "data/monsters";
    static constexpr Filing filing = Filing::many_to_a_file;

    Look look;
    FactionRef faction;
    EnumSet<CreatureTrait> traits;
    int hp = 1;
    int speed = 100; ///< 200 acts twice in a turn.
    Stats stats;
    std::vector<Attack> attacks; ///< All are made in one turn. A weapon replaces the first.
    std::optional<Light> light;
    std::vector<Strategy> minds;
    std::vector<Stock> carries;
    ItemRef corpse;
    VoiceRef voice;
    CreatureRef passes_for; ///< What the hero takes it for until they stand face to face.
    int sleeps = 0;         ///< The chance that it is found asleep.
    int xp = 0;
    DialogueRef dialogue;
    Effects gaze;        ///< On each foe who sees it lit, in each of its turns.
    Effects when_lit;    ///< On itself, in each turn that it is roused and stands in light,
    Effects when_unlit;  ///< or in darkness.
    Effects when_struck; ///< On whoever hits it in melee.
    Effects on_death;    ///< Where it falls.
    std::vector<ConditionRef> variants; ///< Each one made has one of these for good.

    bool is(CreatureTrait trait) const { return traits.has(trait); }

    template <class Kind>
    const Kind* strategy() const {
        return first_of<Kind>(minds);
    }

    void describe(auto& schema) {
        look.describe(schema);
        schema.need("faction", faction);
        schema.may("traits", traits);
        schema.need("hp", hp, {1, 9999});
        schema.may("speed", speed, {10, 400});
        stats.describe(schema);
        schema.may("attacks", attacks);
        schema.may("light", light);
        schema.may("minds", minds);
        schema.may("carries", carries);
        schema.may("corpse", corpse);
        schema.may("voice", voice);
        schema.may("passes_for", passes_for);
        schema.may("sleeps", sleeps, percentage);
        schema.may("xp", xp);
        schema.may("dialogue", dialogue);
        schema.may("gaze", gaze);
        schema.may("when_lit", when_lit);
        schema.may("when_unlit", when_unlit);
        schema.may("when_struck", when_struck);
        schema.may("on_death", on_death);
        schema.may("variants", variants);
    }
};

struct FactionDef {
    static constexpr std::string_view noun = "faction";
    static constexpr std::string_view source = "data/factions";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::vector<FactionRef> hates; ///< Attacked on sight.
    std::vector<FactionRef> likes; ///< Helped like its own.
    bool lawful = false; ///< Its people bear witness, and may enter towns even if they are hostile.

    void describe(auto& schema) {
        schema.may("hates", hates);
        schema.may("likes", likes);
        schema.may("lawful", lawful);
    }
};

/// What moves a creature to speak.
enum class Cue {
    greets,
    suspects,
    spots,
    loses,
    gives_up,
    relights,
    shuts,
    mourns,
    yields,
    confides
};
constexpr auto names_of(Cue /*tag*/) {
    return names("greets", "suspects", "spots", "loses", "gives_up", "relights", "shuts", "mourns",
                 "yields", "confides");
}

struct VoiceDef {
    static constexpr std::string_view noun = "voice";
    static constexpr std::string_view source = "data/voices";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::map<Cue, std::vector<std::string>> lines;

    void describe(auto& schema) { schema.need("lines", lines); }
};

struct ClassDef {
    static constexpr std::string_view noun = "class";
    static constexpr std::string_view source = "data/classes";
    static constexpr Filing filing = Filing::many_to_a_file;

    CreatureRef body; ///< Its name, description, figures and kit.
    int hp_per_level = 0;
    int footsteps = 0; ///< How far a bare step carries.
    int ki_per_level = 0;
    std::vector<SkillRef> skills; ///< A rank for each mention, from the start.
    std::string vows;             ///< How it gains and loses honour, in a sentence or two.

    void describe(auto& schema) {
        schema.need("body", body);
        schema.need("hp_per_level", hp_per_level, {0, 99});
        schema.need("footsteps", footsteps, {0, 10});
        schema.may("ki_per_level", ki_per_level, {0, 99});
        schema.may("skills", skills);
        schema.may("vows", vows);
    }
};

} // namespace andon::content
