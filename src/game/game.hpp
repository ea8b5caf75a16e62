// The one door to a world: submit a command, read what the hero knows.
#pragma once

#include "rules/loop/beginning.hpp"
#include "view/queries.hpp"

namespace andon::game {

using rules::Setup;

struct Beginning {
    world::World world;
    std::vector<view::Notice> notices;
};

/// Throws Failure if there is no such class, or no such terms.
Beginning begin_campaign(const content::Content& content, const Setup& setup,
                         const rules::Observer& observer = {});
/// One drawn map and nothing else. If it has no `@`, there is no hero.
Beginning begin_scenario(const content::Content& content, const Setup& setup,
                         const content::VaultDef& map);

class Game final : public view::Queries {
public:
    Game(content::SharedContent content, world::World world);
    // The light field and the knowledge point into the world.
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() override = default;

    view::Reply submit(const view::Command& command);
    /// Goes back to another game's world, in place: screens keep references to this one.
    void restore(world::World world);
    /// For saving and for simulators. Nothing that faces the player may read it.
    const world::World& world() const { return world_; }
    /// The same goes for this, which is given every true fact from now on.
    void set_observer(rules::Observer observer) { observer_ = std::move(observer); }

    const view::Knowledge& knowledge() const override;
    std::vector<view::Message> recent_messages() const override;
    std::vector<view::Offer> offers() const override;
    std::optional<view::Matchup> matchup(Pos pos) const override;
    view::Trajectory trajectory(char letter, Pos target) const override;
    view::Trajectory trajectory(content::SpellRef spell, Pos target) const override;
    std::optional<view::Reply> objection(const view::Action& action) const override;
    std::vector<Pos> watched_cells() const override;
    std::vector<Pos> watched_once_alert(Pos foe) const override;
    std::vector<view::LitCell> lantern_preview(std::optional<Direction> beam) const override;
    std::vector<view::LitCell> lantern_trial(const std::vector<content::ItemRef>& parts,
                                             bool beam) const override;
    std::vector<content::QualityRef> powers_for(content::ItemRef kind) const override;
    std::vector<view::Art> arts() const override;
    std::vector<view::SkillNote> skills() const override;
    view::Notebook notebook() const override;
    std::vector<view::BestiaryEntry> bestiary() const override;
    std::vector<view::LedgerLine> ledger() const override;
    std::vector<view::QuestNote> quest_log() const override;
    std::vector<view::Landmark> landmarks() const override;
    std::vector<std::string> debug_queues() const override;
    std::vector<std::string> debug_occupants() const override;

private:
    rules::ReadContext read_context() const { return {*content_, world_, light_}; }

    content::SharedContent content_;
    world::World world_;
    rules::Observer observer_;
    mutable rules::LightField light_;
    mutable std::optional<Grid<view::CellSight>> view_; ///< Left by the last command.
    mutable std::optional<view::Knowledge> knowledge_;  ///< Made when first asked for,
    mutable std::optional<std::vector<Pos>> watched_;   ///< and so are these.
};

/// A game that is neither saved nor scored.
class UnsavedSession final : public view::Session {
public:
    UnsavedSession(content::SharedContent content, world::World world)
        : game_(std::move(content), std::move(world)) {}

    const view::Queries& queries() const override { return game_; }
    view::Reply submit(const view::Command& command) override { return game_.submit(command); }
    const world::World& world() const { return game_.world(); }

private:
    Game game_;
};

} // namespace andon::game
