// All saved state, as one copyable value.
#pragma once

#include "view/ending.hpp"
#include "view/memory.hpp"
#include "view/message.hpp"
#include "world/chronicle.hpp"
#include "world/learning.hpp"
#include "world/level.hpp"
#include "world/story.hpp"

#include <deque>

namespace andon::world {

/// How often each card has been dealt in each place.
using CardTally = std::map<content::CardRef, std::map<content::PlaceRef, int>>;

/// Where a foe was when the hero last saw it.
struct Glimpse {
    Pos pos;
    content::CreatureRef kind;
    Ticks when;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pos, kind, when); }
};

/// What belongs to the player rather than to the hero's body, which is an Actor like any other.
struct Player {
    static constexpr unsigned class_version = 1;

    ActorId actor;
    content::ClassRef role;
    int level = 1;
    int xp = 0;
    int money = 0;
    Queue queue; ///< Travels from level to level.
    std::map<content::CreatureRef, int> overcome;
    int skill_points = 0;
    ActorId eye; ///< A servant whose sight the hero shares.
    Learning learning;
    Standing standing;
    view::Atlas atlas;
    std::vector<view::Trace> traces;
    std::deque<view::Message> messages;
    view::Statistics statistics;
    view::Handle last_handle;
    std::map<ActorId, Glimpse> glimpses; ///< On this level.
    std::optional<Pos> peeks_at;         ///< A closed door.
    std::optional<Ticks> opened_lantern_at;
    int most_relics = 0;                    ///< Ever carried at once.
    std::map<content::FindKind, int> finds; ///< How many have been drawn from the pool.
    Chronicle chronicle;

    void serialize(auto& archive, unsigned version) {
        fields(archive, actor, role, level, xp, money, queue, overcome, skill_points, eye, learning,
               standing, atlas, traces, messages, statistics);
        if (version >= 1) {
            fields(archive, last_handle, glimpses, peeks_at, opened_lantern_at, most_relics, finds,
                   chronicle);
        }
    }
};

struct World {
    std::uint64_t seed = 0;
    bool debug = false;
    Rng rng; ///< For play. Each level is made from streams of its own.
    Ticks now;
    std::uint64_t last_sequence = 0; ///< Shared by all the queues.
    ActorId last_actor;
    ItemId last_item;
    int season = 0;
    int lanterns = 0;
    view::LevelKey here;
    std::map<view::LevelKey, Level> levels;
    CardTally dealt;
    std::map<content::ItemRef, content::ItemRef>
        appearances; ///< What each kind looks like in this game.
    StoryState story;
    Player player;
    std::optional<view::Ending> ending;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, seed, debug, rng, now, last_sequence, last_actor, last_item, season,
               lanterns, here, levels, dealt, appearances, story, player, ending);
    }
};

} // namespace andon::world
