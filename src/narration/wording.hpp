// Definitions in words, with the figures a player needs to decide. All of it is made from the
// data, so a new item, spell or monster describes itself.
#pragma once

#include "content/content.hpp"
#include "narration/reaction_wording.hpp"
#include "view/knowledge.hpp"

namespace andon::narration {

/// Gathers sentences, leaving out those with nothing to say.
struct Prose {
    std::vector<std::string> sentences;

    void add(const std::string& sentence) { add(!sentence.empty(), sentence); }
    void add(bool applies, const std::string& sentence);
    void add_effects(const content::Content& content, std::string_view occasion,
                     const content::Effects& effects);
    std::string text() const;
};

/// For effects that fall on someone other than the hero.
void add_effects_on(Prose& prose, const content::Content& content, std::string_view occasion,
                    std::string_view subject, const content::Effects& effects);
std::string light_text(const content::Light& light);
std::string odds_text(const view::Odds& odds);
std::string describe_odds(const view::Matchup& matchup);
/// On the hero: "you regain 2-8 health and are no longer poisoned"
std::string describe_effects(const content::Content& content, const content::Effects& effects);
/// Empty if it changes nothing.
std::string describe_stats(const content::Stats& stats);

// Each of these is its description, then what it does.
std::string describe_spell(const content::Content& content, const content::SpellDef& spell);
std::string describe_condition(const content::Content& content, const content::ConditionDef& kind,
                               Bearer bearer);
std::string describe_terrain(const content::Content& content, const content::TerrainDef& terrain);

/// What one rank of a skill gives.
std::string describe_rank(const content::Content& content, const content::Rank& rank);
/// "Reach the stairs, unseen, in 30 turns".
std::string describe_goal(const content::Goal& goal);
/// How it senses, moves and fights.
std::string describe_nature(const content::Content& content, const content::CreatureDef& kind);

} // namespace andon::narration
