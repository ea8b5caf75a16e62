#include "rules/story/tales.hpp"

#include "base/text.hpp"
#include "rules/clock.hpp"
#include "rules/conditions.hpp"
#include "rules/narration.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/quests.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

using content::TaleRef;
using world::TaleState;

bool will_go_to(const Setting& setting, content::PlaceRef place) {
    if (place == setting.tuning.start.place || place == setting.tuning.tales.last_hall.place) {
        return true;
    }
    return std::ranges::any_of(setting.world().story.quests, [&](const auto& quest) {
        const content::Stage& stage = *stage_of(setting, quest.first);
        return stage.verb && stage.where.value_or(quest.second.cast.place).place == place;
    });
}

void foretell(Turn& turn) {
    std::vector<TaleRef> untold = turn.content.all<content::TaleDef>();
    std::erase_if(untold, [&](TaleRef tale) { return turn.story().tales.contains(tale); });
    std::vector<TaleRef> near = untold;
    std::erase_if(near,
                  [&](TaleRef tale) { return !will_go_to(turn, turn.content[tale].where.place); });
    if (!untold.empty()) {
        const TaleRef tale = turn.rng.pick(near.empty() ? untold : near);
        turn.story().tales[tale] = TaleState::foretold;
        tell(turn, "The next will be a great tale. " + turn.content[tale].omen, Tone::warning);
    }
}

void await_haunter(Turn& turn, TaleRef tale, const content::Locale& where) {
    const content::TaleDef& def = turn.content[tale];
    turn.story().awaited.push_back({where, def.haunter, def.name, {}, {}, {}, tale});
}

bool is_in_a_fight(const Setting& setting) {
    return std::ranges::any_of(
        setting.level().actors.within(Rect::around(setting.hero()->pos, view::sight_radius)),
        [&](const Actor* other) {
            return other->mind.lead && setting.is_hero(other->mind.lead->quarry);
        });
}

void set_walking(Turn& turn, TaleRef tale) {
    const content::TaleDef& def = turn.content[tale];
    turn.story().tales[tale] = TaleState::walking;
    await_haunter(turn, tale, def.where);
    haunt_level(turn);
    tell(turn, fmt::format("A great tale walks: {}. {}", def.title, def.rule), Tone::warning);
    // In a fight nothing may demand a key. The quest log has the story.
    if (!is_in_a_fight(turn)) {
        view::Story story{def.title, def.story};
        story.paragraphs.push_back(def.rule);
        turn.notices.emplace_back(std::move(story));
    }
}

} // namespace

void schedule_lantern(Turn& turn) {
    turn.schedule(turn.player.queue, turn.now() + turns(turn.tuning.clock.lantern_turns),
                  world::event::LanternDies{});
}

void put_out_lantern(Turn& turn) {
    schedule_lantern(turn);
    if (turn.world().lanterns == 0) {
        return;
    }
    if (--turn.world().lanterns == 0) {
        tell(turn, "The last lantern is out. Something comes up the stairs.", Tone::warning);
    } else {
        tell(turn,
             fmt::format("Under the shrine a tale ends, and leaves {}.",
                         counted(turn.world().lanterns, "lantern")),
             Tone::speech);
    }
    for (const auto& [tale, state] : turn.story().tales) {
        if (state == TaleState::foretold) {
            set_walking(turn, tale);
        }
    }
    // By the time, and not by the lanterns, which can be lit again.
    const int told = turn.now().whole_turns() / turn.tuning.clock.lantern_turns;
    if ((told + 1) % turn.tuning.tales.every == 0 && turn.world().lanterns > 0) {
        foretell(turn);
    }
}

std::vector<TaleRef> tales_here(const Setting& setting) {
    std::vector<TaleRef> here;
    for (const auto& [tale, state] : setting.world().story.tales) {
        if (state == TaleState::walking &&
            setting.content[tale].where.place == setting.level().key.place &&
            (!setting.level().plan ||
             hours(setting.content, setting.world()) == content::Hours::night)) {
            here.push_back(tale);
        }
    }
    return here;
}

