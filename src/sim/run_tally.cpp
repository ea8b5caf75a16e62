#include "sim/run_tally.hpp"

#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"

namespace andon::sim {

namespace {

namespace fact = view::fact;

void note(std::vector<std::string>& keys, const std::string& key) {
    if (!contains(keys, key)) {
        keys.push_back(key);
    }
}

std::string killer_in(const content::Content& content, const fact::RunEnded& ending) {
    const auto key = [&](auto source) -> std::string {
        if constexpr (requires { content.key(source); }) {
            return content.key(source);
        } else {
            return "";
        }
    };
    return ending.killer ? content.key(ending.killer) : std::visit(key, ending.source);
}

} // namespace

void RunTally::count(const rules::ReadContext& context, const view::Fact& fact) {
    const content::Content& content = context.content;
    if (places.empty()) {
        places.push_back(content.key(context.level().key.place));
    }
    if (fact.as<fact::Waited>() != nullptr || fact.as<fact::Slept>() != nullptr) {
        waiting_ = true;
    } else if (fact.as<fact::TimePassed>() != nullptr) {
        waiting_ = false;
    } else if (const auto* spent = fact.as<fact::TurnSpent>();
               spent != nullptr && context.is_hero(spent->who.id)) {
        count_turn(context, spent->turns);
    } else if (const auto* entered = fact.as<fact::LevelEntered>()) {
        note(places, content.key(entered->level.place));
    } else if (const auto* walks = fact.as<fact::TaleWalks>()) {
        note(tales, content.key(walks->tale));
    } else if (const auto* ending = fact.as<fact::RunEnded>()) {
        killer = killer_in(content, *ending);
    }
}

void RunTally::count_turn(const rules::ReadContext& context, int turns) {
    const world::Actor& hero = *context.hero();
    bool by_living = false;
    bool by_dead = false;
    for (const world::Actor* other :
         context.level().actors.within(rules::view_window(context, hero))) {
        if (other->mind.is_hunting(hero.id)) {
            (context.kind_of(*other).is(content::CreatureTrait::spirit) ? by_dead : by_living) =
                true;
        }
        if (other != &hero && rules::attitude_of(context, *other) == view::Attitude::hostile &&
            rules::hero_sees(context, *other)) {
            note(foes, context.content.key(rules::apparent_kind(context, *other)));
        }
    }
    waits += waiting_ ? turns : 0;
    hunted += by_living || by_dead ? turns : 0;
    hunted_by_both += by_living && by_dead ? turns : 0;
}

void RunTally::close(const content::Content& content, const world::World& world) {
    place = content.key(world.here.place);
    const world::Actor& hero = *world.levels.at(world.here).actors.find(world.player.actor);
    for (const world::Item& item : hero.pack) {
        if (item.worn) {
            note(gear, content.key(item.kind));
        }
        if (item.worn || &item == rules::lantern_of(content, hero)) {
            for (const content::ItemRef part : item.parts) {
                note(gear, content.key(part));
            }
            for (const view::Quality& quality : item.qualities) {
                note(gear, content.key(quality.kind));
            }
        }
    }
}

} // namespace andon::sim
