#include "rules/story/tales.hpp"

#include "base/hash.hpp"
#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/story/omens.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::TaleRef;
using world::TaleState;

bool will_go_to(const ReadContext& rules, content::PlaceRef place) {
    if (place == rules.content.overworld || place == rules.tuning.tales.last_hall.place) {
        return true;
    }
    return std::ranges::any_of(rules.world().story.quests, [&](const auto& quest) {
        const content::Stage& stage = *stage_of(rules, quest.first);
        return stage.verb && stage.where.value_or(quest.second.drawn.place).place == place;
    });
}

void foretell(RuleContext& rules) {
    std::vector<TaleRef> untold = rules.content.all<content::TaleDef>();
    std::erase_if(untold, [&](TaleRef tale) {
        return rules.content[tale].is_great() || rules.story().tales.contains(tale);
    });
    std::vector<TaleRef> near = untold;
    std::erase_if(
        near, [&](TaleRef tale) { return !will_go_to(rules, rules.content[tale].where.place); });
    if (!untold.empty()) {
        const TaleRef tale = rules.rng.pick(near.empty() ? untold : near);
        rules.story().tales[tale] = TaleState::foretold;
        rules.emit(fact::TaleForetold{tale});
    }
}

void await_haunter(RuleContext& rules, TaleRef tale, const content::Locale& where) {
    const content::TaleDef& def = rules.content[tale];
    rules.story().awaited.push_back({where, def.haunter, def.name, {}, {}, {}, tale});
}

void set_walking(RuleContext& rules, TaleRef tale) {
    const content::TaleDef& def = rules.content[tale];
    rules.story().tales[tale] = TaleState::walking;
    await_haunter(rules, tale, def.where);
    haunt_level(rules);
    rules.emit(fact::TaleWalks{tale, is_in_a_fight(rules)});
}

/// By a tale or a twist.
content::ConditionRef condition_brought(const ReadContext& rules, const auto& source,
                                        const Actor& actor) {
    if (rules.is_hero(actor)) {
        return source.on_hero;
    }
    return rules.kind_of(actor).is(CreatureTrait::spirit) ? source.on_spirits : source.on_living;
}

/// Each seed tells them in its own order. Nothing, once all are told.
std::string lesser_tale(const ReadContext& rules, int told) {
    std::vector<TaleRef> order = rules.content.all<content::TaleDef>();
    Rng{mix(rules.world().seed, hash_text("lesser tales"))}.shuffle(order);
    for (const TaleRef tale : order) {
        for (const std::string& line : rules.content[tale].lesser) {
            if (--told == 0) {
                return line;
            }
        }
    }
    return "";
}

void tell_of_places(RuleContext& rules, int told) {
    for (const auto& [tale, state] : rules.story().tales) {
        if (state == TaleState::foretold) {
            set_walking(rules, tale);
        }
    }
    if ((told + 1) % rules.tuning.tales.every == 0 && rules.world().lanterns > 0) {
        foretell(rules);
    }
}

} // namespace

bool is_in_a_fight(const ReadContext& rules) {
    return std::ranges::any_of(
        rules.level().actors.within(Rect::around(rules.hero()->pos, view::sight_radius)),
        [&](const Actor* other) { return other->mind.is_after(rules.hero()->id); });
}

void schedule_lantern(RuleContext& rules) {
    rules.schedule(rules.player.queue, rules.now() + turns(lantern_turns(rules)),
                   world::event::LanternDies{});
}

void put_out_lantern(RuleContext& rules) {
    schedule_lantern(rules);
    if (rules.world().lanterns == 0) {
        return;
    }
    // By the time, and not by the lanterns, which can be lit again.
    const int told = rules.now().whole_turns() / lantern_turns(rules);
    rules.emit(fact::LanternDied{--rules.world().lanterns, lesser_tale(rules, told)});
    if (const content::Omens* omens = omens_of(rules)) {
        read_omens(rules, *omens, told);
    } else {
        tell_of_places(rules, told);
    }
}

void feel_tales(RuleContext& rules, Actor& actor) {
    for (const content::Twist* twist : rules.story().plan.twists(rules.content)) {
        if (const content::ConditionRef condition = condition_brought(rules, *twist, actor)) {
            inflict_for_good(rules, actor, condition, {actor.id, Means::nature});
        }
    }
    std::vector<content::ConditionRef> wanted;
    for (const TaleRef tale : tales_here(rules)) {
        if (const content::ConditionRef condition =
                condition_brought(rules, rules.content[tale], actor)) {
            wanted.push_back(condition);
            inflict_for_good(rules, actor, condition, {.means = Means::tale, .source = tale});
        }
    }
    if (const content::Omens* omens = omens_of(rules);
        omens != nullptr && actor.kind == omens->teller) {
        for (const TaleRef tale : tales_lent(rules)) {
            wanted.push_back(rules.content[tale].lends);
            inflict_for_good(rules, actor, wanted.back(), {.means = Means::tale, .source = tale});
        }
    }
    const auto is_stale = [&](const world::Condition& each) {
        return each.lasting && each.cause.means == Means::tale && !contains(wanted, each.kind);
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

void recall_haunter(RuleContext& rules, TaleRef tale) {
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
}

void lay_to_rest(RuleContext& rules, TaleRef tale, content::Downfall how) {
    if (std::exchange(rules.story().tales[tale], TaleState::at_rest) == TaleState::at_rest) {
        return;
    }
    rules.world().lanterns = std::min(rules.world().lanterns + 1, most_lanterns(rules));
    std::erase_if(rules.story().hauntings,
                  [&](const world::Haunting& each) { return each.tale == tale; });
    if (how == content::Downfall::spared) {
        rules.player.chronicle.remedied.push_back(tale);
    }
    rules.emit(fact::TaleLaidToRest{tale, how == content::Downfall::killed});
    if (const content::ItemRef kind = rules.content[tale].keepsake;
        kind && how == content::Downfall::spared) {
        identify(rules, kind);
        const Item keepsake = make_item(rules, kind, 1);
        rules.emit(fact::ItemReceived{thing_of(rules.content, keepsake)});
        give(rules, *rules.hero(), keepsake);
    }
    haunt_level(rules);
}

void gather_tales(RuleContext& rules) {
    if (rules.level().key != last_hall(rules)) {
        return;
    }
    int gathered = 0;
    for (auto& entry : rules.story().tales) {
        if (entry.second != TaleState::walking || rules.content[entry.first].is_great()) {
            continue;
        }
        const TaleRef tale = entry.first;
        entry.second = TaleState::waiting;
        recall_haunter(rules, tale);
        await_haunter(rules, tale, rules.tuning.tales.last_hall);
        ++gathered;
    }
    if (gathered > 0) {
        haunt_level(rules);
        rules.emit(fact::TalesGathered{gathered});
    }
}

} // namespace andon::rules