void feel_tales(Turn& turn, Actor& actor) {
    const content::CreatureDef& kind = turn.kind_of(actor);
    std::vector<content::ConditionRef> wanted;
    for (const TaleRef tale : tales_here(turn)) {
        const content::TaleDef& def = turn.content[tale];
        const content::ConditionRef condition = turn.is_hero(actor)              ? def.on_hero
                                                : kind.is(CreatureTrait::spirit) ? def.on_spirits
                                                                                 : def.on_living;
        if (condition) {
            wanted.push_back(condition);
            inflict_for_good(turn, actor, condition);
        }
    }
    const auto is_stale = [&](const world::Condition& each) {
        return each.lasting && !contains(wanted, each.kind) && !contains(kind.variants, each.kind);
    };
    while (const world::Condition* stale = find_where(actor.conditions, is_stale)) {
        cure(turn, actor, stale->kind);
    }
}

void haunt_level(Turn& turn) {
    world::Level& level = turn.level();
    for (const auto& [pos, before] : std::exchange(level.haunted, {})) {
        const content::TerrainRef was = before;
        const content::TerrainRef present = level.terrain_at(pos);
        // What has since been doused, burnt or broken is left as it is.
        if (std::ranges::any_of(turn.story().tales, [&](const auto& tale) {
                const content::TerrainRef* turned_into =
                    find_in(turn.content[tale.first].turns, was);
                return turned_into != nullptr && *turned_into == present;
            })) {
            turn.set_terrain(pos, before);
        }
    }
    for (const TaleRef tale : tales_here(turn)) {
        const auto& turnings = turn.content[tale].turns;
        for (const Pos pos : turnings.empty() ? Rect{} : level.area()) {
            const content::TerrainRef* becomes = find_in(turnings, level.terrain_at(pos));
            if (becomes != nullptr && !level.overlays.contains(pos)) {
                level.haunted.emplace(pos, level.terrain_at(pos));
                turn.set_terrain(pos, *becomes);
            }
        }
    }
}

void lay_to_rest(Turn& turn, TaleRef tale) {
    if (std::exchange(turn.story().tales[tale], TaleState::at_rest) == TaleState::at_rest) {
        return;
    }
    turn.world().lanterns = std::min(turn.world().lanterns + 1, turn.tuning.clock.lanterns);
    tell(turn, turn.content[tale].rest + " Its lantern burns again.", Tone::good);
    turn.notices.emplace_back(view::Milestone{"laid to rest " + turn.content[tale].title});
    commit(turn, content::Conduct::lay_tale);
    haunt_level(turn);
}

void gather_tales(Turn& turn) {
    if (turn.level().key != key_of(turn.tuning.tales.last_hall)) {
        return;
    }
    int gathered = 0;
    for (auto& entry : turn.story().tales) {
        if (entry.second != TaleState::walking) {
            continue;
        }
        const TaleRef tale = entry.first;
        entry.second = TaleState::waiting;
        std::erase_if(turn.story().awaited,
                      [&](const world::Arrival& each) { return each.tale == tale; });
        std::erase_if(turn.story().last_seen,
                      [&](const auto& seen) { return seen.second.tale == tale; });
        for (auto& [key, level] : turn.world().levels) {
            for (const Actor* actor : level.actors.all()) {
                if (actor->tale == tale) {
                    turn.light().touch(turn.level().area().nearest_to(actor->pos));
                    level.actors.remove(actor->id);
                }
            }
        }
        await_haunter(turn, tale, turn.tuning.tales.last_hall);
        ++gathered;
    }
    if (gathered > 0) {
        haunt_level(turn);
        tell(turn,
             fmt::format("You let {} be told. Here is where they wait.",
                         counted(gathered, "great tale")),
             Tone::warning);
    }
}

} // namespace andon::rules
