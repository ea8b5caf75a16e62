#include "rules/story/lasting/ghosts.hpp"

#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/inventory.hpp"
#include "rules/story/arrivals.hpp"

namespace andon::rules {

namespace {

/// Those that this content knows, and only one for each socket.
std::vector<content::ItemRef> parts_of(const Content& content, const view::DeadHero& hero) {
    std::map<content::Socket, content::ItemRef> fitted;
    for (const std::string& key : hero.parts) {
        if (const content::ItemRef part = content.find<content::ItemDef>(key);
            part && content[part].part) {
            fitted[content[part].part->socket] = part;
        }
    }
    std::vector<content::ItemRef> parts;
    parts.reserve(fitted.size());
    for (const auto& entry : fitted) {
        parts.push_back(entry.second);
    }
    return parts;
}

void raise(RuleContext& rules, const content::GhostTuning& tuning, world::Ghost& ghost, Pos pos) {
    const int tier = std::clamp((ghost.was.level - 1) / tuning.levels_to_a_body, 0,
                                static_cast<int>(tuning.bodies.size()) - 1);
    const content::Stock lantern{
        .item = tuning.lantern, .lit = true, .make = {.parts = parts_of(rules.content, ghost.was)}};
    Actor& actor = spawn_creature(rules, {.kind = tuning.bodies[tier],
                                          .pos = pos,
                                          .asleep = false,
                                          .name = ghost.was.name,
                                          .kit = std::vector{lantern}});
    if (const content::ConditionRef* rule = find_in(tuning.rules, ghost.was.manner)) {
        inflict_for_good(rules, actor, *rule, {.means = Means::nature, .source = actor.kind});
    }
    ghost.actor = actor.id;
    rules.emit(fact::GhostRose{ghost.was.name});
}

} // namespace

void raise_ghosts(RuleContext& rules) {
    const view::LevelKey here = rules.level().key;
    for (world::Ghost& ghost : rules.player.chronicle.ghosts) {
        if (!rules.tuning.ghosts || ghost.was.depth != here.depth ||
            ghost.was.place != rules.content.key(here.place)) {
            continue;
        }
        if (const std::optional<Pos> pos = cell_off_the_way(rules)) {
            raise(rules, *rules.tuning.ghosts, ghost, *pos);
        }
    }
}

void lay_ghost(RuleContext& rules, ActorId id) {
    std::vector<world::Ghost>& ghosts = rules.player.chronicle.ghosts;
    const auto ghost = std::ranges::find(ghosts, id, &world::Ghost::actor);
    if (ghost == ghosts.end() || !rules.tuning.ghosts || std::exchange(ghost->laid, true)) {
        return;
    }
    Actor& actor = *rules.actor(id);
    if (const Item* lantern = lantern_of(rules.content, actor)) {
        take(rules, actor, lantern->letter, 1);
    }
    const std::vector<content::ItemRef> parts = parts_of(rules.content, ghost->was);
    const Item part =
        make_item(rules, parts.empty() ? rules.tuning.ghosts->gift : rules.rng.pick(parts), 1);
    put_down(rules, vacancy_near(rules, actor.pos).value_or(actor.pos), part);
    rules.emit(fact::GhostLaid{ghost->was.name, thing_of(rules.content, part)});
}

} // namespace andon::rules
