// All that a strategy may know and do. The true world is private to it: a strategy sees who the
// creature perceives, what it has in view, and the layout of its own home ground.
#pragma once

#include "base/paths.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/perception.hpp"

namespace andon::rules {

/// Nothing when a strategy does not apply, and the next is asked.
using Decision = std::optional<Action>;

class AiContext {
public:
    AiContext(const ReadContext& rules, const Actor& actor, world::Mind& own_mind,
              const Perception& perceived, Rng& dice)
        : content(rules.content), self(actor), kind(rules.kind_of(actor)), mind(own_mind),
          perception(perceived), rng(dice), now(rules.now()), rules_(rules) {}

    const Content& content;
    const Actor& self;
    const content::CreatureDef& kind;
    world::Mind& mind;
    const Perception& perception;
    Rng& rng;
    const Ticks now;

    std::optional<content::Cue> says;
    bool clatters = false;

    /// The foe it is hunting, if it perceives one now.
    const Sighting* quarry() const;
    /// Treats someone as a foe for a short while, whatever their faction.
    void take_against(const Sighting& other);
    /// Joins in a friend's hunt.
    void take_up(const world::Lead& lead);

    /// Nothing if they are out of reach.
    Decision strike(const Sighting& other) const;
    Decision strike_or_approach(const Sighting& other);
    /// Nothing without a missile that would reach them and hit nobody else it knows of.
    Decision shoot(const Sighting& other) const;

    /// Nothing unless it can, and it would reach a burning lamp that lights it.
    Decision cast_at_lamp(content::SpellRef spell) const;
    /// Nothing unless it can, and it would tell on the foe and on no friend.
    Decision cast(content::SpellRef spell, const Sighting& foe) const;

    /// The ground that their shadow lies on, nearest to them first.
    std::vector<Pos> shadow_of(const Sighting& other) const;

    /// A servant always knows where its master is.
    std::optional<Pos> master_pos() const;
    /// So does one of a company know where its leader is, while both are on the level.
    const Actor* leader() const;
    /// And one that haunts knows where the hero is.
    std::optional<Pos> haunted_pos() const;
    int hour() const;
    std::optional<Pos> nearest_bed() const;

    /// Nothing if it is there already, or knows no way.
    Decision go_to(Pos goal);
    /// Nothing if it is cornered.
    Decision flee_from(Pos threat);
    /// Goes from one waypoint to another, each within a radius of the centre.
    Decision roam(Pos centre, int radius);
    /// Works a neighbouring cell, or goes towards it.
    Decision operate(Pos pos);
    bool can_touch(Pos pos) const;
    bool can_step(Direction way) const;
    bool is_ground(Pos pos) const { return footing(pos).passable; }

    /// Nothing for a cell that it has no line of sight to.
    std::optional<Brightness> light_at(Pos pos) const;
    /// The nearest in view. With `only_flames`, just those that it could put out.
    std::optional<Pos> light_in_view(bool only_flames) const;
    /// The nearest standing lamp that is lit, or dark. It knows where the lamps of its own ground
    /// are.
    std::optional<Pos> nearest_lamp(bool lit, std::span<const Pos> except = {}) const;
    bool is_lamp(Pos pos, bool lit) const;
    /// The nearest lamp or door in view that is not as it should be.
    std::optional<Pos> disorder_in_view() const;
    /// These three are for a cell that it can touch.
    std::optional<content::Cue> disorder_at(Pos pos) const;
    bool is_flame(Pos pos) const;
    bool is_unobstructed(Pos pos) const;

private:
    bool has_in_view(Pos pos) const;
    Footing footing(Pos pos) const;
    bool is_clear_run(Pos goal) const;
    void plan(Pos goal);
    bool is_on_course(const world::Route& route) const;

    const ReadContext& rules_;
};

} // namespace andon::rules
