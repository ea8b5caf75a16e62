// The questions the screen and the pilot may put to the rules. Each is answered with the rules'
// own formulas from facts the hero knows, and changes nothing.
#pragma once

#include "view/command.hpp"
#include "view/knowledge.hpp"
#include "view/notice.hpp"

namespace andon::view {

struct Trajectory {
    std::vector<Pos> cells;
    std::optional<Odds> odds; ///< Against the first creature known to be in the way.
    std::vector<Pos> area;    ///< What a burst at the end of it would cover.
};

/// An action that would be taken now, with words for a menu.
struct Offer {
    Action action;
    std::string label;
};

struct LitCell {
    Pos pos;
    Brightness brightness = Brightness::dark;
};

class Queries {
public:
    virtual ~Queries() = default;

    /// Valid until the next command.
    virtual const Knowledge& knowledge() const = 0;
    virtual std::vector<Message> recent_messages() const = 0;
    /// What can be done here and to the neighbouring cells, other than walking and using the pack.
    virtual std::vector<Offer> offers() const = 0;
    /// Against the creature seen at a cell.
    virtual std::optional<Matchup> matchup(Pos pos) const = 0;
    virtual Trajectory trajectory(char letter, Pos target) const = 0;
    virtual Trajectory trajectory(content::SpellRef spell, Pos target) const = 0;
    /// What the rules would say to an action, without doing it. Nothing if they would just take it.
    virtual std::optional<Reply> objection(const Action& action) const = 0;
    /// The cells in view in which a known foe would see the hero.
    virtual std::vector<Pos> watched_cells() const = 0;
    /// The same for the foe at one cell, were it alert.
    virtual std::vector<Pos> watched_once_alert(Pos foe) const = 0;
    /// What the lantern alone would light of the known ground: as a beam this way, or else wide.
    virtual std::vector<LitCell> lantern_preview(std::optional<Direction> beam) const = 0;

    /// What it would light with other parts, on open ground, from {0, 0} and facing east. Nothing
    /// if it could not be set that way.
    virtual std::vector<LitCell> lantern_trial(const std::vector<content::ItemRef>& parts,
                                               bool beam) const = 0;
    /// Those that a thing of this kind may wake with, in this game.
    virtual std::vector<content::QualityRef> powers_for(content::ItemRef kind) const = 0;

    virtual std::vector<Art> arts() const = 0;
    /// Those that the hero has, or that the class may learn.
    virtual std::vector<SkillNote> skills() const = 0;
    virtual Notebook notebook() const = 0;
    virtual std::vector<BestiaryEntry> bestiary() const = 0;
    virtual std::vector<LedgerLine> ledger() const = 0;
    /// Open ones first.
    virtual std::vector<QuestNote> quest_log() const = 0;
    virtual std::vector<Landmark> landmarks() const = 0;

    /// Both are empty unless the game is in debug mode.
    virtual std::vector<std::string> debug_queues() const = 0;
    virtual std::vector<std::string> debug_occupants() const = 0;
};

/// A game as its player holds it.
class Session {
public:
    virtual ~Session() = default;

    virtual const Queries& queries() const = 0;
    /// Throws Failure, having changed nothing, if the command cannot be recorded.
    virtual Reply submit(const Command& command) = 0;
    /// Called once a frame is on the screen, for slow work such as saving. Throws Failure.
    virtual void after_frame() {}
};

} // namespace andon::view
