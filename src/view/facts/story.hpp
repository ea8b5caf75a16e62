// Facts about the run: levels, honour, talk, quests and tales.
#pragma once

#include "content/story/quests.hpp"
#include "view/ending.hpp"
#include "view/facts/parts.hpp"
#include "view/level_key.hpp"
#include "view/senses.hpp"

namespace andon::view::fact {

/// Stated before the hero goes.
struct LevelLeft {
    LevelKey next;
    ANDON_FACT("level_left", next)
};

struct LevelEntered {
    LevelKey level;
    bool first_visit = false;
    ANDON_FACT("level_entered", level, first_visit)
};

struct Followed {
    Who follower;
    bool serves = false;
    ANDON_FACT("followed", follower, serves)
};

struct LevelRated {
    int loot = 0;
    int loot_taken = 0;
    int times_seen = 0;
    int xp = 0;
    bool is_news = false; ///< It is the first time, or there is a reward.
    ANDON_FACT("level_rated", loot, loot_taken, times_seen, xp, is_news)
};

struct PassedUnseen {
    LevelKey level;
    ANDON_FACT("passed_unseen", level)
};

/// The world has had its turns after one of the hero's commands.
struct TimePassed {
    bool interrupted = false; ///< A sleep or a vigil was cut short.
    ANDON_FACT("time_passed", interrupted)
};

struct SkyChanged {
    Daylight daylight{};
    bool in_sight = false;
    ANDON_FACT("sky_changed", daylight, in_sight)
};

struct Slept {
    Daylight until{};
    ANDON_FACT("slept", until)
};

struct LevelGained {
    int level = 0;
    int health = 0;
    ANDON_FACT("level_gained", level, health)
};

struct SkillLearnt {
    content::SkillRef skill;
    int rank = 0;
    ANDON_FACT("skill_learnt", skill, rank)
};

/// The hero has killed or spared someone unique.
struct UniqueOvercome {
    content::CreatureRef kind;
    content::Downfall how{};
    ANDON_FACT("unique_overcome", kind, how)
};

struct DrivenOff {
    content::CreatureRef kind;
    ANDON_FACT("driven_off", kind)
};

/// A stalker, or the ghost of a witness, has come for the hero.
struct AvengerCame {
    std::string warning; ///< Empty for a ghost.
    ANDON_FACT("avenger_came", warning)
};

/// The hero has worked terrain that counts as a deed.
struct DeedDone {
    content::DeedRef deed;
    ANDON_FACT("deed_done", deed)
};

enum class HonourReason { deed, alms, vigil, broken_vigil };

constexpr auto names_of(HonourReason /*tag*/) {
    return names("deed", "alms", "vigil", "broken_vigil");
}

struct HonourChanged {
    int change = 0;
    HonourReason reason{};
    content::DeedRef deed;
    ANDON_FACT("honour_changed", change, reason, deed)
};

struct Witnessed {
    Who who;
    ANDON_FACT("witnessed", who)
};

struct WitnessSilenced {
    content::CreatureRef ghost;
    ANDON_FACT("witness_silenced", ghost)
};

/// The hero turns to a thing that has a dialogue.
struct Consulted {
    content::DialogueRef dialogue;
    ANDON_FACT("consulted", dialogue)
};

struct TalkOpened {
    content::DialogueRef dialogue;
    bool resumed = false;
    ANDON_FACT("talk_opened", dialogue, resumed)
};

struct Answered {
    content::DialogueRef dialogue;
    ANDON_FACT("answered", dialogue)
};

/// A line of the content's own prose.
struct Told {
    std::string text;
    ANDON_FACT("told", text)
};

struct Narrated {
    content::QuestRef quest;
    std::vector<std::string> paragraphs;
    ANDON_FACT("narrated", quest, paragraphs)
};

struct HintLearnt {
    std::string text;
    bool written = false;
    ANDON_FACT("hint_learnt", text, written)
};

struct StageReached {
    content::QuestRef quest;
    std::string text;
    bool has_task = false;
    std::optional<content::Result> result;
    ANDON_FACT("stage_reached", quest, text, has_task, result)
};

struct LanternDied {
    int left = 0;
    std::string lesser; ///< The tale that it went out after, in brief.
    ANDON_FACT("lantern_died", left, lesser)
};

struct TaleForetold {
    content::TaleRef tale;
    ANDON_FACT("tale_foretold", tale)
};

struct TaleWalks {
    content::TaleRef tale;
    bool in_a_fight = false;
    ANDON_FACT("tale_walks", tale, in_a_fight)
};

/// A great tale has come to this level.
struct TaleFollowed {
    content::TaleRef tale;
    int levels_left = 0;
    ANDON_FACT("tale_followed", tale, levels_left)
};

struct RemedyBegun {
    content::TaleRef tale;
    ANDON_FACT("remedy_begun", tale)
};

struct TaleLeftAlone {
    content::TaleRef tale;
    content::CreatureRef teller;
    ANDON_FACT("tale_left_alone", tale, teller)
};

struct TaleLaidToRest {
    content::TaleRef tale;
    bool by_force = false;
    ANDON_FACT("tale_laid_to_rest", tale, by_force)
};

struct VowLapsed {
    content::VowRef vow;
    int lanterns = 0;
    ANDON_FACT("vow_lapsed", vow, lanterns)
};

struct FeatDone {
    content::FeatRef feat;
    ANDON_FACT("feat_done", feat)
};

struct GhostRose {
    std::string name;
    ANDON_FACT("ghost_rose", name)
};

struct GhostLaid {
    std::string name;
    Thing part;
    ANDON_FACT("ghost_laid", name, part)
};

struct LanternsRelit {
    int left = 0;
    ANDON_FACT("lanterns_relit", left)
};

struct TalesGathered {
    int count = 0;
    ANDON_FACT("tales_gathered", count)
};

/// How a scenario's goal was lost.
enum class Failing { seen, attacked, late };
constexpr auto names_of(Failing /*tag*/) {
    return names("seen", "attacked", "late");
}

/// Nothing in it is hidden from the hero.
struct RunEnded {
    Fate fate{};
    std::string text; ///< A victory's epitaph.
    content::CreatureRef killer;
    bool killer_in_dark = false;
    Means means;
    Source source;
    std::optional<Failing> failing;
    ANDON_FACT("run_ended", fate, text, killer, killer_in_dark, means, source, failing)
};

} // namespace andon::view::fact
