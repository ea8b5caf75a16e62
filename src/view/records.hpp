// The hero's books: arts, skills, the notebook, the bestiary, the ledger and the quest log.
#pragma once

#include "content/story/quests.hpp"
#include "view/level_key.hpp"

namespace andon::view {

struct Odds {
    int hit = 0; ///< A percentage.
    int least_damage = 0;
    int most_damage = 0;
};

struct Matchup {
    std::optional<Odds> yours;
    std::vector<Odds> theirs; ///< One for each attack.
    bool surprise = false;    ///< It would not see your blow coming.
};

struct Art {
    content::SpellRef spell;
    int cost = 0;
    std::optional<std::string> obstacle; ///< Why it cannot be used now, wherever it is aimed.
};

struct SkillNote {
    content::SkillRef skill;
    int rank = 0;
    std::optional<std::string> obstacle; ///< Why no point can be spent on it now.
};

struct Candidate {
    content::ItemRef kind;
    bool fits_marks = true; ///< False if the player's own marks rule it out.
};

/// One appearance that the hero has seen, and what it may still be.
struct NotebookPage {
    content::ItemRef appearance;
    std::vector<Candidate> candidates; ///< Just one, once it is known.
    std::vector<std::string> clues;    ///< What has been seen of it, in words.
};

/// Something carried that has a quality which is not known.
struct UncannyPage {
    content::ItemRef kind;
    std::string name;
    std::vector<content::QualityRef> may_be;
    std::vector<content::QualityRef> ruled_out; ///< Each would have shown itself by now.
};

struct Notebook {
    std::vector<NotebookPage> pages;
    std::vector<std::string> marks; ///< In words, the latest last.
    std::vector<std::string> hints; ///< Inscriptions and rumours. They may be weathered.
    std::vector<UncannyPage> uncanny;
};

struct BestiaryEntry {
    content::CreatureRef kind;
    int overcome = 0;
    Matchup in_light; ///< When you both stand in it.
    Matchup in_darkness;
};

struct LedgerLine {
    int turn = 0;
    int change = 0;
    std::string reason;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, turn, change, reason); }
};

/// Tells one objective from another: a stage of a quest, or a tale.
struct TaskKey {
    content::QuestRef quest;
    std::string stage; ///< Its key in the quest.
    content::TaleRef tale;

    bool operator==(const TaskKey&) const = default;
};

/// One thing to do, in words for the player and in fields for travel and bots.
struct Objective {
    content::Verb verb = content::Verb::reach;
    content::PlaceRef place;
    int depth = 1;
    std::optional<Pos> goal; ///< Where on that level, if the hero has any idea.
    content::CreatureRef target;
    bool target_is_named = false; ///< So that no other of its kind will do.
    content::ItemRef item;
    std::string text;
    std::string where; ///< In words.
    TaskKey task;
};

/// A quest, or a great tale that has been told.
struct QuestNote {
    content::QuestRef quest;
    content::TaleRef tale;
    std::string title;
    bool side = false;
    std::vector<std::string> past; ///< What has been done; for a tale, its story and its rule.
    std::string text;              ///< What is to be done now, or how it ended.
    std::optional<Objective> objective;
    std::optional<int> turns_left;
    std::optional<content::Result> result;
    bool on_offer = false; ///< A tale that is told if it is pursued.
};

/// A town, a way in, or where someone of a town is to be found by day.
struct Landmark {
    std::string name;
    Pos pos;
    content::PlaceRef leads_to;
    bool visited = false;
    bool is_person = false;
};

} // namespace andon::view
