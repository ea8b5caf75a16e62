// What rules are handed. Whatever takes a ReadContext (a refusal, the odds, a creature's senses)
// cannot change the world or draw a random number. With a RuleContext it can do both.
#pragma once

#include "rules/core/light_field.hpp"
#include "view/command.hpp"
#include "view/facts.hpp"
#include "view/knowledge.hpp"
#include "view/refusal.hpp"
#include "world/item_properties.hpp"
#include "world/world.hpp"

#include <functional>

namespace andon::rules {

namespace action = view::action;
namespace fact = view::fact;
using content::Content;
using content::CreatureTrait;
using content::ItemTrait;
using content::State;
using content::TerrainTrait;
using view::Action;
using view::Awareness;
using view::Brightness;
using view::Cause;
using view::Fact;
using view::Means;
using view::Refusal;

using world::Actor;
using world::ActorId;
using world::Item;
using world::ItemProperties;
using world::properties_of;
using Code = Refusal::Code;

Brightness brightness_of(int light_level);

class ReadContext {
public:
    ReadContext(const Content& definitions, const world::World& state, LightField& light)
        : content(definitions), tuning(definitions.tuning), world_(state),
          level_(&state.levels.at(state.here)), light_(light) {}

    const Content& content;
    const content::Tuning& tuning;

    const world::World& world() const { return world_; }
    const world::Level& level() const { return *level_; }
    Ticks now() const { return world_.now; }
    /// Null in a simulation, and while a level catches up before the hero arrives.
    const Actor* hero() const { return level_->actors.find(world_.player.actor); }
    bool is_hero(const Actor& actor) const { return actor.id == world_.player.actor; }
    bool is_hero(ActorId id) const { return id && id == world_.player.actor; }
    /// Null for nobody, and for one who has died or is on another level.
    const Actor* actor(ActorId id) const { return level_->actors.find(id); }
    const content::CreatureDef& kind_of(const Actor& actor) const { return content[actor.kind]; }
    const content::TerrainDef& terrain(Pos pos) const { return content[level_->terrain_at(pos)]; }
    bool is_opaque(Pos pos) const { return terrain(pos).is(TerrainTrait::opaque); }
    std::span<const Item> pile(Pos pos) const;

    bool has_line_of_sight(Pos from, Pos to) const;
    /// Whether a step this way would brush the corner of a wall.
    bool cuts_corner(Pos from, Direction way) const;

    int sunlight(Pos pos) const;
    Glow glow(Pos pos) const { return light_.at(pos); }
    std::vector<LightField::Share> shares_of_light(Pos pos) const { return light_.shares_of(pos); }
    Brightness brightness(Pos pos) const;
    bool is_dark(Pos pos) const { return brightness(pos) == Brightness::dark; }

    /// The same world, but as bright as it would be with the hero's lights at a cell, facing one
    /// way. Forecasts put the rules' own questions to this.
    ReadContext supposing_hero(Pos pos, Direction facing) const;

protected:
    LightField& light() const { return light_; }
    void look_at(const world::Level& level) { level_ = &level; }

private:
    struct Supposition {
        Pos pos;
        std::vector<world::Emission> lights;
    };

    int supposed_change(Pos pos) const;

    std::optional<Supposition> supposed_;
    const world::World& world_;
    const world::Level* level_;
    LightField& light_;
};

struct PendingEffect {
    const content::Effect* effect = nullptr;
    ActorId target; ///< Nobody, for an effect on a place.
    Pos pos;
    Cause cause;
};

struct PendingNoise {
    ActorId maker;
    int loudness = 0;
};

struct PendingDeath {
    ActorId victim;
    Cause cause;
};

/// What one thing sets off. These wait in a queue, so that no rule calls back into its caller
/// and nobody is removed while a rule still holds them.
using Pending = std::variant<PendingEffect, PendingNoise, PendingDeath>;

/// Someone whom the hero has attacked during this command, and how they stood at the first blow.
struct Victim {
    ActorId id;
    bool helpless = false;
};

/// What is kept for the length of one command, and is not saved.
struct CommandState {
    Ticks began;
    std::vector<Victim> victims;
    bool hero_was_noticed = false;
    bool hero_atoned = false;
    int acts_left = 1000; ///< Bounds scripts that set each other off.
    int idle_turns = 0;   ///< To pass after it, unless the hero is hurt: sleep, or penance.
};

/// Abstract, so that no floor of the rules knows who listens. loop/engine.hpp has the real one.
class RuleContext : public ReadContext {
public:
    RuleContext(const Content& definitions, world::World& state, LightField& light)
        : ReadContext(definitions, state, light), rng(state.rng), player(state.player),
          state_(state), here_(&state.levels.at(state.here)) {}

    virtual ~RuleContext() = default;

    Rng& rng;
    world::Player& player;
    std::vector<Pending> pending;
    CommandState command;
    std::optional<Grid<view::CellSight>> last_view; ///< The hero's, so that it is not cast twice.

    /// Every listener has heard it by the time this returns. None of them removes an actor, but
    /// one may add or take items.
    virtual void emit(const Fact& fact) = 0;

    using ReadContext::actor;
    using ReadContext::level;
    using ReadContext::world;
    world::World& world() { return state_; }
    world::StoryState& story() { return state_.story; }
    world::Level& level() { return *here_; }
    Actor* actor(ActorId id) { return here_->actors.find(id); }
    Actor* hero() { return here_->actors.find(player.actor); }
    using ReadContext::light;

    /// Makes another level, which must exist, the one that rules act on.
    void switch_to(view::LevelKey key);

    void schedule(world::Queue& queue, Ticks when, world::Event event);
    /// The player's for the hero, whose timers must travel; else the level's.
    world::Queue& queue_for(ActorId actor) {
        return actor == player.actor ? player.queue : here_->queue;
    }

    void set_terrain(Pos pos, content::TerrainRef terrain);
    void turn_to(Actor& actor, Direction way);
    /// Whether the player has had the chance to answer what happened then.
    bool hero_has_moved_since(Ticks when) const;

private:
    world::World& state_;
    world::Level* here_;
};

} // namespace andon::rules
