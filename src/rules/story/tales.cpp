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

bool will_go_to(const ReadContext& rules, content::PlaceRef place) {
    if (place == rules.tuning.start.place || place == rules.tuning.tales.last_hall.place) {
        return true;
    }
    return std::ranges::any_of(rules.world().story.quests, [&](const auto& quest) {
        const content::Stage& stage = *stage_of(rules, quest.first);
        return stage.verb && stage.where.value_or(quest.second.drawn.place).place == place;
    });
}

void foretell(RuleContext& rules) {
    std::vector<TaleRef> untold = rules.content.all<content::TaleDef>();
    std::erase_if(untold, [&](TaleRef tale) { return rules.story().tales.contains(tale); });
    std::vector<TaleRef> near = untold;
    std::erase_if(
        near, [&](TaleRef tale) { return !will_go_to(rules, rules.content[tale].where.place); });
    if (!untold.empty()) {
        const TaleRef tale = rules.rng.pick(near.empty() ? untold : near);
        rules.story().tales[tale] = TaleState::foretold;
        tell(rules, "The next will be a great tale. " + rules.content[tale].omen, Tone::warning);
    }
}

void await_haunter(RuleContext& rules, TaleRef tale, const content::Locale& where) {
    const content::TaleDef& def = rules.content[tale];
    rules.story().awaited.push_back({where, def.haunter, def.name, {}, {}, {}, tale});
}

bool is_in_a_fight(const ReadContext& rules) {
    return std::ranges::any_of(
        rules.level().actors.within(Rect::around(rules.hero()->pos, view::sight_radius)),
        [&](const Actor* other) {
            return other->mind.lead && rules.is_hero(other->mind.lead->quarry);
        });
}

void set_walking(RuleContext& rules, TaleRef tale) {
    const content::TaleDef& def = rules.content[tale];
    rules.story().tales[tale] = TaleState::walking;
    await_haunter(rules, tale, def.where);
    haunt_level(rules);
    tell(rules, fmt::format("A great tale walks: {}. {}", def.title, def.rule), Tone::warning);
    // In a fight nothing may demand a key. The quest log has the story.
    if (!is_in_a_fight(rules)) {
        view::Passage story{def.title, def.story};
        story.paragraphs.push_back(def.rule);
        rules.notices.emplace_back(std::move(story));
    }
}

} // namespace

void schedule_lantern(RuleContext& rules) {
    rules.schedule(rules.player.queue, rules.now() + turns(rules.tuning.clock.lantern_turns),
                   world::event::LanternDies{});
}

void put_out_lantern(RuleContext& rules) {
    schedule_lantern(rules);
    if (rules.world().lanterns == 0) {
        return;
    }
    if (--rules.world().lanterns == 0) {
        tell(rules, "The last lantern is out. Something comes up the stairs.", Tone::warning);
    } else {
        tell(rules,
             fmt::format("Under the shrine a tale ends, and leaves {}.",
                         counted(rules.world().lanterns, "lantern")),
             Tone::speech);
    }
    for (const auto& [tale, state] : rules.story().tales) {
        if (state == TaleState::foretold) {
            set_walking(rules, tale);
        }
    }
    // By the time, and not by the lanterns, which can be lit again.
    const int told = rules.now().whole_turns() / rules.tuning.clock.lantern_turns;
    if ((told + 1) % rules.tuning.tales.every == 0 && rules.world().lanterns > 0) {
        foretell(rules);
    }
}

std::vector<TaleRef> tales_here(const ReadContext& rules) {
    std::vector<TaleRef> here;
    for (const auto& [tale, state] : rules.world().story.tales) {
        if (state == TaleState::walking &&
            rules.content[tale].where.place == rules.level().key.place &&
            (!rules.level().plan || hours(rules.content, rules.world()) == content::Hours::night)) {
            here.push_back(tale);
        }
    }
    return here;
}

void feel_tales(RuleContext& rules, Actor& actor) {
    const content::CreatureDef& kind = rules.kind_of(actor);
    std::vector<content::ConditionRef> wanted;
    for (const TaleRef tale : tales_here(rules)) {
        const content::TaleDef& def = rules.content[tale];
        const content::ConditionRef condition = rules.is_hero(actor)             ? def.on_hero
                                                : kind.is(CreatureTrait::spirit) ? def.on_spirits
                                                                                 : def.on_living;
        if (condition) {
            wanted.push_back(condition);
            inflict_for_good(rules, actor, condition);
        }
    }
    const auto is_stale = [&](const world::Condition& each) {
        return each.lasting && !contains(wanted, each.kind) && !contains(kind.variants, each.kind);
    };
    while (const world::Condition* stale = find_where(actor.conditions, is_stale)) {
        cure(rules, actor, stale->kind);
    }
}

void haunt_level(RuleContext& rules) {
    world::Level& level = rules.level();
    for (const auto& [pos, before] : std::exchange(level.haunted, {})) {
        const content::TerrainRef was = before;
        const content::TerrainRef present = level.terrain_at(pos);
        // What has since been doused, burnt or broken is left as it is.
        if (std::ranges::any_of(rules.story().tales, [&](const auto& tale) {
                const content::TerrainRef* turned_into =
                    find_in(rules.content[tale.first].turns, was);
                return turned_into != nullptr && *turned_into == present;
            })) {
            rules.set_terrain(pos, before);
        }
    }
    for (const TaleRef tale : tales_here(rules)) {
        const auto& turnings = rules.content[tale].turns;
        for (const Pos pos : turnings.empty() ? Rect{} : level.area()) {
            const content::TerrainRef* becomes = find_in(turnings, level.terrain_at(pos));
            if (becomes != nullptr && !level.overlays.contains(pos)) {
                level.haunted.emplace(pos, level.terrain_at(pos));
                rules.set_terrain(pos, *becomes);
            }
        }
    }
}

void lay_to_rest(RuleContext& rules, TaleRef tale) {
    if (std::exchange(rules.story().tales[tale], TaleState::at_rest) == TaleState::at_rest) {
        return;
    }
    rules.world().lanterns = std::min(rules.world().lanterns + 1, rules.tuning.clock.lanterns);
    tell(rules, rules.content[tale].rest + " Its lantern burns again.", Tone::good);
    rules.notices.emplace_back(view::Milestone{"laid to rest " + rules.content[tale].title});
    commit(rules, content::Conduct::lay_tale);
    haunt_level(rules);
}

void gather_tales(RuleContext& rules) {
    if (rules.level().key != key_of(rules.tuning.tales.last_hall)) {
        return;
    }
    int gathered = 0;
    for (auto& entry : rules.story().tales) {
        if (entry.second != TaleState::walking) {
            continue;
        }
        const TaleRef tale = entry.first;
        entry.second = TaleState::waiting;
        std::erase_if(rules.story().awaited,
                      [&](const world::Arrival& each) { return each.tale == tale; });
        std::erase_if(rules.story().last_seen,
                      [&](const auto& seen) { return seen.second.tale == tale; });
        for (auto& [key, level] : rules.world().levels) {
            for (const Actor* actor : level.actors.all()) {
                if (actor->tale == tale) {
                    rules.light().touch(rules.level().area().nearest_to(actor->pos));
                    level.actors.remove(actor->id);
                }
            }
        }
        await_haunter(rules, tale, rules.tuning.tales.last_hall);
        ++gathered;
    }
    if (gathered > 0) {
        haunt_level(rules);
        tell(rules,
             fmt::format("You let {} be told. Here is where they wait.",
                         counted(gathered, "great tale")),
             Tone::warning);
    }
}

} // namespace andon::rules
