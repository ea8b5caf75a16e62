// What waits in the queues. A deadline lives on the thing itself; an event only says where to
// look, and is ignored if the thing has gone or its deadline has moved.
#pragma once

#include "base/event_queue.hpp"
#include "world/actor.hpp"

namespace andon::world {

/// Whose pack an item is in, or which cell it lies on.
using Holder = std::variant<ActorId, Pos>;

namespace event {

struct ActorTurn {
    ActorId actor;
    void flatten(auto& archive) { fields(archive, actor); }
};

struct ItemExpires {
    ItemId item;
    Holder holder;
    void flatten(auto& archive) { fields(archive, item, holder); }
};

struct ConditionTicks {
    ActorId actor;
    content::ConditionRef condition;
    void flatten(auto& archive) { fields(archive, actor, condition); }
};

struct OverlayTicks {
    Pos pos;
    void flatten(auto& archive) { fields(archive, pos); }
};

struct DeadRise {
    Pos lamp;
    void flatten(auto& archive) { fields(archive, lamp); }
};

struct QuestDue {};
struct Wanderers {};
struct Ambience {};
struct SkyChanges {};
struct LanternDies {};

} // namespace event

/// Saves store an event by its position here, so new ones go at the end.
using Event = std::variant<event::ActorTurn, event::ItemExpires, event::ConditionTicks,
                           event::Ambience, event::SkyChanges, event::LanternDies,
                           event::OverlayTicks, event::QuestDue, event::Wanderers, event::DeadRise>;
using Queue = EventQueue<Event>;

} // namespace andon::world
