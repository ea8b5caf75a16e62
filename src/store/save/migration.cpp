#include "store/save/migration.hpp"

#include "gen/run_planner.hpp"

namespace andon::store {

namespace {

using content::Content;

/// Format 1 knew an item on the ground for the hero's by its keeping a letter.
void name_owners(world::Level& level, world::ActorId hero) {
    for (world::Actor* actor : level.actors.all()) {
        for (world::Item& item : actor->pack) {
            item.owner = actor->id;
        }
    }
    for (auto& pile : level.piles) {
        for (world::Item& item : pile.second) {
            item.owner = item.letter != 0 ? hero : world::ActorId{};
        }
    }
}

/// In format 1 a lasting condition is a creature's variant, or else a tale's doing.
void name_causes(world::Level& level, const Content& content) {
    for (world::Actor* actor : level.actors.all()) {
        for (world::Condition& condition : actor->conditions) {
            if (condition.lasting && contains(content[actor->kind].variants, condition.kind)) {
                condition.cause = {.means = view::Means::nature, .source = actor->kind};
            } else if (condition.lasting) {
                condition.cause.means = view::Means::tale;
            }
        }
    }
}

void name_stalkers(world::StoryState& story, const Content& content) {
    const Ticks until = std::exchange(story.stalkers_rest_until, {})[{}];
    story.stalkers_rest_until[content.tuning.tales.hunter] = until;
}

} // namespace

void migrate(world::World& world, unsigned format, const Content& content) {
    if (format < 2) {
        for (auto& entry : world.levels) {
            name_owners(entry.second, world.player.actor);
            name_causes(entry.second, content);
        }
        name_stalkers(world.story, content);
        world.story.plan = gen::draw_plan(content, content.tuning.start.unplanned, world.seed);
    }
}

} // namespace andon::store
