// The truth, in words, for games begun with --debug.
#include "base/overloaded.hpp"
#include "game/answers.hpp"

#include <fmt/core.h>

namespace andon::game {

namespace {

namespace event = world::event;

std::string describe_actor(const ReadContext& context, world::ActorId id) {
    const world::Actor* actor = context.level().actors.find(id);
    return fmt::format("{} #{}", actor != nullptr ? context.content.key(actor->kind) : "(gone)",
                       id.number);
}

std::string describe_event(const ReadContext& context, const world::Event& due) {
    return std::visit(
        Overloaded{
            [&](const event::ActorTurn& each) {
                return "turn of " + describe_actor(context, each.actor);
            },
            [&](const event::ItemExpires& each) {
                const auto* pos = std::get_if<Pos>(&each.holder);
                return fmt::format(
                    "item #{} expires, {}", each.item.number,
                    pos != nullptr
                        ? fmt::format("at {},{}", pos->x, pos->y)
                        : "on " + describe_actor(context, std::get<world::ActorId>(each.holder)));
            },
            [&](const event::ConditionTicks& each) {
                return context.content.key(each.condition) + " on " +
                       describe_actor(context, each.actor);
            },
            [](const event::OverlayTicks& each) {
                return fmt::format("fire or smoke at {},{}", each.pos.x, each.pos.y);
            },
            [](const event::DeadRise& each) {
                return fmt::format("the dead rise at {},{}", each.lamp.x, each.lamp.y);
            },
            [](event::QuestDue /*each*/) { return std::string{"a quest's deadline"}; },
            [](event::Wanderers /*each*/) { return std::string{"wanderers may come"}; },
            [](event::Ambience /*each*/) { return std::string{"ambience"}; },
            [](event::SkyChanges /*each*/) { return std::string{"the sky changes"}; },
            [](event::LanternDies /*each*/) { return std::string{"one of the lanterns dies"}; }},
        due);
}

} // namespace

std::vector<std::string> describe_queues(const ReadContext& context) {
    std::vector<std::string> lines{fmt::format("Now: tick {}", context.now().count)};
    const auto list = [&](std::string_view title, const world::Queue& queue) {
        lines.emplace_back();
        lines.emplace_back(title);
        for (const world::Queue::Entry& entry : queue.in_order()) {
            lines.push_back(fmt::format("{:>9}  {}", entry.due.time.count,
                                        describe_event(context, entry.event)));
        }
    };
    list("The player's queue", context.world().player.queue);
    list("The level's queue", context.level().queue);
    return lines;
}

std::vector<std::string> describe_occupants(const ReadContext& context) {
    std::vector<std::string> lines;
    for (const world::Actor* actor : context.level().actors.all()) {
        lines.push_back(fmt::format("{:>4},{:<4} {:<28} {}/{} {}{}", actor->pos.x, actor->pos.y,
                                    describe_actor(context, actor->id), actor->hp, actor->max_hp,
                                    name_of(actor->mind.awareness),
                                    actor->dormant ? ", dormant" : ""));
    }
    for (const auto& [pos, pile] : context.level().piles) {
        for (const world::Item& item : pile) {
            lines.push_back(fmt::format("{:>4},{:<4} {} #{} x{}", pos.x, pos.y,
                                        context.content.key(item.kind), item.id.number,
                                        item.count));
        }
    }
    return lines;
}

} // namespace andon::game
