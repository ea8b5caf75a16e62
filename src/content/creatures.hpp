// Monsters, people and heroes, the sides they take and the things they say.
#pragma once

#include "content/items.hpp"
#include "content/strategies.hpp"

namespace andon::content {

/// Comes for the hero wherever they are, towns included, for as long as its requirement holds.
/// There is only one at a time. It cannot be bound, and beating it only drives it off.
struct Stalking {
    int rests = 0; ///< Turns for which it stays away once beaten.
    std::string warning;
    Requirement requirement;

    void describe(auto& schema) {
        schema.need("rests", rests, positive);
        schema.need("warning", warning, cosmetic);
        requirement.describe(schema);
    }
};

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
    Reactions reactions;
    std::vector<SpellRef> spells;
    ItemRef poses_as; ///< What it is taken for until it moves.
    std::optional<Stalking> stalks;
    Requirement vulnerable;             ///< Nothing hurts it unless this holds,
    Requirement active;                 ///< and it does nothing unless this does.
    std::vector<ConditionRef> variants; ///< Each one made has one of these for good.
    std::vector<ItemRef> prize;         ///< Left behind when it is killed or spared.
    std::string first_sight; ///< For a boss: what light does to it. The game stops to say so.

    bool is(CreatureTrait trait) const { return traits.has(trait); }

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
        schema.may("reactions", reactions);
        shorthand(schema, "gaze", reactions,
                  EffectsShorthand{Trigger::in_light, Target::onlookers});
        shorthand(schema, "when_lit", reactions,
                  EffectsShorthand{Trigger::in_light, Target::self, true});
        shorthand(schema, "when_unlit", reactions,
                  EffectsShorthand{Trigger::in_dark, Target::self, true});
        shorthand(schema, "when_struck", reactions,
                  EffectsShorthand{Trigger::touched, Target::other});
        shorthand(schema, "on_death", reactions, EffectsShorthand{Trigger::dies});
        schema.may("stalks", stalks);
        schema.may("vulnerable", vulnerable);
        schema.may("active", active);
        schema.may("variants", variants);
        schema.may("prize", prize);
        schema.may("first_sight", first_sight, cosmetic);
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

constexpr bool is_shouted(Cue cue) {
    return cue == Cue::spots || cue == Cue::mourns;
}

struct VoiceDef {
    static constexpr std::string_view noun = "voice";
    static constexpr std::string_view source = "data/voices";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::map<Cue, std::vector<std::string>> lines;

    void describe(auto& schema) { schema.need("lines", lines, any_words); }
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
        schema.may("vows", vows, cosmetic);
    }
};

} // namespace andon::content
